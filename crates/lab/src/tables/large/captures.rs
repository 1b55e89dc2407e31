//! The captures of a whole row of positions at once: those that differ only in where the other side's kings stand.
//!
//! A *mask* is a row with both bits set in the cells that it picks. A jump narrows a mask to the positions that have
//! a piece to jump and none on the landing square.

use super::Solved;
use super::grid::{Grid, for_each_cell, read_row};
use checkers_engine::tables::index::{Material, rank};
use checkers_engine::tables::plain;
use checkers_rules::{Direction, Side, Square, SquareSet};
use std::array::from_fn;

/// What the positions of a row share, as the mover sees it.
#[derive(Clone, Copy)]
pub struct Board {
    pub men: SquareSet,
    pub kings: SquareSet,
    pub other_men: SquareSet,
    /// Where the move so far has jumped a king.
    pub taken: SquareSet,
}

impl Board {
    fn occupied(self) -> SquareSet {
        self.men | self.kings | self.other_men | self.taken
    }

    #[inline(always)]
    fn after_jump(mut self, from: SquareSet, over: SquareSet, to: SquareSet) -> Board {
        if (self.kings & from).is_empty() {
            self.men ^= from | to;
        } else {
            self.kings ^= from | to;
        }
        self.taken |= over & !self.other_men;
        self.other_men &= !over;
        self
    }
}

/// Every placing of the other side's kings, each a column of the rows. `WORDS`, below, is the length of such a row.
pub struct OtherKings {
    count: u8,
    /// As their owner sees them.
    placings: Vec<SquareSet>,
    /// The mask of each square, as the mover sees it, where a king stands on it. The last row has every column.
    on: Grid,
}

impl OtherKings {
    const EVERY: usize = 32;

    pub fn new(material: Material) -> OtherKings {
        let placings = material.placings(3);
        let mut on = Grid::new(OtherKings::EVERY + 1, placings.len());
        for (column, kings) in placings.iter().enumerate() {
            let rows = kings.flipped().into_iter().map(Square::index).chain([OtherKings::EVERY]);
            rows.for_each(|row| on.toggle(row, column, 0b11));
        }
        OtherKings { count: material.0[3], placings, on }
    }

    pub fn columns(&self) -> usize {
        self.placings.len()
    }

    /// The mask of the columns that are positions, because no king shares a square with another piece.
    #[inline(always)]
    pub fn clear_of<const WORDS: usize>(&self, board: Board) -> [u64; WORDS] {
        let mut mask = *self.mask(OtherKings::EVERY);
        if self.count > 0 {
            board.occupied().into_iter().for_each(|square| mask = without(&mask, self.mask(square.index())));
        }
        mask
    }

    /// The mask of the positions among `open` in which one of `movers` can jump. The cells that its captures lead to
    /// are ORed into `reached`.
    pub fn capture<const WORDS: usize>(
        &self,
        board: Board,
        movers: SquareSet,
        open: &[u64; WORDS],
        solved: &Solved,
        reached: &mut [u64; WORDS],
    ) -> [u64; WORDS] {
        let (empty, mut can_jump) = (!board.occupied(), [0; WORDS]);
        let prey = if board.taken.len() < u32::from(self.count) { board.other_men | empty } else { board.other_men };
        for direction in Direction::ALL {
            let is_forward = Direction::forward(Side::Red).contains(&direction);
            let movers = if is_forward { movers } else { movers & board.kings };
            for square in movers.shift(direction) & prey & empty.shift(direction.opposite()) {
                let over = SquareSet::from(square);
                let (from, to) = (over.shift(direction.opposite()), over.shift(direction));
                let has_prey = if board.other_men.contains(square) { OtherKings::EVERY } else { square.index() };
                let blocked = self.mask(to.0.trailing_zeros() as usize);
                let jumping = without(&both(open, self.mask(has_prey)), blocked);
                if jumping == [0; WORDS] {
                    continue;
                }
                let next = board.after_jump(from, over, to);
                let going_on = self.capture(next, to, &jumping, solved, reached);
                self.look_up(next, &without(&jumping, &going_on), solved, reached);
                can_jump = from_fn(|word| can_jump[word] | jumping[word]);
            }
        }
        can_jump
    }

    /// ORs in the cells of the positions among `ended`, whose capture ends on this board.
    #[inline(always)]
    fn look_up<const WORDS: usize>(
        &self,
        board: Board,
        ended: &[u64; WORDS],
        solved: &Solved,
        reached: &mut [u64; WORDS],
    ) {
        let crowned = board.men & SquareSet::back_row(Side::Black);
        let (men, kings) = (rank(board.men ^ crowned), rank(board.kings | crowned));
        let (other_men, other_kings) = (rank(board.other_men.flipped()), self.count - board.taken.len() as u8);
        if other_men.1 + other_kings == 0 {
            *reached = from_fn(|word| reached[word] | ended[word]);
            return;
        }
        let material = Material([other_men.1, other_kings, men.1, kings.1]);
        let (table, first) = (solved.cells(material), plain::index(material, [other_men.0, 0, men.0, kings.0]));
        if board.taken.is_empty() {
            let mut row = [0; WORDS];
            read_row(table, first, self.columns(), &mut row);
            *reached = from_fn(|word| reached[word] | row[word] & ended[word]);
            return;
        }
        let taken = board.taken.flipped();
        for (word, &ended) in ended.iter().enumerate() {
            for_each_cell(word, ended, |column, bit| {
                let left = rank(self.placings[column] ^ taken).0;
                reached[word] |= u64::from(plain::cell(table, first + u64::from(left))) << bit;
            });
        }
    }

    #[inline(always)]
    fn mask<const WORDS: usize>(&self, row: usize) -> &[u64; WORDS] {
        self.on.row(row).try_into().expect("the caller knows the length of a row")
    }
}

#[inline(always)]
fn both<const WORDS: usize>(one: &[u64; WORDS], other: &[u64; WORDS]) -> [u64; WORDS] {
    from_fn(|word| one[word] & other[word])
}

#[inline(always)]
fn without<const WORDS: usize>(one: &[u64; WORDS], other: &[u64; WORDS]) -> [u64; WORDS] {
    from_fn(|word| one[word] & !other[word])
}
