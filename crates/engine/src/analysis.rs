//! What the app and the coach ask beyond a move: several lines, one move's worth, and decisions on draws. Internal.

use crate::search::Task;
use crate::{Engine, Level, Limits, Report, Score, Stop};
use checkers_rules::{Game, Move, Side};

/// A quarter of a man: with less, a side does not count as ahead.
const AHEAD: i32 = 25;
/// A few milliseconds' work.
const DRAW_DECISION: Limits = Limits::nodes(30_000);

#[doc(hidden)]
impl Engine {
    /// The best `lines` moves, best first, each with its own score and line. It searches even an only move, and
    /// never uses the book. The answer is empty only if there is no legal move.
    pub fn analyse(
        &mut self,
        game: &Game,
        lines: usize,
        limits: Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&[Report]),
    ) -> Vec<Report> {
        self.run(Task { game, moves: &game.position().legal_moves(), lines }, limits, stop, progress)
    }

    /// The worth of one move to the side that plays it, with a line that starts with it, unless it is illegal.
    pub fn analyse_move(&mut self, game: &Game, mv: Move, limits: Limits, stop: &Stop) -> Option<Report> {
        self.analyse_among(game, &[mv], limits, stop)
    }

    /// The best of some moves, unless none of them is legal.
    pub fn analyse_among(&mut self, game: &Game, among: &[Move], limits: Limits, stop: &Stop) -> Option<Report> {
        let mut moves = game.position().legal_moves();
        moves.retain(|legal| among.contains(&legal));
        self.run(Task { game, moves: &moves, lines: 1 }, limits, stop, &mut |_| {}).pop()
    }

    /// Whether the computer, playing `side`, takes a draw: it does unless it is ahead. Either side may be to move.
    pub fn accepts_draw(&mut self, game: &Game, side: Side) -> bool {
        // Without the history, or a side that is ahead could count the very repetition in question as its fate.
        let position = game.position();
        let best = self.analyse(&Game::new(position), 1, DRAW_DECISION, &Stop::new(), &mut |_| {}).pop();
        let score = best.map_or(-Score::win_in(0), |report| report.score);
        (if side == position.turn() { score } else { -score }).value() < AHEAD
    }

    /// Whether a level, playing `side`, claims a draw by repetition now. Expert and Master do unless they are ahead.
    pub fn claims_draw(&mut self, game: &Game, side: Side, level: Level) -> bool {
        level >= Level::Expert && game.can_claim_draw() && self.accepts_draw(game, side)
    }
}
