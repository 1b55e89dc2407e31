//! The decoded blocks that were used last, shared by all threads.

use super::file::{BLOCK_BYTES, Block};
use miniz_oxide::inflate::decompress_slice_iter_to_slice;
use std::sync::Mutex;

/// With [`WAYS`], at most 3 MB of blocks, allocated as they are needed. More hardly speeds a search.
const SETS: usize = 192;
const WAYS: usize = 4;

/// The blocks whose keys hash alike, the one used last first.
type Set = [Option<(u32, Box<Block>)>; WAYS];

/// A lock for each set, so that threads seldom meet.
pub(super) struct Cache(Vec<Mutex<Set>>);

impl Cache {
    pub fn new() -> Cache {
        Cache((0..SETS).map(|_| Mutex::default()).collect())
    }

    /// A byte of the block with this key, which is decoded from `stream` unless it is at hand.
    #[inline]
    pub fn byte(&self, key: u32, offset: usize, stream: &[u8]) -> Option<u8> {
        let hash = u64::from(key.wrapping_mul(0x9E37_79B9));
        let mut set = self.0[((hash * SETS as u64) >> 32) as usize].lock().ok()?;
        let way = match set.iter().position(|way| way.as_ref().is_some_and(|(held, _)| *held == key)) {
            Some(way) => way,
            None => {
                let spare = set[WAYS - 1].take().map(|(_, block)| block);
                set[WAYS - 1] = Some((key, decode(stream, spare)?));
                WAYS - 1
            }
        };
        (0..way).rev().for_each(|way| set.swap(way, way + 1));
        set[0].as_ref().map(|(_, block)| block[offset])
    }
}

#[cold]
fn decode(stream: &[u8], spare: Option<Box<Block>>) -> Option<Box<Block>> {
    let mut block = spare.unwrap_or_else(|| Box::new([0; BLOCK_BYTES]));
    let length = decompress_slice_iter_to_slice(&mut block[..], std::iter::once(stream), false, true).ok()?;
    (length == BLOCK_BYTES).then_some(block)
}
