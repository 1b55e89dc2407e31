//! Narrowing the list of games, and counting the record against each level.

use super::{Players, Standing, Summary};
use crate::saved::Opponent;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ByResult {
    #[default]
    Any,
    Won,
    Lost,
    Drawn,
    Unfinished,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ByOpponent {
    #[default]
    Any,
    Only(Opponent),
    Imported,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub result: ByResult,
    pub opponent: ByOpponent,
}

impl Filter {
    pub(super) fn passes(self, game: &Summary) -> bool {
        let result = match self.result {
            ByResult::Any => true,
            ByResult::Won => game.is_won() == Some(true),
            ByResult::Lost => game.is_won() == Some(false),
            ByResult::Drawn => game.standing == Standing::Drawn,
            ByResult::Unfinished => game.standing == Standing::Unfinished,
        };
        let opponent = match (self.opponent, &game.players) {
            (ByOpponent::Only(wanted), Players::Here { opponent, .. }) => wanted == *opponent,
            (wanted, players) => {
                wanted == ByOpponent::Any
                    || (wanted == ByOpponent::Imported && matches!(players, Players::Imported { .. }))
            }
        };
        result && opponent
    }
}

/// The finished games against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub level: Opponent,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// The wins that had a hint or an Undo in them.
    pub helped: u32,
}

impl Tally {
    /// A tally for each level that has been played to the end.
    pub(super) fn all(games: &[Summary]) -> Vec<Tally> {
        let mut tallies = Opponent::COMPUTERS.map(|level| Tally { level, ..Tally::default() });
        for game in games.iter().filter(|game| !game.set_up) {
            let Players::Here { opponent, helped, .. } = game.players else { continue };
            let Some(tally) = tallies.iter_mut().find(|tally| tally.level == opponent) else { continue };
            tally.won += u32::from(game.is_won() == Some(true));
            tally.helped += u32::from(game.is_won() == Some(true) && helped);
            tally.lost += u32::from(game.is_won() == Some(false));
            tally.drawn += u32::from(game.standing == Standing::Drawn);
        }
        tallies.into_iter().filter(|tally| tally.won + tally.drawn + tally.lost > 0).collect()
    }
}
