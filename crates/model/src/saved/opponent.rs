//! Whom a game is played against.

use checkers_engine::Level;
use serde::{Deserialize, Serialize};

/// Who has the far side, from the least of a test to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Friend,
    MatchMe,
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Opponent {
        Opponent::COMPUTERS.into_iter().find(|opponent| opponent.level() == Some(level)).unwrap_or_default()
    }
}

impl Opponent {
    /// The computer's settings, as they are offered.
    pub const COMPUTERS: [Opponent; 6] =
        [Opponent::Easy, Opponent::Medium, Opponent::Hard, Opponent::Expert, Opponent::Master, Opponent::MatchMe];

    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Opponent::Friend | Opponent::MatchMe => None,
            Opponent::Easy => Some(Level::Easy),
            Opponent::Medium => Some(Level::Medium),
            Opponent::Hard => Some(Level::Hard),
            Opponent::Expert => Some(Level::Expert),
            Opponent::Master => Some(Level::Master),
        }
    }
}
