//! Self-play in endings that are surely won, to learn how far off the win is. A label is the winner's chance, which
//! fades toward a draw with each ply that the win still needs.

use super::{Link, Sample, SelfPlay};
use crate::learn::samples;
use checkers_engine::eval::{ENDING_PIECES, Evaluator, Features, Network, SURE, Stage};
use checkers_engine::{Engine, Report, Score};
use checkers_rules::{Game, Position, Side, SquareSet};
use fastrand::Rng;

/// The share of a lead that is left by one more ply to go.
const FADING: f32 = 0.98;
const HINDSIGHT: f32 = 0.7;
/// The shares of a start's men that may be crowned. Kings alone are the hardest to finish with, and rare in samples.
const CROWNED: [f32; 5] = [0.0, 0.0, 0.5, 0.8, 1.0];
/// The careless moves that may turn a start into a sure win.
const TIPPING_PLIES: usize = 20;
/// How often a win by more than one piece is taken up. It is seldom hard.
const EASY_SHARE: f32 = 0.4;
const PLIES: usize = 40;
const STRAYING: f32 = 0.1;
/// A game ends once the winner's score has fallen below this.
const SLIPPED: i32 = 50;

/// The sure wins of one game, with their labels. `finisher` is the network that `engine` is playing with.
pub fn play(engine: &mut Engine, finisher: &Network, starts: &[Position], nodes: u64, rng: Rng) -> Vec<Sample> {
    let mut game = SelfPlay { engine, nodes, rng, samples: Vec::new() };
    let start = starts[game.rng.usize(..starts.len())];
    if let Some(start) = game.sure_win_from(start) {
        game.press(start, &mut Evaluator::new(finisher));
    }
    samples::blend(&mut game.samples, HINDSIGHT, FADING);
    game.samples.retain(|sample| is_sure_win(&sample.position));
    game.samples
}

/// Whether a position is an ending that still has to be brought to the tables.
pub fn is_unfinished(position: &Position) -> bool {
    Stage::of(position) != Stage::SMALLEST && position.occupied().len() <= ENDING_PIECES && position.has_moves()
}

/// Whether the finisher is asked about a position.
fn is_sure_win(position: &Position) -> bool {
    let estimate = || Stage::estimate(Stage::of(position).network(), position).value();
    is_unfinished(position) && position.jumpers().is_empty() && estimate().abs() >= SURE
}

impl SelfPlay<'_> {
    fn sure_win_from(&mut self, start: Position) -> Option<Position> {
        let mut position = self.crown_some(start);
        for _ in 0..TIPPING_PLIES {
            if is_sure_win(&position) {
                let [red, black] = Side::ALL.map(|side| position.pieces(side).len());
                return (red.abs_diff(black) <= 1 || self.rng.f32() < EASY_SHARE).then_some(position);
            }
            position = position.play(self.careless_move(&position)?);
        }
        None
    }

    fn crown_some(&mut self, position: Position) -> Position {
        let share = CROWNED[self.rng.usize(..CROWNED.len())];
        let crowned = position.occupied().into_iter().filter(|_| self.rng.f32() < share);
        let kings = position.kings(Side::Red) | position.kings(Side::Black);
        let kings = crowned.fold(kings, |kings, square| kings | SquareSet::from(square));
        Position::new(position.pieces(Side::Red), position.pieces(Side::Black), kings, position.turn())
            .expect("a king may stand anywhere")
    }

    /// Each move is searched with no history, so a winner who goes round in circles sees those labels fade.
    fn press(&mut self, mut position: Position, finisher: &mut Evaluator) {
        for _ in 0..PLIES {
            if !is_unfinished(&position) {
                return;
            }
            let report = self.search(&Game::new(position));
            let stray = if self.rng.f32() < STRAYING { self.careless_move(&position) } else { None };
            let link = if stray.is_some() { Link::Broken } else { Link::BestPlay };
            self.keep(position, faded_chance(position, &report, finisher), link);
            if report.score.value().abs() < SLIPPED {
                return;
            }
            position = position.play(stray.unwrap_or(report.best_move()));
        }
    }
}

/// The mover's chance at the end of the search's line, faded by the line's length.
fn faded_chance(mut position: Position, report: &Report, finisher: &mut Evaluator) -> f32 {
    let score = report.score.value();
    if score.abs() < SURE {
        return 0.5;
    }
    let winner = if score > 0 { position.turn() } else { !position.turn() };
    let mut lead = 0.5;
    for &mv in &report.pv {
        position = position.play(mv);
        lead *= FADING;
        if !is_unfinished(&position) {
            break;
        }
    }
    let is_proved = report.score.is_win() || report.score.is_loss();
    if is_unfinished(&position) && !is_proved {
        let estimate = finisher.evaluate(&position, Features::for_any_ending);
        let for_winner = if position.turn() == winner { estimate } else { -estimate };
        lead *= 2.0 * Score::new(for_winner.max(0)).training_chance() - 1.0;
    }
    if score > 0 { 0.5 + lead } else { 0.5 - lead }
}

#[cfg(test)]
mod tests {
    use super::*;
    use checkers_engine::{Limits, Stop};

    fn label(fen: &str) -> f32 {
        let position = fen.parse().unwrap();
        let lines = Engine::new().analyse(&Game::new(position), 1, Limits::depth(4), &Stop::new(), &mut |_| {});
        faded_chance(position, &lines[0], &mut Evaluator::new(Stage::FINISHER.network()))
    }

    #[test]
    fn a_win_counts_for_less_the_further_off_it_is_and_a_level_ending_for_nothing() {
        let (at_once, far) = (label("B:WK18,K28,K32:BK1,K2,K3,K14"), label("B:WK27,K28,K32:BK1,K2,K3,K4"));
        assert_eq!(at_once, 0.5 + 0.5 * FADING);
        assert!((0.55..0.9).contains(&far), "{far}");
        assert!((0.1..0.45).contains(&label("W:WK27,K28,K32:BK1,K2,K3,K4")));
        assert_eq!(label("B:WK29,K30,K31,K32:BK1,K2,K3,K4"), 0.5);
    }
}
