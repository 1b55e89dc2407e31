//! A move with its whole route, and the list that holds a position's moves.

use crate::{Direction, Square, SquareSet};
use arrayvec::ArrayVec;
use std::{fmt, ops};

/// A step, or a whole chain of jumps. It is written `11-15` or `10x19x26`.
///
/// Two captures that differ only in their route are different moves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    captured: SquareSet,
    /// The origin in bits 0-4, the destination in bits 5-9, then two bits for the direction of each jump,
    /// the last jump lowest. A chain has at most nine jumps.
    route: u32,
}

impl Move {
    #[inline]
    pub(crate) const fn step(from: Square, to: Square) -> Move {
        Move { captured: SquareSet::EMPTY, route: from.index() as u32 | (to.index() as u32) << 5 }
    }

    /// This chain, one jump longer. A chain starts as a step from a square to itself.
    #[inline]
    pub(crate) fn then_jump(self, direction: Direction, over: SquareSet) -> Move {
        let to = self.to().index() as i32 + direction.jump_offset();
        let jumps = (self.route >> 10) << 2 | direction as u32;
        Move { captured: self.captured | over, route: self.route & 31 | (to as u32) << 5 | jumps << 10 }
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Square {
        Square::from_bit(self.route)
    }

    /// Where the piece ends. A king's chain can end where it began.
    #[inline]
    pub const fn to(self) -> Square {
        Square::from_bit(self.route >> 5)
    }

    /// The squares of the pieces that it takes.
    #[inline]
    pub const fn captured(self) -> SquareSet {
        self.captured
    }

    /// Whether it takes anything.
    #[inline]
    pub const fn is_capture(self) -> bool {
        !self.captured.is_empty()
    }

    /// The origin, then every landing square.
    pub fn path(self) -> impl Iterator<Item = Square> + Clone {
        let landings = self.jumps().map(|(_, landing)| landing);
        let step = if self.is_capture() { None } else { Some(self.to()) };
        std::iter::once(self.from()).chain(landings).chain(step)
    }

    /// Each jump in turn, as the square jumped over and the square landed on.
    pub fn jumps(self) -> impl Iterator<Item = (Square, Square)> + Clone {
        (0..self.captured.len()).rev().scan(self.from(), move |at, jump| {
            let direction = Direction::ALL[(self.route >> (10 + 2 * jump) & 3) as usize];
            let over = at.neighbour(direction)?;
            *at = over.neighbour(direction)?;
            Some((over, *at))
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.is_capture() { 'x' } else { '-' };
        write!(f, "{}", self.from())?;
        self.path().skip(1).try_for_each(|square| write!(f, "{separator}{square}"))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// No position has more captures, as a test in `movegen` shows.
pub(crate) const MAX_CAPTURES: usize = 68;
/// Where captures are optional, twelve kings add at most 48 steps.
const MAX_MOVES: usize = MAX_CAPTURES + 48;

/// The moves of one position, held without allocating. It dereferences to a slice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList(ArrayVec<Move, MAX_MOVES>);

impl MoveList {
    /// An empty list.
    #[inline]
    pub fn new() -> MoveList {
        MoveList(ArrayVec::new())
    }

    /// Keeps only the moves that pass the test, in order.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(Move) -> bool) {
        self.0.retain(|mv| keep(*mv));
    }

    #[inline]
    pub(crate) fn push(&mut self, mv: Move) {
        self.0.push(mv);
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

impl ops::Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl ops::DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = Move;
    type IntoIter = std::iter::Copied<std::slice::Iter<'a, Move>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter().copied()
    }
}
