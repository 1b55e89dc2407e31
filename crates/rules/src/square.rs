//! The 32 dark squares and the four diagonal directions between them.

use crate::{Side, SquareSet};
use std::fmt;

/// A dark square, numbered 1 to 32. From Red's seat the near row reads 4 3 2 1 and the far row 32 31 30 29.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with this number, from 1 to 32.
    #[inline]
    pub const fn new(number: u8) -> Option<Square> {
        if matches!(number, 1..=32) { Some(Square(number - 1)) } else { None }
    }

    /// The square in this column and row, both from 0 to 7 counted from Red's near-left corner, if it is dark.
    pub const fn at(column: u8, row: u8) -> Option<Square> {
        if column < 8 && row < 8 && column % 2 == row % 2 { Some(Square(row * 4 + 3 - column / 2)) } else { None }
    }

    #[inline]
    pub(crate) const fn from_bit(index: u32) -> Square {
        Square(index as u8 & 31)
    }

    /// The number used in notation, from 1 to 32.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The number less one, for indexing an array of 32.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize & 31
    }

    /// From 0 on Red's left to 7 on Red's right.
    #[inline]
    pub const fn column(self) -> u8 {
        6 - self.0 % 4 * 2 + self.row() % 2
    }

    /// From 0, Red's back row, to 7, Black's.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 4
    }

    /// The next square in a direction, unless that is off the board.
    #[inline]
    pub fn neighbour(self, direction: Direction) -> Option<Square> {
        SquareSet::from(self).shift(direction).first()
    }

    /// Where this square lands when the board is turned round.
    #[inline]
    pub const fn flipped(self) -> Square {
        Square(31 - self.0)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A diagonal, as seen from Red's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Away from Red and to Red's right.
    UpRight,
    /// Away from Red and to Red's left.
    UpLeft,
    /// Toward Red and to Red's right.
    DownRight,
    /// Toward Red and to Red's left.
    DownLeft,
}

impl Direction {
    /// All four: the ways a king moves.
    pub const ALL: [Direction; 4] = [Direction::UpRight, Direction::UpLeft, Direction::DownRight, Direction::DownLeft];

    /// The two ways that a side's men move.
    #[inline]
    pub const fn forward(side: Side) -> [Direction; 2] {
        match side {
            Side::Red => [Direction::UpRight, Direction::UpLeft],
            Side::Black => [Direction::DownRight, Direction::DownLeft],
        }
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Direction {
        Direction::ALL[3 - self as usize]
    }

    /// How far a jump moves in square numbers, which is the same on every row.
    #[inline]
    pub(crate) const fn jump_offset(self) -> i32 {
        [7, 9, -9, -7][self as usize]
    }
}
