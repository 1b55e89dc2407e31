//! Move generation: the one place that knows how pieces move and when they must capture.

use crate::Direction::{DownLeft, DownRight, UpLeft, UpRight};
use crate::{Captures, Direction, Move, MoveList, Position, Side, Square, SquareSet};

impl Position {
    /// Every legal move: all the complete captures, then all the steps unless the mover [must capture](Self::must_capture).
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.write_legal_moves(&mut moves);
        moves
    }

    /// Replaces a list's contents with the legal moves, which saves a search from copying the list.
    #[inline]
    pub fn write_legal_moves(&self, moves: &mut MoveList) {
        moves.clear();
        self.for_each_move(|mv| moves.push(mv));
    }

    /// The mover's pieces that can capture. If there is one, then under the standard rule one of them must.
    #[inline(always)]
    pub fn jumpers(&self) -> SquareSet {
        let (prey, free) = (self.pieces(!self.turn()), !self.occupied());
        let up = take_offs(UpRight, prey, free) | take_offs(UpLeft, prey, free);
        let down = take_offs(DownRight, prey, free) | take_offs(DownLeft, prey, free);
        self.movers(UpRight) & up | self.movers(DownRight) & down
    }

    /// Whether the rules forbid every step: the mover can capture, and captures are compulsory.
    #[inline(always)]
    pub fn must_capture(&self) -> bool {
        self.capture_rule() == Captures::Compulsory && !self.jumpers().is_empty()
    }

    /// Whether the mover can move at all. A side that cannot has lost.
    #[inline]
    pub fn has_moves(&self) -> bool {
        let [a, b, c, d] = self.all_step_targets();
        !(a | b | c | d).is_empty() || !self.jumpers().is_empty()
    }

    /// How many legal moves there are, without listing the steps.
    #[inline(always)]
    pub(crate) fn count_moves(&self) -> u32 {
        let jumpers = self.jumpers();
        if jumpers.is_empty() {
            return self.count_steps();
        }
        match self.capture_rule() {
            Captures::Compulsory => self.count_captures(jumpers),
            Captures::Optional => self.count_captures(jumpers) + self.count_steps(),
        }
    }

    #[inline(always)]
    fn count_steps(&self) -> u32 {
        // Two sets to a word, because a portable build counts bits without the processor's help.
        let count = |a: SquareSet, b: SquareSet| (u64::from(a.0) << 32 | u64::from(b.0)).count_ones();
        let [a, b, c, d] = self.all_step_targets();
        match (self.kings(self.turn()).is_empty(), self.turn()) {
            (true, Side::Red) => count(a, b),
            (true, Side::Black) => count(c, d),
            (false, _) => count(a, b) + count(c, d),
        }
    }

    #[inline(always)]
    fn count_captures(&self, jumpers: SquareSet) -> u32 {
        // Most often a man or two can jump once, and then no chain needs to be followed.
        if (jumpers & self.kings(self.turn())).is_empty() {
            let (prey, free) = (self.pieces(!self.turn()), !self.occupied());
            let [right, left] = Direction::forward(self.turn());
            let (to_right, to_left) = (take_offs(right, prey, free), take_offs(left, prey, free));
            let landings = (jumpers & to_right).leap(right) | (jumpers & to_left).leap(left);
            if (landings & (to_right | to_left)).is_empty() {
                return (u64::from((jumpers & to_right).0) << 32 | u64::from((jumpers & to_left).0)).count_ones();
            }
        }
        let mut count = 0;
        self.for_each_capture(jumpers, &mut |_| count += 1);
        count
    }

    #[inline(always)]
    pub(crate) fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        let visit = &mut visit;
        let jumpers = self.jumpers();
        if !jumpers.is_empty() {
            self.for_each_capture(jumpers, visit);
            if self.capture_rule() == Captures::Compulsory {
                return;
            }
        }
        // Unrolled, so that each direction's shifts are constants.
        self.for_each_step(UpRight, visit);
        self.for_each_step(UpLeft, visit);
        self.for_each_step(DownRight, visit);
        self.for_each_step(DownLeft, visit);
    }

    /// The mover's pieces that may go this way.
    #[inline(always)]
    fn movers(&self, direction: Direction) -> SquareSet {
        let up = matches!(direction, UpRight | UpLeft);
        if up == (self.turn() == Side::Red) { self.pieces(self.turn()) } else { self.kings(self.turn()) }
    }

    #[inline(always)]
    fn step_targets(&self, direction: Direction) -> SquareSet {
        self.movers(direction).shift(direction) & !self.occupied()
    }

    #[inline(always)]
    fn all_step_targets(&self) -> [SquareSet; 4] {
        [
            self.step_targets(UpRight),
            self.step_targets(UpLeft),
            self.step_targets(DownRight),
            self.step_targets(DownLeft),
        ]
    }

    #[inline(always)]
    fn for_each_step(&self, direction: Direction, visit: &mut impl FnMut(Move)) {
        let targets = self.step_targets(direction);
        // A shift keeps squares in order, so origins and targets pair up.
        for (from, to) in targets.shift(direction.opposite()).into_iter().zip(targets) {
            visit(Move::step(from, to));
        }
    }

    #[inline]
    fn for_each_capture(&self, jumpers: SquareSet, visit: &mut impl FnMut(Move)) {
        let prey = self.pieces(!self.turn());
        for from in jumpers {
            let (start, free) = (Move::step(from, from), !self.occupied() | from.into());
            // A man that reaches the far row has no forward jump left, so crowning ends its move.
            match (self.kings(self.turn()).contains(from), self.turn()) {
                (true, _) => extend_chain::<true, true>(start, prey, free, visit),
                (false, Side::Red) => extend_chain::<true, false>(start, prey, free, visit),
                (false, Side::Black) => extend_chain::<false, true>(start, prey, free, visit),
            }
        }
    }
}

