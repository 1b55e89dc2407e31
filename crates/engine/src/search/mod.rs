//! The full search. This file deepens it at the root and runs its threads; `tree` searches below the root.

mod cache;
mod estimates;
mod hash;
mod lines;
mod margins;
mod order;
mod path;
mod probe;
mod promise;
mod quiescence;
mod tree;

pub(crate) use hash::HashTable;

use crate::eval::Network;
use crate::limits::Budget;
use crate::score::{PROVED_WIN, WIN};
use crate::tables::{Tables, Verdict};
use crate::{Limits, Report, Score, Stop};
use checkers_rules::{Game, Move, Position};
use estimates::Estimates;
use order::History;
use std::cmp::Reverse;
use std::sync::Arc;
use tree::Tree;

const MAX_DEPTH: u32 = 100;

/// What to search: the best `lines` among some of the legal moves.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub game: &'a Game,
    pub moves: &'a [Move],
    pub lines: usize,
}

/// What every thread of a search consults.
#[derive(Clone, Copy)]
pub(crate) struct Knowledge<'a> {
    pub hash: &'a HashTable,
    pub general: &'a Network,
    /// One for each stage. While there are none, the general network judges every position.
    pub stages: &'a [Arc<Network>],
    pub tables: &'a Tables,
}

/// What one thread keeps to itself from search to search.
pub(crate) struct ThreadMemory {
    history: Box<History>,
    estimates: Estimates,
}

impl ThreadMemory {
    pub fn new() -> ThreadMemory {
        ThreadMemory { history: History::new(), estimates: Estimates::new() }
    }

    pub fn clear(&mut self) {
        self.history = History::new();
        self.estimates.clear();
    }
}

/// The best lines, best first. Extra threads search the same tree and help only by filling the hash table.
pub(crate) fn run(
    task: Task,
    knowledge: Knowledge,
    memory: &mut ThreadMemory,
    budget: Budget,
    threads: usize,
    progress: &mut dyn FnMut(&[Report]),
) -> Vec<Report> {
    if task.moves.is_empty() {
        return Vec::new();
    }
    let finished = Stop::new();
    // With the same clock, because on a crowded machine the main thread may be the last to get a turn.
    let helper_limits = Limits { depth: None, ..budget.limits() };
    std::thread::scope(|scope| {
        let spawn = |number: usize| {
            let budget = Budget::start(helper_limits, &finished);
            let help = move || {
                Root::new(task, knowledge, &mut ThreadMemory::new(), budget).deepen(1 + number % 2, &mut |_| {})
            };
            std::thread::Builder::new().spawn_scoped(scope, help).ok()
        };
        let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut lines = {
            let _stop_helpers = StopOnDrop(&finished);
            Root::new(task, knowledge, memory, budget).deepen(1, progress)
        };
        let helped: u64 = helpers.into_iter().filter_map(|helper| helper.join().ok()).map(|lines| lines[0].nodes).sum();
        lines.iter_mut().for_each(|line| line.nodes += helped);
        lines
    })
}

/// Ends the helpers even if the caller's `progress` panics.
struct StopOnDrop<'a>(&'a Stop);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// A move at the root, with what the last search to prefer it found.
struct Line {
    score: i32,
    depth: u32,
    pv: Vec<Move>,
}

struct Root<'a> {
    tree: Tree<'a>,
    position: Position,
    /// One for each move, best first.
    lines: Vec<Line>,
    wanted: usize,
}

impl<'a> Root<'a> {
    fn new(task: Task, knowledge: Knowledge<'a>, memory: &'a mut ThreadMemory, budget: Budget<'a>) -> Root<'a> {
        let (position, mut tree) = (task.game.position(), Tree::new(task.game, knowledge, memory, budget));
        let line = |&mv: &Move| Line { score: -tree.estimate(&position.play(mv)), depth: 0, pv: vec![mv] };
        let mut lines: Vec<Line> = task.moves.iter().map(line).collect();
        lines.sort_by_key(|line| Reverse(line.score));
        Root { tree, position, wanted: task.lines.clamp(1, lines.len()), lines }
    }

    fn deepen(mut self, stride: usize, progress: &mut dyn FnMut(&[Report])) -> Vec<Report> {
        let last = self.tree.budget.limits().depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        for depth in (1..=last).step_by(stride) {
            (0..self.wanted).for_each(|rank| self.find_line(rank, depth));
            self.lines[..self.wanted].sort_by_key(|line| Reverse(line.score));
            if self.tree.budget.is_spent() {
                break;
            }
            progress(&self.reports());
            self.tree.budget.check();
            // Reductions can hide a shorter win, so look well past the end before trusting its distance.
            let ended = |line: &Line| Score(line.score).plies_to_end().is_some_and(|plies| 2 * plies + 4 <= depth);
            if self.lines[..self.wanted].iter().all(ended) {
                break;
            }
        }
        self.reports()
    }

    /// Brings the best of the moves from `rank` on to that rank, widening a narrow window until its score fits.
    fn find_line(&mut self, rank: usize, depth: u32) {
        let expected = self.lines[rank].score;
        let mut margin = if depth < 4 || expected.abs() >= PROVED_WIN { 2 * WIN } else { margins::ASPIRATION };
        let (mut alpha, mut beta) = (expected - margin, expected + margin);
        while !self.tree.budget.is_spent() {
            let score = self.search_moves(rank, depth, alpha.max(-WIN), beta.min(WIN));
            margin = if score.abs() >= PROVED_WIN { 2 * WIN } else { 2 * margin };
            if score <= alpha {
                alpha = score - margin;
            } else if score >= beta {
                beta = score + margin;
            } else {
                break;
            }
        }
    }

    /// A move that proves better takes the rank at once, so an unfinished depth still counts for something.
    fn search_moves(&mut self, rank: usize, depth: u32, mut alpha: i32, beta: i32) -> i32 {
        let mut best = -WIN;
        for index in rank..self.lines.len() {
            let mv = self.lines[index].pv[0];
            let score = self.tree.root_move(&self.position, mv, index - rank, depth as i32, alpha, beta);
            if self.tree.budget.is_spent() {
                break;
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                self.lines[index] = Line { score, depth, pv: self.tree.lines.root(mv) };
                self.lines[rank..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        best
    }

    fn reports(&self) -> Vec<Report> {
        let (nodes, time) = (self.tree.budget.nodes(), self.tree.budget.elapsed());
        let report = |line: &Line| {
            let proved_draw =
                line.score == 0 && self.tree.tables.probe_move(&self.position, line.pv[0]) == Some(Verdict::Draw);
            Report { depth: line.depth, score: Score(line.score), nodes, time, pv: line.pv.clone(), proved_draw }
        };
        self.lines[..self.wanted].iter().map(report).collect()
    }
}
