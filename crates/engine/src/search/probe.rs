//! The endgame tables' verdicts as scores inside the search.

use super::tree::Tree;
use crate::Score;
use crate::score::TABLE_WIN;
use checkers_rules::Position;

impl Tree<'_> {
    /// The position's true score, if the tables hold it.
    #[inline(always)]
    pub(super) fn probe(&mut self, position: &Position, ply: usize) -> Option<i32> {
        if position.occupied().len() <= self.tables.max_pieces() { self.look_up(position, ply) } else { None }
    }

    /// A win with no distance ends a line only once a piece has gone, since until then the search must find the way,
    /// and only while no other line has a distance to compare it with.
    pub(super) fn needs_no_search(&self, position: &Position, known: i32, beta: i32) -> bool {
        known == 0 || has_distance(known) || position.occupied().len() < self.root_pieces && !has_distance(beta)
    }

    fn look_up(&mut self, position: &Position, ply: usize) -> Option<i32> {
        self.budget.count_probe();
        let verdict = self.tables.probe_quiet(position)?;
        Some(match (verdict.sign(), verdict.plies()) {
            (0, _) => 0,
            (sign, Some(plies)) => sign * Score::win_in(ply as u32 + plies).value(),
            // Sooner is better, or the winner could put off for ever a win that is always in reach.
            (sign, None) => sign * (TABLE_WIN - ply as i32) + self.estimate(position),
        })
    }
}

/// The tables' score, unless a search has added the distance that they lack.
pub(super) fn refined(known: i32, searched: i32) -> i32 {
    if !has_distance(known) && has_distance(searched) && known.signum() == searched.signum() { searched } else { known }
}

fn has_distance(score: i32) -> bool {
    Score(score).plies_to_end().is_some()
}
