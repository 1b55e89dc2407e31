//! The estimate of a quiet position.

use crate::score::MAX_ESTIMATE;
use checkers_rules::Position;

/// Estimates positions for one search thread.
#[derive(Default)]
pub(crate) struct Evaluator {}

impl Evaluator {
    /// The position's worth to the side to move.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        crate::classic::evaluate(position).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}
