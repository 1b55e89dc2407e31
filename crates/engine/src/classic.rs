//! Easy, Medium and Hard: plain alpha-beta over a simple evaluation. They share nothing with the full search,
//! so they stay the same opponents however that grows.

use crate::limits::Budget;
use crate::score::WIN;
use crate::{Limits, Report, Score, Stop};
use checkers_rules::{Game, Move, Position, Side, Square, SquareSet};
use std::time::Duration;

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

    /// One of the best moves, at random, from the deepest search that the limits let finish.
    pub fn choose(self, game: &Game, rng: &mut fastrand::Rng, stop: &Stop) -> Option<Report> {
        let position = game.position();
        let mut moves = position.legal_moves();
        // The first of several equal moves is kept, so the shuffle makes a fair choice among them.
        rng.shuffle(&mut moves);
        let mut search = Minimax { level: self, budget: Budget::start(Classic::LIMITS, stop) };
        let (mut depth, mut best) = (0, (evaluate(&position), *moves.first()?));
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
    fn best_of(&mut self, moves: &[Move], position: &Position, quiet_plies: usize, depth: u32) -> (i32, Move) {
        let root = Node { position: *position, quiet_plies, ply: 0 };
        moves.iter().fold((-WIN, moves[0]), |best, &mv| {
            let score = -self.score(root.play(mv), depth, -WIN, -best.0);
            if score > best.0 { (score, mv) } else { best }
        })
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

const MAN: i32 = 100;
const KING: i32 = 140;
const BACK_ROW_GUARD: i32 = 8;
const CENTRE: i32 = 4;
const ROW_ADVANCED: i32 = 2;
/// For each piece off the board, to the side that is ahead.
const TRADED: i32 = 5;
/// For each step between a king of the side that is ahead and its nearest prey.
const DISTANCE: i32 = 3;
/// Squares 10, 11, 14, 15, 18, 19, 22 and 23.
const CENTRE_SQUARES: SquareSet = SquareSet(0x0066_6600);
/// The squares whose row number has each of its three bits set.
const ROW_BITS: [SquareSet; 3] = [SquareSet(0xF0F0_F0F0), SquareSet(0xFF00_FF00), SquareSet(0xFFFF_0000)];

/// The position's worth to the side to move.
fn evaluate(position: &Position) -> i32 {
    worth(position, position.turn()) - worth(position, !position.turn())
}

fn worth(position: &Position, side: Side) -> i32 {
    let count = |squares: SquareSet| squares.len() as i32;
    let material = |side| MAN * count(position.men(side)) + KING * count(position.kings(side));
    let advanced = |rows: SquareSet| count(position.men(side) & if side == Side::Red { rows } else { !rows });
    let rows_advanced = advanced(ROW_BITS[0]) + 2 * advanced(ROW_BITS[1]) + 4 * advanced(ROW_BITS[2]);
    let mut worth =
        material(side) + CENTRE * count(position.pieces(side) & CENTRE_SQUARES) + ROW_ADVANCED * rows_advanced;
    if !position.men(!side).is_empty() {
        worth += BACK_ROW_GUARD * count(position.men(side) & SquareSet::back_row(side));
    }
    if position.pieces(side).len() > position.pieces(!side).len() {
        let to_prey = |king| position.pieces(!side).into_iter().map(|prey| distance(king, prey)).min().unwrap_or(0);
        worth += TRADED * (24 - count(position.occupied()));
        worth -= DISTANCE * position.kings(side).into_iter().map(to_prey).sum::<i32>();
    }
    worth
}

fn distance(a: Square, b: Square) -> i32 {
    a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())).into()
}
