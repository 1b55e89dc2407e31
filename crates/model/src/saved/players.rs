//! What belongs to a person and not to a colour, and so follows them through a run of rematches.

use checkers_rules::{Position, Side, Square, SquareSet};
use serde::{Deserialize, Serialize};

/// One of the two players. Against the computer, the person has the near seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Near,
    Far,
}

/// Two friends' names. One that was never given is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Names {
    near: String,
    far: String,
}

impl Names {
    /// As many letters as fit beside the board.
    const LONGEST: usize = 20;

    pub fn of(&self, seat: Seat) -> &str {
        match seat {
            Seat::Near => &self.near,
            Seat::Far => &self.far,
        }
    }

    pub(crate) fn set(&mut self, seat: Seat, typed: &str) {
        let words: Vec<&str> =
            typed.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
        let name: String = words.join(" ").chars().take(Names::LONGEST).collect();
        match seat {
            Seat::Near => self.near = name.trim_end().into(),
            Seat::Far => self.far = name.trim_end().into(),
        }
    }
}

/// The games that each seat has won in a run of rematches, and those drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Series {
    pub near: u16,
    pub far: u16,
    pub draws: u16,
}

/// Pieces that the stronger player leaves off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap {
    pub giver: Seat,
    pub pieces: u8,
}

impl Handicap {
    /// Red's squares in the order in which they are emptied. A thin back row lets the weaker player make kings.
    const EMPTIED: [u8; 4] = [4, 2, 1, 3];

    /// The starting position when the near seat has this side.
    pub(crate) fn start(self, near: Side) -> Position {
        let giver = if self.giver == Seat::Near { near } else { !near };
        let emptied = Handicap::EMPTIED.into_iter().take(self.pieces.into()).filter_map(Square::new);
        let emptied: SquareSet =
            emptied.map(|square| if giver == Side::Red { square } else { square.flipped() }).collect();
        let [red, black] = [Side::Red, Side::Black].map(|side| Position::START.pieces(side) & !emptied);
        Position::new(red, black, SquareSet::EMPTY, Side::Red).unwrap_or(Position::START)
    }
}
