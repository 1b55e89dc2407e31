//! The search below the root: principal-variation search, then quiescence.

use super::hash::{self, Bound, Entry, HashTable, NO_MOVE};
use super::order::History;
use super::path::Path;
use crate::eval::Evaluator;
use crate::limits::Budget;
use crate::score::{PROVED_WIN, WIN};
use checkers_rules::{Game, Move, Position};

pub(super) const MAX_PLY: usize = 128;

/// One thread's search.
pub(super) struct Tree<'a> {
    pub budget: Budget<'a>,
    hash: &'a HashTable,
    evaluator: Evaluator,
    history: History,
    path: Path,
    /// The best line from each ply.
    lines: Vec<Vec<Move>>,
}

impl<'a> Tree<'a> {
    pub fn new(game: &Game, hash: &'a HashTable, budget: Budget<'a>) -> Tree<'a> {
        let lines = vec![Vec::new(); MAX_PLY + 1];
        Tree { budget, hash, evaluator: Evaluator::default(), history: History::new(), path: Path::new(game), lines }
    }

    pub fn estimate(&mut self, position: &Position) -> i32 {
        self.evaluator.evaluate(position)
    }

    /// The score of the root's move that is tried after `tried` others.
    pub fn root_move(&mut self, root: &Position, mv: Move, tried: usize, depth: i32, alpha: i32, beta: i32) -> i32 {
        let next = self.path.push(root, mv);
        let mut score = alpha + 1;
        if tried > 0 {
            score = -self.search::<false>(&next, 1, depth - 1, -alpha - 1, -alpha);
        }
        if score > alpha {
            score = -self.search::<true>(&next, 1, depth - 1, -beta, -alpha);
        }
        self.path.pop();
        score
    }

    /// The line behind the root move that has just raised alpha.
    pub fn line_from(&self, mv: Move) -> Vec<Move> {
        std::iter::once(mv).chain(self.lines[1].iter().copied()).collect()
    }

    fn search<const PV: bool>(
        &mut self,
        position: &Position,
        ply: usize,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        self.budget.count_node();
        if PV {
            self.lines[ply].clear();
        }
        if self.path.is_draw(position) {
            return 0;
        }
        let moves = position.legal_moves();
        if moves.is_empty() {
            return ply as i32 - WIN;
        }
        let capturing = moves[0].is_capture();
        if ply >= MAX_PLY || !capturing && (depth < 0 || depth == 0 && position.passed().jumpers().is_empty()) {
            return self.estimate(position);
        }
        let key = hash::key(position);
        let entry = self.hash.get(key, ply);
        if let Some(entry) =
            entry.filter(|entry| !PV && depth > 0 && entry.depth >= depth && entry.settles(alpha, beta))
        {
            return entry.score;
        }
        if !PV && !capturing && depth >= 3 && beta.abs() < PROVED_WIN {
            let margin = 10 * depth;
            let score = self.search::<false>(position, ply, depth * 2 / 5, beta + margin - 1, beta + margin);
            if score >= beta + margin {
                return if score >= PROVED_WIN { score } else { score - margin };
            }
        }
        let hinted = entry.map_or(NO_MOVE, |entry| entry.best);
        let mut order = [0; 68];
        for (index, &mv) in moves.iter().enumerate() {
            order[index] = if index == hinted { 1 << 20 } else { self.history.rank(position, mv) } << 8 | index as i32;
        }
        let order = &mut order[..moves.len()];
        order.sort_unstable_by_key(|&rank| -rank);
        let (mut best, mut best_index, mut bound) = (-WIN, hinted, Bound::Upper);
        for (tried, index) in order.iter().map(|rank| (rank & 255) as usize).enumerate() {
            let mv = moves[index];
            let next = self.path.push(position, mv);
            let next_depth = if capturing && moves.len() == 1 { depth } else { depth - 1 };
            let reduction = i32::from(!capturing && depth >= 2 && tried >= if PV { 3 } else { 1 });
            let mut score = alpha + 1;
            if reduction > 0 {
                score = -self.search::<false>(&next, ply + 1, next_depth - reduction, -alpha - 1, -alpha);
            }
            if score > alpha && (!PV || tried > 0) {
                score = -self.search::<false>(&next, ply + 1, next_depth, -alpha - 1, -alpha);
            }
            if PV && score > alpha {
                score = -self.search::<true>(&next, ply + 1, next_depth, -beta, -alpha);
            }
            self.path.pop();
            if self.budget.is_spent() {
                return 0;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_index, bound) = (score, index, Bound::Exact);
                if PV {
                    let (line, rest) = self.lines[ply..].split_at_mut(1);
                    line[0].clear();
                    line[0].push(mv);
                    line[0].extend_from_slice(&rest[0]);
                }
                if score >= beta {
                    bound = Bound::Lower;
                    if !capturing {
                        let bonus = (depth.max(0) * 64 + 32).min(1024);
                        self.history.reward(position, mv, bonus);
                        for rank in &order[..tried] {
                            self.history.reward(position, moves[(rank & 255) as usize], -bonus);
                        }
                    }
                    break;
                }
            }
        }
        if depth > 0 {
            self.hash.put(key, ply, Entry { score: best, depth, bound, best: best_index });
        }
        best
    }
}
