//! Counting the leaves of the move tree, to check and time move generation.

use crate::Position;

/// The number of move sequences of exactly `depth` plies. No draw rule applies.
pub fn perft(position: &Position, depth: u32) -> u64 {
    let mut leaves = 0;
    match depth {
        0 => leaves = 1,
        1 => leaves = position.count_moves().into(),
        2 => position.for_each_move(&mut |mv| leaves += u64::from(position.play(mv).count_moves())),
        _ => position.for_each_move(&mut |mv| leaves += perft(&position.play(mv), depth - 1)),
    }
    leaves
}
