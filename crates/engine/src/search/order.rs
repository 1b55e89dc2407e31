//! Move ordering: the sooner the best move is tried, the more of the others are cut off.

use checkers_rules::{Move, Position};

const LIMIT: i32 = 1 << 14;

/// How well each step has done so far in this search, by side, kind of piece, origin and destination.
pub(super) struct History(Box<[i16; 4096]>);

impl History {
    pub fn new() -> History {
        History(Box::new([0; 4096]))
    }

    #[inline]
    fn index(position: &Position, mv: Move) -> usize {
        let king = position.kings(position.turn()).contains(mv.from());
        (position.turn() as usize) << 11 | usize::from(king) << 10 | mv.from().index() << 5 | mv.to().index()
    }

    /// Moves the step's standing up or down, by less as it nears the limit.
    #[inline]
    pub fn reward(&mut self, position: &Position, mv: Move, bonus: i32) {
        let standing = &mut self.0[History::index(position, mv)];
        *standing += (bonus - i32::from(*standing) * bonus.abs() / LIMIT) as i16;
    }

    /// Higher for a move that should be tried sooner.
    #[inline]
    pub fn rank(&self, position: &Position, mv: Move) -> i32 {
        if mv.is_capture() { mv.captured().len() as i32 } else { self.0[History::index(position, mv)].into() }
    }
}
