//! Counting the leaves of the move tree, to check and time move generation.

use crate::{Position, Side};

/// The number of move sequences of exactly `depth` plies. No draw rule applies.
pub fn perft(position: &Position, depth: u32) -> u64 {
    let mut leaves = 0;
    match depth {
        0 => leaves = 1,
        1 => leaves = position.count_moves().into(),
        // The arms are alike, but in each the compiler knows which way the men go.
        2 if position.turn() == Side::Red => leaves = two_plies(*position),
        2 => leaves = two_plies(*position),
        _ => position.for_each_move(|mv| leaves += perft(&position.play(mv), depth - 1)),
    }
    leaves
}

#[inline(always)]
fn two_plies(position: Position) -> u64 {
    let mut leaves = 0;
    position.for_each_move(
        #[inline(always)]
        |mv| leaves += u64::from(position.play(mv).count_moves()),
    );
    leaves
}
