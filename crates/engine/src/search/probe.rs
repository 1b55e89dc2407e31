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

    fn look_up(&mut self, position: &Position, ply: usize) -> Option<i32> {
        self.budget.count_probe();
        let verdict = self.tables.probe_quiet(position)?;
        Some(match (verdict.sign(), verdict.plies()) {
            (0, _) => 0,
            (sign, Some(plies)) => sign * Score::win_in(ply as u32 + plies).value(),
            // Sooner is better, or the winner could put off for ever a win that is always in reach.
            (sign, None) => sign * (TABLE_WIN - ply as i32) + self.evaluator.evaluate(position),
        })
    }
}
