//! The numbers of a written move as a path on the board, whatever stands on it.

use crate::Square;
use arrayvec::ArrayVec;

/// The numbers of a written move. No move has more than ten squares.
pub(super) type Numbers = ArrayVec<u16, 10>;

pub(super) fn square(number: u16) -> Option<Square> {
    Square::new(number.try_into().ok()?)
}

/// The squares, or the first number that is none.
pub(super) fn squares(numbers: &[u16]) -> Result<ArrayVec<Square, 10>, u16> {
    numbers.iter().map(|&number| square(number).ok_or(number)).collect()
}

/// The square that a text starts by naming like `c3`, with `a1` at the first player's near left, and the rest.
/// A light square has no number.
pub(super) fn algebraic(text: &str) -> Option<(Option<u16>, &str)> {
    let &[file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8', ..] = text.as_bytes() else { return None };
    let square = Square::at(file.to_ascii_lowercase() - b'a', rank - b'1');
    Some((square.map(|square| square.number().into()), &text[2..]))
}

/// The number of a square when the board is turned round.
pub(super) fn turned(number: u16) -> u16 {
    33 - number
}

/// How many columns and rows part two squares.
fn span(from: u16, to: u16) -> Option<(u8, u8)> {
    let (from, to) = (square(from)?, square(to)?);
    Some((from.column().abs_diff(to.column()), from.row().abs_diff(to.row())))
}

pub(super) fn is_step(from: u16, to: u16) -> bool {
    span(from, to) == Some((1, 1))
}

pub(super) fn is_jump(from: u16, to: u16) -> bool {
    span(from, to) == Some((2, 2))
}

/// Whether one jump or several lead from one square to another.
pub(super) fn could_be_capture(from: u16, to: u16) -> bool {
    from != to && span(from, to).is_some_and(|(columns, rows)| rows % 2 == 0 && (columns + rows) % 4 == 0)
}

pub(super) fn could_be_move(from: u16, to: u16) -> bool {
    is_step(from, to) || could_be_capture(from, to)
}

/// Whether it is one of the seven first moves.
pub(super) fn opens_a_game(numbers: &[u16]) -> bool {
    matches!(*numbers, [from @ 9..=12, to @ 13..=16] if is_step(from, to))
}
