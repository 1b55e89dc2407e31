//! Retrograde analysis of one material, with both sides to move.
//!
//! Men never move back, so the positions fall into small classes, one for each placing of the men, that are solved
//! in turn from the most advanced. Inside a class only kings step, and the whole of it fits the processor's cache.

use super::solution::{DRAW, Solution};
use checkers_engine::tables::index::{Material, rank};
use checkers_rules::{Direction, Position, Side, SquareSet};
use indicatif::ProgressBar;

/// Fills in the tables of a material and of its swap. All that their captures and crownings reach must be solved.
pub fn solve(solution: &mut Solution, material: Material, progress: &ProgressBar) {
    let [red_men, red_kings, black_men, black_kings] = [0, 1, 2, 3].map(|group| material.placings(group));
    let mut class = Class::new([red_kings, black_kings]);
    progress.set_length(red_men.len() as u64);
    for &red in red_men.iter().rev() {
        for &black in black_men.iter().filter(|&&black| (red & black).is_empty()) {
            let solved_as_its_mirror = material == material.swapped() && black.flipped() > red;
            if !solved_as_its_mirror {
                class.solve(solution, [red, black]);
            }
        }
        progress.inc(1);
    }
}

/// A position within its class.
#[derive(Clone, Copy)]
struct Node {
    kings: [SquareSet; 2],
    turn: Side,
}

#[derive(Clone, Copy, Default)]
struct State {
    /// The moves that are not yet known to lose. It is 0 once no step of a king can change the result.
    open: u8,
    /// The longest loss among the moves that leave the class.
    longest_exit: u8,
    decided: bool,
}

struct Class {
    /// Each side's placings of kings.
    kings: [Vec<SquareSet>; 2],
    men: [SquareSet; 2],
    states: Vec<State>,
    /// The positions known to end in each number of plies, unless they turn out to be won sooner.
    due: Vec<Vec<Node>>,
    last_due: usize,
}

impl Class {
    fn new(kings: [Vec<SquareSet>; 2]) -> Class {
        let states = vec![State::default(); 2 * kings[0].len() * kings[1].len()];
        Class { kings, men: Default::default(), states, due: vec![Vec::new(); u8::MAX.into()], last_due: 0 }
    }

    fn solve(&mut self, solution: &mut Solution, men: [SquareSet; 2]) {
        (self.men, self.last_due) = (men, 0);
        for red in 0..self.kings[0].len() {
            for black in 0..self.kings[1].len() {
                let kings = [self.kings[0][red], self.kings[1][black]];
                if (kings[0] & kings[1] | (kings[0] | kings[1]) & (men[0] | men[1])).is_empty() {
                    Side::ALL.into_iter().for_each(|turn| self.look_at_moves(solution, Node { kings, turn }));
                }
            }
        }
        let mut plies = 0;
        while plies <= self.last_due {
            while let Some(node) = self.due[plies].pop() {
                let state = self.state(node);
                if !state.decided {
                    (state.decided, state.open) = (true, 0);
                    solution.set(&self.position(node), plies as u8 + 1);
                    self.tell_predecessors(node, plies as u8);
                }
            }
            plies += 1;
        }
    }

    fn look_at_moves(&mut self, solution: &Solution, node: Node) {
        let position = self.position(node);
        let (mut state, mut steps, mut quickest_win) = (State::default(), 0, None::<u8>);
        for mv in &position.legal_moves() {
            if !position.is_irreversible(mv) {
                steps += 1;
                continue;
            }
            // A cell is one more than the plies, which makes it the plies from here.
            match solution.cell_after_conversion(&position.play(mv)) {
                DRAW => state.open = 1,
                plies if plies % 2 == 0 => state.longest_exit = state.longest_exit.max(plies),
                plies => (state.open, quickest_win) = (1, Some(quickest_win.map_or(plies, |best| best.min(plies)))),
            }
            if quickest_win == Some(1) {
                break;
            }
        }
        if let Some(plies) = quickest_win.or((state.open + steps == 0).then_some(state.longest_exit)) {
            self.schedule(node, plies);
        }
        // With a capture there are no steps, so no step is ever taken back into such a position.
        state.open = if steps == 0 || quickest_win == Some(1) { 0 } else { state.open + steps };
        *self.state(node) = state;
    }

    fn tell_predecessors(&mut self, node: Node, plies: u8) {
        let (mover, free) = (!node.turn, !(self.men[0] | self.men[1] | node.kings[0] | node.kings[1]));
        for direction in Direction::ALL {
            for origin in node.kings[mover as usize].shift(direction) & free {
                let (mut before, origin) = (Node { turn: mover, ..node }, SquareSet::from(origin));
                before.kings[mover as usize] ^= origin | origin.shift(direction.opposite());
                let state = self.state(before);
                if state.open == 0 {
                    continue;
                }
                let wins = plies.is_multiple_of(2);
                state.open = if wins { 0 } else { state.open - 1 };
                if state.open == 0 {
                    let at_least = if wins { 0 } else { state.longest_exit };
                    self.schedule(before, at_least.max(plies + 1));
                }
            }
        }
    }

    fn schedule(&mut self, node: Node, plies: u8) {
        self.due[usize::from(plies)].push(node);
        self.last_due = self.last_due.max(plies.into());
    }

    fn state(&mut self, node: Node) -> &mut State {
        let [red, black] = node.kings.map(|kings| rank(kings).0 as usize);
        &mut self.states[(red * self.kings[1].len() + black) * 2 + node.turn as usize]
    }

    fn position(&self, Node { kings: [red, black], turn }: Node) -> Position {
        Position::new(self.men[0] | red, self.men[1] | black, red | black, turn).expect("the groups do not overlap")
    }
}
