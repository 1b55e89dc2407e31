//! The latest estimates, kept because deepening and transpositions ask for most of them several times.

use super::hash;
use super::tree::Tree;
use checkers_rules::Position;

/// Few enough to stay in the processor's second-level cache.
const SLOTS: usize = 1 << 15;

/// In each slot, a position's key with the estimate in place of its lowest 16 bits.
pub(super) struct Estimates(Box<[u64]>);

impl Estimates {
    pub fn new() -> Estimates {
        Estimates(vec![0; SLOTS].into())
    }
}

impl Tree<'_> {
    /// The position's worth to the side to move, with no search.
    #[inline]
    pub(super) fn estimate(&mut self, position: &Position) -> i32 {
        let key = hash::key(position);
        let slot = &mut self.memory.estimates.0[key as usize % SLOTS];
        if (*slot ^ key) >> 16 != 0 {
            *slot = key & !0xFFFF | u64::from(self.evaluator.evaluate(position) as u16);
        }
        (*slot as i16).into()
    }
}
