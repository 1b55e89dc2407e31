//! Move ordering: the sooner the best move is tried, the more of the others are cut off.

use arrayvec::ArrayVec;
use checkers_rules::{Move, Position, Square, SquareSet};

const LIMIT: i32 = 1 << 13;
/// A step is known by its side, its kind of piece, its origin and its direction.
const STEPS: usize = 512;
/// The move before is known by its destination, and by whether it was a capture.
const CONTEXTS: usize = 64;
/// A step and the pieces around it are hashed to this many bits.
const PATTERN_BITS: u32 = 15;

/// For each square, those that are at most one step away, and at most two.
const ADJACENT: [SquareSet; 32] = within(1);
const NEARBY: [SquareSet; 32] = within(2);

const fn within(steps: u8) -> [SquareSet; 32] {
    let (mut sets, mut pair) = ([SquareSet(0); 32], 0);
    while pair < 32 * 32 {
        let (centre, other) =
            (Square::new((pair / 32 + 1) as u8).unwrap(), Square::new((pair % 32 + 1) as u8).unwrap());
        if centre.row().abs_diff(other.row()) <= steps && centre.column().abs_diff(other.column()) <= steps {
            sets[centre.index()].0 |= 1 << other.index();
        }
        pair += 1;
    }
    sets
}

/// How well each step has done lately: in all, as the answer to each move, and with the same pieces around it. It lasts
/// from one search to the next.
pub(super) struct History {
    overall: [i16; STEPS],
    answers: [[i16; STEPS]; CONTEXTS],
    patterns: [i16; 1 << PATTERN_BITS],
}

impl History {
    pub fn new() -> Box<History> {
        Box::new(History { overall: [0; STEPS], answers: [[0; STEPS]; CONTEXTS], patterns: [0; 1 << PATTERN_BITS] })
    }

    #[inline]
    fn step(position: &Position, mv: Move) -> usize {
        let (from, to) = (mv.from().index(), mv.to().index());
        // A square's two neighbours in one row have consecutive numbers.
        let direction = usize::from(to > from) << 1 | to & 1;
        let king = position.kings(position.turn()).contains(mv.from());
        (position.turn() as usize) << 8 | usize::from(king) << 7 | from << 2 | direction
    }

    #[inline]
    fn context(previous: Move) -> usize {
        usize::from(previous.is_capture()) << 5 | previous.to().index()
    }

    #[inline]
    fn pattern(position: &Position, mv: Move, step: usize) -> usize {
        let around = ADJACENT[mv.from().index()] | NEARBY[mv.to().index()];
        let (own, other) = (position.pieces(position.turn()) & around, position.pieces(!position.turn()) & around);
        let mixed = (u64::from(own.0) << 32 | u64::from(other.0)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mixed >> (64 - PATTERN_BITS)) as usize ^ step
    }

    /// Moves a step's standing up or down, by less as it nears the limit.
    #[inline]
    pub(super) fn reward(&mut self, position: &Position, previous: Move, mv: Move, bonus: i32) {
        let step = History::step(position, mv);
        let (context, pattern) = (History::context(previous), History::pattern(position, mv, step));
        for standing in [&mut self.overall[step], &mut self.answers[context][step], &mut self.patterns[pattern]] {
            *standing += (bonus - i32::from(*standing) * bonus.abs() / LIMIT) as i16;
        }
    }

    #[inline]
    pub(super) fn standing(&self, position: &Position, previous: Move, mv: Move) -> i32 {
        let step = History::step(position, mv);
        let (context, pattern) = (History::context(previous), History::pattern(position, mv, step));
        i32::from(self.overall[step])
            + i32::from(self.answers[context][step])
            + 3 * i32::from(self.patterns[pattern]) / 2
    }
}

/// Hands out the places of a position's moves, best first. Most nodes need only the hash table's move, so the
/// others are not ranked until it has failed.
pub(super) struct Picker {
    hinted: usize,
    /// Each move's rank above its place. Those already handed out come first.
    ranked: ArrayVec<i32, 128>,
    tried: usize,
}

impl Picker {
    #[inline]
    pub fn new(hinted: usize) -> Picker {
        Picker { hinted, ranked: ArrayVec::new(), tried: 0 }
    }

    #[inline]
    pub fn next(&mut self, moves: &[Move], mut rank: impl FnMut(Move) -> i32) -> Option<usize> {
        if self.tried == moves.len() {
            return None;
        }
        if self.tried == 0 && self.hinted < moves.len() {
            self.ranked.push(self.hinted as i32);
        } else if self.ranked.len() < moves.len() {
            for (place, &mv) in moves.iter().enumerate().filter(|(place, _)| *place != self.hinted) {
                self.ranked.push(rank(mv) << 8 | place as i32);
            }
        }
        // One pass of a bubble sort, which has no branch to mispredict.
        let (best, rest) = self.ranked[self.tried..].split_first_mut()?;
        for other in rest {
            (*best, *other) = ((*best).max(*other), (*best).min(*other));
        }
        self.tried += 1;
        Some((*best & 255) as usize)
    }

    /// The places handed out before the last one.
    #[inline]
    pub fn failed(&self) -> impl Iterator<Item = usize> {
        self.ranked[..self.tried - 1].iter().map(|rank| (rank & 255) as usize)
    }
}

/// A capture's rank, which is above every step's.
#[inline]
pub(super) fn haul(position: &Position, capture: Move) -> i32 {
    let takes_king = !(capture.captured() & position.kings(!position.turn())).is_empty();
    4 * LIMIT + 2 * capture.captured().len() as i32 + i32::from(takes_king)
}
