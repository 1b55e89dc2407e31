//! The search past its depth: captures are played out and a threat is answered, until the estimate can be trusted.

use super::margins;
use super::tree::{MAX_PLY, Tree};
use crate::score::WIN;
use checkers_rules::{Move, MoveList, Position};

impl Tree<'_> {
    /// `may_answer` is whether a threat may still be met by trying every step. One is, on each path.
    pub(super) fn quiesce<const PV: bool>(
        &mut self,
        position: &Position,
        ply: usize,
        mut may_answer: bool,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        self.budget.count_node();
        if PV {
            self.lines.clear(ply);
        }
        if ply >= MAX_PLY {
            return self.estimate(position);
        }
        let can_capture = !position.jumpers().is_empty();
        if !can_capture {
            if !position.has_moves() {
                return ply as i32 - WIN;
            }
            if let Some(score) = self.probe(position, ply) {
                return score;
            }
            let estimate = self.estimate(position);
            if !may_answer
                || estimate >= beta + margins::THREAT
                || estimate <= alpha - margins::THREAT
                || position.passed().jumpers().is_empty()
            {
                return estimate;
            }
            may_answer = false;
        }
        let mut moves = MoveList::new();
        position.write_legal_moves(&mut moves);
        let mut best = -WIN;
        // A side that may decline its captures, and has a step to play instead, can rest on the estimate.
        if can_capture && !position.must_capture() && moves.iter().any(|mv| !mv.is_capture()) {
            best = self.estimate(position) + margins::CAPTURE_IN_HAND;
            if best >= beta {
                return best;
            }
            alpha = alpha.max(best);
            moves.retain(Move::is_capture);
        }
        for mv in &moves {
            let score = -self.quiesce::<PV>(&position.play(mv), ply + 1, may_answer, -beta, -alpha);
            best = best.max(score);
            if score > alpha {
                alpha = score;
                if PV {
                    self.lines.extend(ply, mv);
                }
                if score >= beta {
                    break;
                }
            }
        }
        best
    }
}
