//! Easy, Medium and Hard: plain alpha-beta over a simple evaluation. They take nothing from the full search,
//! so they stay the same opponents however that grows.

mod worth;

pub(crate) use worth::evaluate;

use crate::limits::Budget;
use crate::score::WIN;
use crate::{Limits, Report, Score, Stop};
use checkers_rules::{Game, Move, Position};
use std::time::Duration;

/// The opening lasts this long, while this many pieces are left.
const OPENING_PLIES: usize = 8;
const OPENING_PIECES: u32 = 18;
/// The most that a whim adds to a move: more than its position is likely to, and far less than a man.
const WHIM: i32 = 40;
/// What a move loses for each time that its position has stood before.
const REPEATED: i32 = 20;

/// How one of the classic levels looks ahead.
#[derive(Clone, Copy)]
pub(crate) struct Classic {
    depth: u32,
    plays_out_captures: bool,
}

impl Classic {
    pub const EASY: Classic = Classic { depth: 1, plays_out_captures: false };
    pub const MEDIUM: Classic = Classic { depth: 3, plays_out_captures: true };
    pub const HARD: Classic = Classic { depth: 6, plays_out_captures: true };

    const LIMITS: Limits = Limits::nodes(200_000).with_time(Duration::from_secs(1));

    /// A level between the named ones. At depth 0 it moves at random.
    pub const fn seeing(depth: u32) -> Classic {
        Classic { depth, plays_out_captures: true }
    }

    /// What a move gains or loses apart from its score: a whim in the opening, so that games differ, and a dislike of
    /// going round in circles when ahead.
    fn leaning(self, game: &Game, mv: Move, rng: &mut fastrand::Rng) -> i32 {
        let (position, side) = (game.position(), game.position().turn());
        if !self.plays_out_captures {
            0
        } else if game.moves().len() < OPENING_PLIES && position.occupied().len() >= OPENING_PIECES {
            rng.i32(0..=WHIM)
        } else if position.pieces(side).len() > position.pieces(!side).len() {
            let next = position.play(mv);
            -REPEATED * game.positions().iter().filter(|&&earlier| earlier == next).count() as i32
        } else {
            0
        }
    }

    /// One of the best moves, at random, from the deepest search that the limits let finish.
    pub fn choose(self, game: &Game, rng: &mut fastrand::Rng, stop: &Stop) -> Option<Report> {
        let position = game.position();
        let mut moves = position.legal_moves();
        // The first of several equal moves is kept, so the shuffle makes a fair choice among them.
        rng.shuffle(&mut moves);
        let moves: Vec<(Move, i32)> = moves.iter().map(|&mv| (mv, self.leaning(game, mv, rng))).collect();
        let mut search = Minimax { level: self, budget: Budget::start(Classic::LIMITS, stop) };
        let (mut depth, mut best) = (0, (evaluate(&position), moves.first()?.0));
        while depth < self.depth {
            let found = search.best_of(&moves, &position, game.quiet_plies(), depth + 1);
            if search.budget.is_spent() {
                break;
            }
            (depth, best) = (depth + 1, found);
        }
        let (nodes, time) = (search.budget.nodes(), search.budget.elapsed());
        Some(Report { depth, nodes, time, ..Report::unsearched(best.1, Score(best.0)) })
    }
}

struct Minimax<'a> {
    level: Classic,
    budget: Budget<'a>,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    quiet_plies: usize,
    ply: u32,
}

impl Node {
    fn play(self, mv: Move) -> Node {
        let quiet_plies = if self.position.is_irreversible(mv) { 0 } else { self.quiet_plies + 1 };
        Node { position: self.position.play(mv), quiet_plies, ply: self.ply + 1 }
    }
}

impl Minimax<'_> {
    fn best_of(&mut self, moves: &[(Move, i32)], position: &Position, quiet_plies: usize, depth: u32) -> (i32, Move) {
        let root = Node { position: *position, quiet_plies, ply: 0 };
        let (mut best, mut to_beat) = ((-WIN, moves[0].0), -2 * WIN);
        for &(mv, leaning) in moves {
            let score = -self.score(root.play(mv), depth, -WIN, leaning - to_beat);
            if score + leaning > to_beat {
                (best, to_beat) = ((score, mv), score + leaning);
            }
        }
        best
    }

    fn score(&mut self, node: Node, depth: u32, mut alpha: i32, beta: i32) -> i32 {
        self.budget.count_node();
        let mut moves = node.position.legal_moves();
        if moves.is_empty() {
            return node.ply as i32 - WIN;
        }
        if node.quiet_plies >= Game::DRAW_PLIES || self.budget.is_spent() {
            return 0;
        }
        if node.ply >= depth {
            if node.position.jumpers().is_empty() || !self.level.plays_out_captures {
                return evaluate(&node.position);
            }
            // Where captures are optional, a side with a step to play need take none.
            if moves.iter().any(|mv| !mv.is_capture()) {
                alpha = alpha.max(evaluate(&node.position));
                moves.retain(|mv| mv.is_capture() && alpha < beta);
            }
        }
        for mv in &moves {
            alpha = alpha.max(-self.score(node.play(mv), depth, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
}
