//! Move ordering: the sooner the best move is tried, the more of the others are cut off.

use arrayvec::ArrayVec;
use checkers_rules::{Move, Position};

const LIMIT: i32 = 1 << 13;
/// A step is known by its side, its kind of piece, its origin and its direction.
const STEPS: usize = 512;
/// The move before is known by its destination, and by whether it was a capture.
const CONTEXTS: usize = 64;

/// How well each step has done lately: in all, and as the answer to each move. It lasts from one search to the next.
pub(super) struct History {
    overall: [i16; STEPS],
    answers: [[i16; STEPS]; CONTEXTS],
}

impl History {
    pub fn new() -> Box<History> {
        Box::new(History { overall: [0; STEPS], answers: [[0; STEPS]; CONTEXTS] })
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

    /// Moves a step's standing up or down, by less as it nears the limit.
    #[inline]
    pub(super) fn reward(&mut self, position: &Position, previous: Move, mv: Move, bonus: i32) {
        let step = History::step(position, mv);
        for standing in [&mut self.overall[step], &mut self.answers[History::context(previous)][step]] {
            *standing += (bonus - i32::from(*standing) * bonus.abs() / LIMIT) as i16;
        }
    }

    #[inline]
    fn standing(&self, position: &Position, previous: Move, mv: Move) -> i32 {
        let step = History::step(position, mv);
        i32::from(self.overall[step]) + i32::from(self.answers[History::context(previous)][step])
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
    pub fn next(&mut self, moves: &[Move], history: &History, position: &Position, previous: Move) -> Option<usize> {
        if self.tried == moves.len() {
            return None;
        }
        if self.tried == 0 && self.hinted < moves.len() {
            self.ranked.push(self.hinted as i32);
        } else if self.ranked.len() < moves.len() {
            for (place, &mv) in moves.iter().enumerate().filter(|(place, _)| *place != self.hinted) {
                let rank = if mv.is_capture() { haul(position, mv) } else { history.standing(position, previous, mv) };
                self.ranked.push(rank << 8 | place as i32);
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
fn haul(position: &Position, capture: Move) -> i32 {
    let takes_king = !(capture.captured() & position.kings(!position.turn())).is_empty();
    4 * LIMIT + 2 * capture.captured().len() as i32 + i32::from(takes_king)
}
