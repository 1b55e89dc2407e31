//! A game as it is stored: its moves, who played it, and how it stands.
//!
//! These types are the file format. A change that an older release could not read needs a new format version.

mod clock;
mod line;
mod record;

pub use clock::{Clock, TimeControl};
pub use line::Line;

use crate::store::GameId;
use checkers_coach::StoredNote;
use checkers_engine::Level;
use checkers_rules::{Outcome, Position, Side};
use chrono::{DateTime, FixedOffset, Local};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, time::Duration};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Side", rename_all = "snake_case")]
enum SideName {
    Red,
    Black,
}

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

impl Opponent {
    /// The computer's settings, as they are offered.
    pub const COMPUTERS: [Opponent; 6] =
        [Opponent::Easy, Opponent::Medium, Opponent::Hard, Opponent::Expert, Opponent::Master, Opponent::MatchMe];

    pub(crate) fn level(self) -> Option<Level> {
        Opponent::COMPUTERS.into_iter().zip(Level::ALL).find(|pair| pair.0 == self).map(|pair| pair.1)
    }
}

/// How a game ended. A side named here is the one that lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    NoPieces(#[serde(with = "SideName")] Side),
    Blocked(#[serde(with = "SideName")] Side),
    Resigned(#[serde(with = "SideName")] Side),
    OutOfTime(#[serde(with = "SideName")] Side),
    /// An imported record gives no reason.
    Lost(#[serde(with = "SideName")] Side),
    Drawn,
    FortyMoves,
    Repetition,
    Agreed,
}

impl Ending {
    pub fn winner(self) -> Option<Side> {
        match self {
            Ending::NoPieces(loser)
            | Ending::Blocked(loser)
            | Ending::Resigned(loser)
            | Ending::OutOfTime(loser)
            | Ending::Lost(loser) => Some(!loser),
            Ending::Drawn | Ending::FortyMoves | Ending::Repetition | Ending::Agreed => None,
        }
    }
}

/// Games won by each seat in a run of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub near: u16,
    pub far: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    /// When it was last played, or imported.
    pub date: DateTime<FixedOffset>,
    #[serde(flatten)]
    pub line: Line,
    pub opponent: Opponent,
    /// The side of the person in the near seat.
    #[serde(with = "SideName")]
    pub near: Side,
    /// An ending that the moves do not show: a resignation, a fallen flag, or a draw agreed or claimed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub declared: Option<Ending>,
    /// Every opponent that has moved for the far side.
    #[serde(default, skip_serializing_if = "is_default")]
    pub faced: BTreeSet<Opponent>,
    /// Whether a hint, a warning or Undo was used.
    #[serde(default, skip_serializing_if = "is_default")]
    pub helped: bool,
    /// Whether the board is seen from the far seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flipped: bool,
    /// How many opening plies the ballot dealt. They cannot be taken back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dealt: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub clock: Option<Clock>,
    /// The score before this game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub series: Series,
    /// The game that this one replaced, which Undo brings back until a person moves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub replaced: Option<GameId>,

    /// An imported game's whole record, with its tags, comments and variations.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pdn: Option<String>,
    /// The lines tried on the analysis board, each from the start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub variations: Vec<Vec<String>>,
    /// The coach's notes on the first plies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub review: Vec<StoredNote>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl SavedGame {
    pub fn new(start: Position, opponent: Opponent, near: Side) -> SavedGame {
        SavedGame {
            date: Local::now().fixed_offset(),
            line: Line::new(start),
            opponent,
            near,
            declared: None,
            faced: BTreeSet::new(),
            helped: false,
            flipped: false,
            dealt: 0,
            clock: None,
            series: Series::default(),
            replaced: None,
            pdn: None,
            variations: Vec::new(),
            review: Vec::new(),
        }
    }

    pub fn turn(&self) -> Side {
        self.line.game().position().turn()
    }

    pub fn ply(&self) -> usize {
        self.line.game().moves().len()
    }

    pub fn is_computer(&self, side: Side) -> bool {
        self.opponent != Opponent::Friend && side != self.near
    }

    pub fn ending(&self) -> Option<Ending> {
        let game = self.line.game();
        // Recorded games go on past the 40-move rule, so it is not held against them.
        let outcome = game.outcome().filter(|&outcome| self.pdn.is_none() || outcome != Outcome::Draw);
        self.declared.or(outcome.map(|outcome| match outcome {
            Outcome::Draw => Ending::FortyMoves,
            Outcome::Win(side) if game.position().pieces(!side).is_empty() => Ending::NoPieces(!side),
            Outcome::Win(side) => Ending::Blocked(!side),
        }))
    }

    /// The plies that the clock has timed.
    pub(crate) fn timed_plies(&self) -> usize {
        self.ply().saturating_sub(self.dealt)
    }

    pub fn time_left(&self, side: Side) -> Option<Duration> {
        self.clock.as_ref().map(|clock| clock.remaining(side, self.timed_plies(), self.turn()))
    }

    /// The opponent that the game counts against: the lowest that played in it.
    pub fn counted_against(&self) -> Opponent {
        self.faced.first().copied().unwrap_or(self.opponent)
    }

    /// The opponent to name: the one chosen, until the game is over and the choice is for the next one.
    pub fn rival(&self) -> Opponent {
        self.faced.last().copied().filter(|_| self.ending().is_some()).unwrap_or(self.opponent)
    }

    /// The score with this game counted.
    pub fn score(&self) -> Series {
        let winner = self.ending().and_then(Ending::winner).filter(|_| self.rival() == Opponent::Friend);
        let won = |side: Side| u16::from(winner == Some(side));
        let Series { near, far } = self.series;
        Series { near: near.saturating_add(won(self.near)), far: far.saturating_add(won(!self.near)) }
    }

    /// The latest earlier ply at which a person was to move, which is where Undo goes.
    pub(crate) fn undo_target(&self) -> Option<usize> {
        let positions = self.line.game().positions();
        (self.dealt..self.ply()).rev().find(|&ply| !self.is_computer(positions[ply].turn()))
    }

    /// Whether nobody has put anything into the game, so that nothing is lost with it.
    pub(crate) fn is_blank(&self) -> bool {
        self.undo_target().is_none()
            && !self.line.can_redo()
            && self.declared.is_none()
            && self.pdn.is_none()
            && self.variations.is_empty()
            && self.line.game().start() == Position::START
    }
}
