//! The search below the root: principal-variation search, with its pruning and reductions.

use super::hash::{self, Bound, Entry, HashTable, NO_MOVE};
use super::lines::Lines;
use super::margins::{self, Omens};
use super::order::Picker;
use super::path::Path;
use super::probe::refined;
use super::promise::is_forcing;
use super::{Knowledge, ThreadMemory};
use crate::eval::Evaluator;
use crate::limits::Budget;
use crate::score::{PROVED_WIN, WIN};
use crate::tables::Tables;
use checkers_rules::{Game, Move, MoveList, Position};

pub(super) const MAX_PLY: usize = 128;

/// One thread's search.
pub(super) struct Tree<'a> {
    pub budget: Budget<'a>,
    pub general: Evaluator<'a>,
    pub stages: Vec<Evaluator<'a>>,
    pub lines: Lines,
    pub tables: &'a Tables,
    /// The pieces on the board at the root.
    pub root_pieces: u32,
    hash: &'a HashTable,
    pub memory: &'a mut ThreadMemory,
    pub path: Path,
}

/// A position in the tree.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub position: Position,
    pub previous: Move,
    ply: usize,
}

impl<'a> Tree<'a> {
    pub fn new(game: &Game, knowledge: Knowledge<'a>, memory: &'a mut ThreadMemory, budget: Budget<'a>) -> Tree<'a> {
        Tree {
            budget,
            general: Evaluator::new(knowledge.general),
            stages: knowledge.stages.iter().map(|network| Evaluator::new(network)).collect(),
            lines: Lines::new(),
            tables: knowledge.tables,
            root_pieces: game.position().occupied().len(),
            hash: knowledge.hash,
            memory,
            path: Path::new(game),
        }
    }

    /// The score of the root's move that is tried after `tried` others.
    pub fn root_move(&mut self, root: &Position, mv: Move, tried: usize, depth: i32, alpha: i32, beta: i32) -> i32 {
        let next = Node { position: self.path.push(root, mv), previous: mv, ply: 1 };
        let reducible = !mv.is_capture() && margins::may_reduce(true, depth, tried);
        let reduction = if reducible { margins::reduction(true, depth, tried, &Omens::default()) } else { 0 };
        let score = self.try_move::<true>(&next, tried, depth - 1, reduction, alpha, beta);
        self.path.pop();
        score
    }

    /// A move after the first is expected to be worse, so it gets the cheapest search that can show that.
    #[inline(always)]
    fn try_move<const PV: bool>(
        &mut self,
        next: &Node,
        tried: usize,
        depth: i32,
        reduction: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let mut score = alpha + 1;
        if reduction > 0 {
            score = -self.visit::<false>(next, depth - reduction, -alpha - 1, -alpha);
        }
        if score > alpha && (!PV || tried > 0) {
            score = -self.visit::<false>(next, depth, -alpha - 1, -alpha);
        }
        if PV && score > alpha {
            score = -self.visit::<true>(next, depth, -beta, -alpha);
        }
        score
    }

    #[inline(always)]
    fn visit<const PV: bool>(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        if self.path.is_draw(&node.position) {
            self.lines.clear(node.ply);
            0
        } else if depth <= 0 || node.ply >= MAX_PLY {
            self.quiesce::<PV>(&node.position, node.ply, true, alpha, beta)
        } else {
            self.search::<PV>(node, depth, alpha, beta)
        }
    }

    fn search<const PV: bool>(&mut self, node: &Node, mut depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let Node { position, previous, ply } = node;
        let (previous, ply) = (*previous, *ply);
        let key = hash::key(position);
        // Most captures are forced, and need neither.
        if position.jumpers().is_empty() {
            self.memory.estimates.prefetch(position);
            self.hash.prefetch(key);
        }
        self.budget.count_node();
        if PV {
            self.lines.clear(ply);
        }
        let mut moves = MoveList::new();
        position.write_legal_moves(&mut moves);
        let can_capture = match moves[..] {
            [] => return ply as i32 - WIN,
            // A forced capture is no decision, so it costs no depth and earns no entry.
            [mv] if mv.is_capture() => {
                let next = Node { position: self.path.push(position, mv), previous: mv, ply: ply + 1 };
                let score = -self.visit::<PV>(&next, depth, -beta, -alpha);
                self.path.pop();
                if PV {
                    self.lines.extend(ply, mv);
                }
                return score;
            }
            [mv, ..] => mv.is_capture(),
        };

        let known = self.probe(position, ply);
        let settled = known.is_some_and(|known| self.needs_no_search(position, known, beta));
        if let Some(score) = known.filter(|_| !PV && settled) {
            return score;
        }

        // Before the hash table is read, so that the two waits overlap.
        let estimate = (!PV && !can_capture && beta.abs() < PROVED_WIN).then(|| self.estimate(position));
        let entry = self.hash.get(key, ply);
        if let Some(entry) = entry.filter(|entry| !PV && entry.depth >= depth && entry.settles(alpha, beta)) {
            return entry.score;
        }
        if let Some(score) = estimate.and_then(|estimate| self.prune(node, depth, beta, estimate, entry)) {
            return score;
        }
        let hinted = entry.map_or(NO_MOVE, |entry| entry.best);
        let futile = estimate.is_some_and(|estimate| margins::is_futile(depth, alpha - estimate))
            && position.passed().jumpers().is_empty();
        // A position that no earlier depth has met is probably off the main line.
        if depth >= 4 && entry.is_none() {
            depth -= 1;
        }

        if depth >= 2 {
            moves.iter().for_each(|&mv| self.memory.estimates.prefetch(&position.play(mv)));
        }
        let mut picker = Picker::new(hinted);
        let (mut best, mut best_place, mut bound, mut tried) = (-WIN, hinted, Bound::Upper, 0);
        while let Some(place) = picker.next(&moves, |mv| self.rank(node, depth, mv)) {
            let mv = moves[place];
            // Far behind with few plies left, only a move that brings on a capture can change anything.
            if futile && best > -PROVED_WIN && !is_forcing(&position.play(mv)) {
                continue;
            }
            let next = Node { position: self.path.push(position, mv), previous: mv, ply: ply + 1 };
            self.memory.estimates.prefetch(&next.position);
            let reduction = if !mv.is_capture() && margins::may_reduce(PV, depth, tried) {
                margins::reduction(PV, depth, tried, &self.omens(node, &next, estimate, alpha))
            } else {
                0
            };
            let score = self.try_move::<PV>(&next, tried, depth - 1, reduction, alpha, beta);
            self.path.pop();
            if self.budget.is_spent() {
                return 0;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_place, bound) = (score, place, Bound::Exact);
                if PV {
                    self.lines.extend(ply, mv);
                }
                if score >= beta {
                    bound = Bound::Lower;
                    break;
                }
            }
            tried += 1;
        }
        if bound == Bound::Lower && !moves[best_place].is_capture() {
            let bonus = (depth * 64).min(768);
            self.memory.history.reward(position, previous, moves[best_place], bonus);
            for step in picker.failed().map(|place| moves[place]).filter(|mv| !mv.is_capture()) {
                self.memory.history.reward(position, previous, step, -bonus);
            }
        }
        self.hash.put(key, ply, Entry { score: best, depth, bound, best: best_place });
        // The main line is searched even when its score is known, so that it can be shown.
        known.map_or(best, |known| refined(known, settled, best))
    }

    /// A score for a side so far ahead of beta that its moves need no full search.
    #[inline(always)]
    fn prune(&mut self, node: &Node, depth: i32, beta: i32, estimate: i32, entry: Option<Entry>) -> Option<i32> {
        // A lead under threat may be the bait of a shot, which the estimate cannot see.
        if estimate >= beta + margins::safe_lead(depth)
            && entry.is_none_or(|entry| entry.score >= beta)
            && node.position.passed().jumpers().is_empty()
        {
            return Some((estimate + beta) / 2);
        }
        let (shallow, margin) = margins::confirmation(depth)?;
        let raised = beta + margin;
        if estimate < beta || entry.is_some_and(|entry| entry.score < raised && entry.bound != Bound::Lower) {
            return None;
        }
        let score = self.search::<false>(node, shallow, raised - 1, raised);
        (score >= raised).then_some(if score >= PROVED_WIN { score } else { score - margin })
    }
}
