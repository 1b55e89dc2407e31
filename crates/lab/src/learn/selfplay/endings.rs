//! Self-play that labels an ending by playing it out. A short search underrates a long win and overrates a lead that
//! leads nowhere, so each game goes on to the tables or to a draw, and training lets that result flow far back.

use super::{DECIDED, LEVEL, LOPSIDED, Link, PATIENCE, Sample, SelfPlay, lead};
use checkers_engine::eval::Stage;
use checkers_engine::tables::Verdict;
use checkers_rules::{Game, Move, Outcome, Position};
use fastrand::Rng;
use std::collections::HashSet;

/// How often a level or lopsided ending is taken up. Most of them teach little.
const DULL_SHARE: f32 = 0.2;
/// A game this near to 0.5 looks dead.
const DEAD: f32 = 0.035;
/// A game that looks dead or decided for so many plies is not played on.
const SETTLED_PLIES: usize = 6;
/// How often a position also lends a sample of a random move, such as a search meets.
const BRANCHING: f32 = 0.5;
/// The plies that are walked in the tables, whose true results cost no search.
const TABLE_PLIES: usize = 12;
/// The share of those walks that the network leads.
const LED_WALKS: f32 = 0.2;
/// The random plies from a start that is not played out.
const ROAMING_PLIES: usize = 14;

/// The quiet endings of at most so many pieces among some samples, each once.
pub(super) fn starts(samples: Vec<Sample>, pieces: u32, rng: &mut Rng) -> Vec<Position> {
    let mut seen = HashSet::new();
    let is_start = |Sample { position, chance, .. }: &Sample| {
        let is_quiet = !position.must_capture() && position.has_moves();
        let is_open = (LEVEL..LOPSIDED).contains(&(chance - 0.5).abs());
        position.occupied().len() <= pieces && is_quiet && (is_open || rng.f32() < DULL_SHARE) && seen.insert(*position)
    };
    samples.into_iter().filter(is_start).map(|sample| sample.position).collect()
}