/// The squares from which a jump in this direction is open.
#[inline(always)]
fn take_offs(direction: Direction, prey: SquareSet, free: SquareSet) -> SquareSet {
    prey.shift(direction.opposite()) & free.leap(direction.opposite())
}

/// Visits every way to finish a chain of jumps, for a piece that goes up the board, down it, or both.
fn extend_chain<const UP: bool, const DOWN: bool>(
    chain: Move,
    prey: SquareSet,
    free: SquareSet,
    visit: &mut impl FnMut(Move),
) {
    let at: Square = chain.to();
    let mut finished = true;
    for (direction, allowed) in Direction::ALL.into_iter().zip([UP, UP, DOWN, DOWN]) {
        if allowed && take_offs(direction, prey, free).contains(at) {
            finished = false;
            let over = SquareSet::from(at).shift(direction);
            extend_chain::<UP, DOWN>(chain.then_jump(direction, over), prey & !over, free, visit);
        }
    }
    if finished {
        visit(chain);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::moves::MAX_CAPTURES;

    /// A jumping piece stays on one of four lattices of eight squares, and jumps only squares off its lattice.
    /// Adding prey or crowning a man never lowers the number of chains. So the most that a lattice can give is
    /// the best placing of kings on it with prey everywhere else, and the sum over lattices bounds any position.
    #[test]
    fn no_position_has_more_captures_than_a_list_holds() {
        let lattice_of = |square: Square| (square.row() % 2, (square.row() + square.column()) / 2 % 2);
        let mut bound = 0;
        for name in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let lattice: SquareSet = SquareSet::ALL.into_iter().filter(|&square| lattice_of(square) == name).collect();
            assert_eq!(lattice.len(), 8);
            let chains = |choice: u32| {
                let chosen = lattice.into_iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1);
                let kings: SquareSet = chosen.map(|(_, square)| square).collect();
                let mut count = 0;
                for from in kings {
                    let free = lattice & !kings | from.into();
                    let mut tally = |mv: Move| count += usize::from(mv.is_capture());
                    extend_chain::<true, true>(Move::step(from, from), !lattice, free, &mut tally);
                }
                count
            };
            bound += (0..256).map(chains).max().unwrap();
        }
        assert!((16..=MAX_CAPTURES).contains(&bound), "{bound}");
    }
}
