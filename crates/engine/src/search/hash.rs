//! The transposition table. An entry is one atomic word, so threads share it without locks and never see half of one.

use super::cache;
use crate::score::PROVED_WIN;
use checkers_rules::{Position, Side};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A position's 64-bit fingerprint. Two multiplications cost less than keeping a key up to date move by move.
#[inline]
pub(crate) fn key(position: &Position) -> u64 {
    let fold = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        product as u64 ^ (product >> 64) as u64
    };
    let turn = position.turn();
    let pieces = u64::from(position.pieces(turn).0) << 32 | u64::from(position.pieces(!turn).0);
    let kings = u64::from((position.kings(turn) | position.kings(!turn)).0) << 1 | u64::from(turn == Side::Red);
    let rule = (position.capture_rule() as u64) << 33;
    fold(fold(pieces ^ 0x243F_6A88_85A3_08D3, 0x9E37_79B9_7F4A_7C15) ^ kings ^ rule, 0xD1B5_4A32_D192_ED03)
}

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

/// What a search learned about a position.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct Entry {
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
    /// The best move's place in the list of legal moves, or `NO_MOVE`.
    pub best: usize,
}

pub(super) const NO_MOVE: usize = 63;

impl Entry {
    /// Whether the score settles a search with this window.
    #[inline]
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Lower => self.score >= beta,
            Bound::Upper => self.score <= alpha,
            Bound::Exact => true,
        }
    }
}

// A word holds, from the lowest bit: score 16, depth 7, bound 2, move 6, age 3, and 30 bits of the key.
const DEPTH: u32 = 16;
const BOUND: u32 = 23;
const BEST: u32 = 25;
const AGE: u32 = 31;
const CHECK: u32 = 34;

const WAYS: usize = 4;

pub(crate) struct HashTable {
    /// With room to start the buckets on a cache line. Asking the allocator for that alignment would make it write
    /// every page at once, inside the first search's time.
    words: Box<[AtomicU64]>,
    first: usize,
    buckets: u64,
    age: u64,
}

impl HashTable {
    pub fn new(megabytes: usize) -> HashTable {
        let buckets = megabytes * ((1 << 20) / size_of::<[AtomicU64; WAYS]>());
        // SAFETY: zeroed memory is a valid `AtomicU64`.
        let words = unsafe { Box::<[AtomicU64]>::new_zeroed_slice((buckets + 1) * WAYS).assume_init() };
        let first = words.as_ptr().align_offset(size_of::<[AtomicU64; WAYS]>()) % WAYS;
        HashTable { words, first, buckets: buckets as u64, age: 0 }
    }

    pub fn clear(&mut self) {
        self.words.iter_mut().for_each(|word| *word.get_mut() = 0);
        self.age = 0;
    }

    /// Marks the start of a search, so that the entries of earlier ones are replaced first.
    pub fn age(&mut self) {
        self.age = (self.age + 1) & 7;
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[AtomicU64] {
        let start = self.first + (((key & 0xFFFF_FFFF) * self.buckets) >> 32) as usize * WAYS;
        &self.words[start..start + WAYS]
    }

    /// Starts fetching a key's bucket, which is seldom in the cache.
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        cache::prefetch(self.bucket(key).as_ptr());
    }

    #[inline]
    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let word = self.bucket(key).iter().map(|word| word.load(Relaxed)).find(|word| (word ^ key) >> CHECK == 0)?;
        let bound = match word >> BOUND & 3 {
            0 => return None,
            1 => Bound::Lower,
            2 => Bound::Upper,
            _ => Bound::Exact,
        };
        let score = shift_distance((word as i16).into(), -(ply as i32));
        Some(Entry { score, depth: (word >> DEPTH & 127) as i32, bound, best: (word >> BEST & 63) as usize })
    }

    #[inline]
    pub(super) fn put(&self, key: u64, ply: usize, entry: Entry) {
        let bucket = self.bucket(key);
        let (mut victim, mut least) = (&bucket[0], i64::MAX);
        for slot in bucket {
            let word = slot.load(Relaxed);
            if (word ^ key) >> CHECK == 0 {
                victim = slot;
                break;
            }
            let worth = (word >> DEPTH & 127) as i64 - 4 * (self.age.wrapping_sub(word >> AGE) & 7) as i64;
            let worth = if word == 0 { i64::MIN } else { worth };
            if worth < least {
                (victim, least) = (slot, worth);
            }
        }
        let word = u64::from(shift_distance(entry.score, ply as i32) as u16)
            | (entry.depth.clamp(0, 127) as u64) << DEPTH
            | (entry.bound as u64) << BOUND
            | (entry.best.min(NO_MOVE) as u64) << BEST
            | self.age << AGE
            | key >> CHECK << CHECK;
        victim.store(word, Relaxed);
    }
}

/// The search counts a win's distance from the root, and the table from the position itself.
#[inline]
fn shift_distance(score: i32, plies: i32) -> i32 {
    if score.abs() >= PROVED_WIN { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::WIN;
    use checkers_rules::Captures;

    #[test]
    fn an_entry_comes_back_with_its_distance_counted_from_the_new_ply() {
        let (table, key) = (HashTable::new(1), key(&Position::START));
        assert_eq!(table.get(key, 0), None);
        let entry = Entry { score: 9 - WIN, depth: 12, bound: Bound::Upper, best: 5 };
        table.put(key, 4, entry);
        assert_eq!(table.get(key, 6), Some(Entry { score: 11 - WIN, ..entry }));
        assert_eq!(table.get(super::key(&Position::START.passed()), 0), None);
        assert_eq!(table.get(super::key(&Position::START.with_capture_rule(Captures::Optional)), 0), None);
    }
}