impl SelfPlay<'_> {
    pub(super) fn play_ending(mut self, starts: &[Position]) -> Vec<Sample> {
        let start = starts[self.rng.usize(..starts.len())];
        for position in self.play_out(start) {
            if self.rng.f32() < BRANCHING {
                self.branch_from(position);
            }
        }
        self.finish()
    }

    /// Samples what a search meets on its way. A network that saw only close positions would take a blunder for a draw.
    pub(super) fn roam(mut self, starts: &[Position]) -> Vec<Sample> {
        let mut position = starts[self.rng.usize(..starts.len())];
        self.label(position);
        for _ in 0..ROAMING_PLIES {
            let Some(mv) = self.careless_move(&position) else { break };
            position = position.play(mv);
            if !position.must_capture() && position.occupied().len() <= self.engine.tables().max_pieces() {
                self.label(position);
            }
        }
        self.finish()
    }

    /// Keeps the game's positions with their scores and, last, its result. Returns those that were searched.
    fn play_out(&mut self, start: Position) -> Vec<Position> {
        let (mut game, mut line, mut settled_for) = (Game::new(start), Vec::new(), 0);
        let result = loop {
            let drawn = game.outcome() == Some(Outcome::Draw) || game.can_claim_draw();
            if let Some(chance) = self.exact(&game.position()).or(drawn.then_some(0.5)) {
                break chance;
            }
            if let [only] = game.position().legal_moves()[..] {
                game.play(only).expect("it is legal");
                continue;
            }
            let report = self.search(&game);
            settled_for = if (DEAD..DECIDED).contains(&lead(&report)) { 0 } else { settled_for + 1 };
            if settled_for > SETTLED_PLIES || report.score.is_win() {
                break report.score.training_chance();
            }
            // Late in the count a draw says more about the count, which the network does not see, than the position.
            if game.quiet_plies() < PATIENCE {
                self.keep(game.position(), report.score.training_chance(), Link::BestPlay);
                line.push(game.position());
            }
            game.play(report.best_move()).expect("the engine plays legal moves");
        };
        self.keep(game.position(), result, Link::Broken);
        self.walk_in_tables(game.position());
        line
    }

    /// Samples where a random move leads, once its captures are over.
    fn branch_from(&mut self, mut position: Position) {
        loop {
            let Some(mv) = self.rng.choice(position.legal_moves().to_vec()) else { return };
            position = position.play(mv);
            if !position.must_capture() {
                break;
            }
        }
        self.label(position);
    }

    /// Samples a position by itself, with its true result if the tables have it.
    fn label(&mut self, position: Position) {
        let exact = self.exact(&position);
        let chance = exact.unwrap_or_else(|| self.search(&Game::new(position)).score.training_chance());
        self.keep(position, chance, Link::Broken);
    }

    /// Plays on without a capture, by moves that keep the result. Another move is sampled beside each, so the samples
    /// lie on both sides of the line between a win and a draw. Some walks follow the network, and so find the drawn
    /// positions that it takes for wins, as a search would.
    fn walk_in_tables(&mut self, mut position: Position) {
        let is_led = self.rng.f32() < LED_WALKS;
        for _ in 0..TABLE_PLIES {
            let tables = self.engine.tables().clone();
            let Some(result) = tables.probe(&position).map(Verdict::sign) else { return };
            let mut steps = position.legal_moves().to_vec();
            steps.retain(|&mv| !position.play(mv).must_capture());
            let keeps = |mv: &Move| tables.probe_move(&position, *mv).map(Verdict::sign) == Some(result);
            let (sound, slips): (Vec<Move>, Vec<Move>) = steps.into_iter().partition(keeps);
            let sound = if is_led { self.favourite(&position, sound) } else { self.rng.choice(sound) };
            let slip = self.rng.choice(slips);
            for next in [sound, slip].into_iter().flatten().map(|mv| position.play(mv)) {
                if let Some(chance) = self.exact(&next) {
                    self.keep(next, chance, Link::Broken);
                }
            }
            let Some(mv) = sound else { return };
            position = position.play(mv);
        }
    }

    /// The step that the network likes best, give or take enough that a walk does not go round in circles.
    fn favourite(&mut self, position: &Position, steps: Vec<Move>) -> Option<Move> {
        let network = Stage::of(position).network();
        steps.into_iter().min_by_key(|&mv| Stage::estimate(network, &position.play(mv)).value() + self.rng.i32(0..12))
    }
}

#[cfg(test)]
mod tests {
    use super::super::samples;
    use super::*;
    use checkers_engine::Engine;
    use checkers_rules::Side;

    fn new_game(engine: &mut Engine, seed: u64) -> SelfPlay<'_> {
        SelfPlay { engine, nodes: 1000, rng: Rng::with_seed(seed), samples: Vec::new() }
    }

    #[test]
    fn a_win_reaches_every_label_from_each_movers_seat() {
        let mut engine = Engine::new();
        let mut game = new_game(&mut engine, 1);
        let line = game.play_out("B:WK29,K30,K31,K32:BK1,K2,K3,K4,K10".parse().unwrap());
        assert!(line.len() > 2);
        samples::blend(&mut game.samples, 1.0, 1.0);
        for sample in &game.samples[..line.len()] {
            assert_eq!(sample.chance.round() == 1.0, sample.position.turn() == Side::Red, "{sample:?}");
        }
    }

    #[test]
    fn only_endings_are_kept_and_those_in_the_tables_have_their_true_results() {
        let (mut engine, mut in_tables) = (Engine::new(), 0);
        let earlier = (0..10).flat_map(|seed| new_game(&mut engine, seed).play()).collect();
        let starts = starts(earlier, 9, &mut Rng::with_seed(1));
        for seed in 0..20 {
            let game = new_game(&mut engine, seed);
            for sample in if seed % 2 == 0 { game.play_ending(&starts) } else { game.roam(&starts) } {
                assert!(sample.position.occupied().len() <= 9);
                if let Some(verdict) = engine.tables().probe(&sample.position) {
                    assert_eq!(sample.chance, (verdict.sign() + 1) as f32 / 2.0);
                    in_tables += 1;
                }
            }
        }
        assert!(in_tables > 0);
    }
}
