//! Solving one material, with both sides to move, thirty-two positions at a time.
//!
//! Men never move back, so the positions fall into *classes*, one for each placing of the men, that are solved from the
//! most advanced. Within a class, take one placing of the mover's kings against every placing of the other kings. A
//! step leaves those other kings alone, so it leads from all these positions to one *row* of the other side's table.
//! The OR of the rows that the steps lead to then says where some step wins, and where some step does not lose. A step
//! onto a piece leads to no position, whose cell of two zeros adds nothing.

use super::Solved;
use super::captures::{Board, OtherKings};
use super::grid::{CELLS_A_WORD, Grid, LOW_BITS, for_each_cell, read_row, write_row};
use checkers_engine::tables::index::{Material, rank};
use checkers_engine::tables::plain;
use checkers_rules::{Direction, Side, SquareSet};
use indicatif::ProgressBar;

/// The cells of a material and then, if that is another, of its swap. All that their captures and crownings reach must
/// be solved.
pub fn solve(solved: &Solved, material: Material, progress: &ProgressBar) -> Vec<Vec<u8>> {
    let mut materials = vec![material, material.swapped()];
    materials.dedup();
    let mut tables: Vec<Vec<u8>> = materials.into_iter().map(|one| vec![0; plain::cell_bytes(one)]).collect();
    let (reds, blacks) = (0, tables.len() - 1);
    let [mut red, mut black] = [material, material.swapped()].map(Half::new);
    let [red_men, black_men] = [material, material.swapped()].map(|material| material.placings(0));
    progress.set_length(red_men.len() as u64);
    for &own in red_men.iter().rev() {
        // Where the sides share a table, a class and its swap are solved together.
        let is_new = |other: &&SquareSet| (own & other.flipped()).is_empty() && (reds != blacks || **other >= own);
        for &other in black_men.iter().rev().filter(is_new) {
            red.begin_class([own, other], &tables[blacks], solved);
            black.begin_class([other, own], &tables[reds], solved);
            // Both sides try their steps in every round, so the `|` must not be a `||`.
            while red.try_steps(&mut black) | black.try_steps(&mut red) {}
            red.finish_class(&mut tables[reds]);
            black.finish_class(&mut tables[blacks]);
        }
        progress.inc(1);
    }
    tables
}

/// The positions of one material in which one side is to move. Squares are as their owner sees them.
struct Half {
    material: Material,
    /// Every placing of the mover's kings.
    kings: Vec<SquareSet>,
    other_kings: OtherKings,
    /// For each placing of the mover's kings, the ranks of those that one step makes of it.
    steps: Vec<Vec<usize>>,

    /// The ranks of the mover's men and the other men in the class in hand.
    men_ranks: [u32; 2],
    /// Its cells, in the table's rows. A position counts as drawn until it is shown to be won or lost.
    cells: Grid,
    /// Which of those rows have changed since the other side last tried its steps.
    changed: Vec<bool>,
    /// The other way about, with a row for each placing of the mover's kings. A cell's low bit says that its position
    /// is still open, and its high bit that the move of a man draws it.
    open: Grid,
    /// The placings whose rows still have an open position.
    unsettled: Vec<usize>,
    /// The OR of the rows that some steps lead to.
    reached: Vec<u64>,
}

/// The step of a man, and the class that it leads to, which is an earlier one or, by a crowning, in another material.
struct Advance<'a> {
    to: SquareSet,
    crowns: bool,
    table: &'a [u8],
    first: u64,
}

impl Half {
    fn new(material: Material) -> Half {
        let (kings, other_kings) = (material.placings(1), OtherKings::new(material));
        let steps_of = |&kings: &SquareSet| {
            steps(kings, &Direction::ALL).map(|(from, to)| rank(kings ^ from ^ to).0 as usize).collect()
        };
        let columns = other_kings.columns();
        Half {
            material,
            steps: kings.iter().map(steps_of).collect(),
            men_ranks: [0; 2],
            cells: Grid::new(columns, kings.len()),
            changed: vec![true; columns],
            open: Grid::new(kings.len(), columns),
            unsettled: Vec::new(),
            reached: vec![0; columns.div_ceil(CELLS_A_WORD)],
            kings,
            other_kings,
        }
    }

    /// Settles the positions that have a capture or are won by the move of a man, and opens the rest.
    fn begin_class(&mut self, men: [SquareSet; 2], other_table: &[u8], solved: &Solved) {
        self.men_ranks = men.map(|men| rank(men).0);
        self.cells.clear();
        self.changed.fill(true);
        self.unsettled.clear();
        let advances = self.advances(men[0], other_table, solved);
        // A length that the compiler knows keeps the short rows, which are most, in registers.
        let begin_row = match self.reached.len() {
            1 => Half::begin_row::<1>,
            16 => Half::begin_row::<16>,
            155 => Half::begin_row::<155>,
            _ => Half::begin_row::<1124>,
        };
        let (men, other_men) = (men[0], men[1].flipped());
        for placing in 0..self.kings.len() {
            let kings = self.kings[placing];
            if (kings & (men | other_men)).is_empty() {
                begin_row(self, placing, Board { men, kings, other_men, taken: SquareSet::EMPTY }, &advances, solved);
            }
        }
    }

