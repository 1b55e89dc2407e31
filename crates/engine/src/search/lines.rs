//! The best line from each ply of the path being searched.

use checkers_rules::Move;

pub(super) struct Lines(Vec<Vec<Move>>);

impl Lines {
    pub fn new() -> Lines {
        Lines(vec![Vec::new(); super::tree::MAX_PLY + 1])
    }

    #[inline]
    pub fn clear(&mut self, ply: usize) {
        self.0[ply].clear();
    }

    /// Makes this ply's line a move followed by the next ply's line.
    pub fn extend(&mut self, ply: usize, mv: Move) {
        if let [line, rest, ..] = &mut self.0[ply..] {
            line.clear();
            line.push(mv);
            line.extend_from_slice(rest);
        }
    }

    /// The line behind the root move that has just proved best.
    pub fn root(&mut self, mv: Move) -> Vec<Move> {
        self.extend(0, mv);
        self.0[0].clone()
    }
}
