//! What a search has found.

use crate::Score;
use checkers_rules::Move;
use std::time::Duration;

/// A line of play with its score, and the work that went into it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The depth reached, in plies. It is 0 for a move that was chosen without a search.
    pub depth: u32,
    /// The line's worth to the side to move.
    pub score: Score,
    /// The positions visited so far.
    pub nodes: u64,
    /// The time since the search began.
    pub time: Duration,
    /// The expected moves of both sides, all legal. It is never empty.
    pub pv: Vec<Move>,
}

impl Report {
    /// The first move of the line.
    pub fn best_move(&self) -> Move {
        self.pv[0]
    }
}