    fn advances<'a>(&self, men: SquareSet, other_table: &'a [u8], solved: &'a Solved) -> Vec<Advance<'a>> {
        let advance = |(from, to): (SquareSet, SquareSet)| {
            let crowned = to & SquareSet::back_row(Side::Black);
            let (men, crowns) = (rank(men ^ from ^ to ^ crowned), !crowned.is_empty());
            let [_, kings, other_men, other_kings] = self.material.0;
            let material = Material([other_men, other_kings, men.1, kings + u8::from(crowns)]);
            let table = if crowns { solved.cells(material) } else { other_table };
            Advance { to, crowns, table, first: plain::index(material, [self.men_ranks[1], 0, men.0, 0]) }
        };
        steps(men, &Direction::forward(Side::Red)).map(advance).collect()
    }

    fn begin_row<const WORDS: usize>(&mut self, placing: usize, board: Board, advances: &[Advance], solved: &Solved) {
        let (columns, positions) = (self.other_kings.columns(), self.other_kings.clear_of::<WORDS>(board));
        let (mut by_captures, mut by_men) = ([0; WORDS], [0; WORDS]);
        let movers = board.men | board.kings;
        let must_capture = self.other_kings.capture(board, movers, &positions, solved, &mut by_captures);
        for advance in advances.iter().filter(|advance| (advance.to & board.kings).is_empty()) {
            let row = if advance.crowns { rank(board.kings | advance.to).0 as usize } else { placing };
            read_row(advance.table, advance.first + (row * columns) as u64, columns, &mut by_men);
        }
        let open = self.open.row_mut(placing);
        for word in 0..WORDS {
            let reached = by_captures[word] | by_men[word] & !must_capture[word];
            let not_won = positions[word] & LOW_BITS & !(reached >> 1);
            let (lost, quiet) = (not_won & must_capture[word] & !reached, not_won & !must_capture[word]);
            open[word] = quiet | (quiet & reached) << 1;
            let cells = not_won | lost << 1;
            for_each_cell(word, cells, |column, bit| self.cells.toggle(column, placing, (cells >> bit) as u8 & 0b11));
        }
        if is_open(open) {
            self.unsettled.push(placing);
        }
    }

    /// Decides the open positions that a king's step now wins, or that every move now loses. Says whether it found any.
    fn try_steps(&mut self, other: &mut Half) -> bool {
        let mut found = false;
        self.unsettled.retain(|&placing| {
            let steps = &self.steps[placing];
            // Its own row counts so that, in the first round, a side with no step at all is looked at too.
            if !other.changed[placing] && !steps.iter().any(|&step| other.changed[step]) {
                return true;
            }
            self.reached.fill(0);
            for &step in steps {
                self.reached.iter_mut().zip(other.cells.row(step)).for_each(|(reached, cells)| *reached |= cells);
            }
            for (word, (open, reached)) in self.open.row_mut(placing).iter_mut().zip(&self.reached).enumerate() {
                let won = *open & LOW_BITS & reached >> 1;
                let lost = *open & LOW_BITS & !(*open >> 1) & !reached;
                *open ^= won | lost;
                for_each_cell(word, won | lost, |column, bit| {
                    let result = if won >> bit & 1 == 1 { plain::WIN } else { plain::LOSS };
                    self.cells.toggle(column, placing, plain::DRAW ^ result);
                    self.changed[column] = true;
                    found = true;
                });
            }
            is_open(self.open.row(placing))
        });
        other.changed.fill(false);
        found
    }

    fn finish_class(&self, table: &mut [u8]) {
        let first = plain::index(self.material, [self.men_ranks[0], 0, self.men_ranks[1], 0]);
        for row in 0..self.other_kings.columns() {
            write_row(table, first + (row * self.kings.len()) as u64, self.kings.len(), self.cells.row(row));
        }
    }
}

fn is_open(row: &[u64]) -> bool {
    row.iter().any(|open| open & LOW_BITS != 0)
}

/// Each step of one of these pieces that does not land on another of them: where from, and where to.
fn steps(pieces: SquareSet, directions: &[Direction]) -> impl Iterator<Item = (SquareSet, SquareSet)> {
    directions.iter().flat_map(move |&direction| {
        let landings = (pieces.shift(direction) & !pieces).into_iter().map(SquareSet::from);
        landings.map(move |to| (to.shift(direction.opposite()), to))
    })
}
