//! What the classic levels make of a position: rules of thumb that a person could state.

use checkers_rules::{Position, Side, Square, SquareSet};

const MAN: i32 = 100;
const KING: i32 = 140;
const BACK_ROW_GUARD: i32 = 8;
const CENTRE: i32 = 4;
const ROW_ADVANCED: i32 = 2;
/// For each piece off the board, to the side that is ahead.
const TRADED: i32 = 5;
/// For each step between a king of the side that is ahead and its nearest prey.
const DISTANCE: i32 = 3;
/// A side that is behind with this few pieces is hunted down.
const HUNTED: u32 = 3;
/// In the hunt, for each piece fewer than eight: a trade must outweigh the room that it gives up.
const TRADED_LATE: i32 = 20;
/// For each hunted king in a double corner, from which it has to be driven.
const SHELTERED: i32 = 10;
/// Squares 1, 5, 28 and 32, where a king can step to and fro for ever.
const DOUBLE_CORNERS: SquareSet = SquareSet(0x8800_0011);
/// Squares 10, 11, 14, 15, 18, 19, 22 and 23.
const CENTRE_SQUARES: SquareSet = SquareSet(0x0066_6600);
/// The squares whose row number has each of its three bits set.
const ROW_BITS: [SquareSet; 3] = [SquareSet(0xF0F0_F0F0), SquareSet(0xFF00_FF00), SquareSet(0xFFFF_0000)];

/// The position's worth to the side to move.
pub fn evaluate(position: &Position) -> i32 {
    worth(position, position.turn()) - worth(position, !position.turn())
}

fn worth(position: &Position, side: Side) -> i32 {
    let material = |side| MAN * count(position.men(side)) + KING * count(position.kings(side));
    let advanced = |rows: SquareSet| count(position.men(side) & if side == Side::Red { rows } else { !rows });
    let rows_advanced = advanced(ROW_BITS[0]) + 2 * advanced(ROW_BITS[1]) + 4 * advanced(ROW_BITS[2]);
    let mut worth =
        material(side) + CENTRE * count(position.pieces(side) & CENTRE_SQUARES) + ROW_ADVANCED * rows_advanced;
    if !position.men(!side).is_empty() {
        worth += BACK_ROW_GUARD * count(position.men(side) & SquareSet::back_row(side));
    }
    if position.pieces(side).len() > position.pieces(!side).len() {
        let to_prey = |king| position.pieces(!side).into_iter().map(|prey| distance(king, prey)).min().unwrap_or(0);
        worth += TRADED * (24 - count(position.occupied()));
        worth -= DISTANCE * position.kings(side).into_iter().map(to_prey).sum::<i32>();
        if position.pieces(!side).len() <= HUNTED {
            worth += hunt(position, side);
        }
    }
    worth
}

/// How near a side that is ahead is to catching the last few pieces.
fn hunt(position: &Position, side: Side) -> i32 {
    let to_all_prey = |king| position.pieces(!side).into_iter().map(|prey| distance(king, prey)).sum::<i32>();
    TRADED_LATE * (8 - count(position.occupied())).max(0)
        - SHELTERED * count(position.kings(!side) & DOUBLE_CORNERS)
        - position.kings(side).into_iter().map(to_all_prey).sum::<i32>()
}

fn count(squares: SquareSet) -> i32 {
    squares.len() as i32
}

fn distance(a: Square, b: Square) -> i32 {
    a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())).into()
}
