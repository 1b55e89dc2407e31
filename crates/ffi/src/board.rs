//! The two C boards, to and from a position.

use checkers_rules::{Kind, Piece, Position, Side, Square, SquareSet};
use std::ffi::c_int;

/// Each side's colour. The classic interfaces use the standard names, in which the first mover is Black.
const COLOURS: [(Side, c_int); 2] = [(Side::Red, 2), (Side::Black, 1)];
const KINDS: [(Kind, c_int); 2] = [(Kind::Man, 4), (Kind::King, 8)];

/// A board of `N` ints. Every cell that is not a dark square holds 0.
pub struct Format<const N: usize> {
    cell: fn(Square) -> usize,
    free: c_int,
}

/// Laid out so that every step is of 4 or 5 cells.
pub const SIMPLE: Format<46> =
    Format { cell: |square| usize::from(5 + (9 * square.row() + square.column()) / 2), free: 16 };

/// `board[column][row]`.
pub const CHECKERBOARD: Format<64> = Format { cell: |square| usize::from(8 * square.column() + square.row()), free: 0 };

fn pieces() -> impl Iterator<Item = (Piece, c_int)> {
    COLOURS.into_iter().flat_map(|(side, colour)| KINDS.map(|(kind, code)| (Piece { side, kind }, colour | code)))
}

impl<const N: usize> Format<N> {
    pub fn read(&self, cells: &[c_int; N], color: c_int) -> Result<Position, String> {
        let turn = COLOURS.into_iter().find(|&(_, colour)| colour == color);
        let (turn, _) = turn.ok_or_else(|| format!("the colour must be 1 or 2, not {color}"))?;
        let piece_on = |square| Some((square, pieces().find(|&(_, code)| code == cells[(self.cell)(square)])?.0));
        let position = Position::from_pieces(SquareSet::ALL.into_iter().filter_map(piece_on), turn);
        let position = position.map_err(|cause| cause.to_string())?;
        // Whatever does not come back the same was no piece, or stood off the dark squares.
        match cells.iter().zip(self.write(&position)).position(|(&given, meant)| given != meant) {
            Some(cell) => Err(format!("cell {cell} cannot hold {}", cells[cell])),
            None => Ok(position),
        }
    }

    pub fn write(&self, position: &Position) -> [c_int; N] {
        let mut cells = [0; N];
        for square in SquareSet::ALL {
            let found = pieces().find(|&(piece, _)| position.piece_at(square) == Some(piece));
            cells[(self.cell)(square)] = found.map_or(self.free, |(_, code)| code);
        }
        cells
    }
}
