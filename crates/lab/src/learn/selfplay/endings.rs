//! Self-play that labels an ending by playing it out. A short search underrates a long win and overrates a lead that
//! leads nowhere, so each game goes on to the tables or to a draw, and training lets that result flow far back.

use super::{DECIDED, LEVEL, LOPSIDED, Link, PATIENCE, Sample, SelfPlay, lead};
use checkers_engine::eval::ENDING_PIECES;
use checkers_engine::tables::Verdict;
use checkers_rules::{Game, Move, Outcome, Position};
use std::ops::RangeInclusive;

/// The pieces on the board when an ending is taken up.
const PIECES: RangeInclusive<u32> = 9..=ENDING_PIECES;
/// The way to an ending is not kept, so it is played quickly, with a random move now and then.
const HURRIED_NODES: u64 = 40;
const STRAYING: f32 = 0.1;
/// How often a level or lopsided ending is taken up. Most of them teach little.
const DULL_SHARE: f32 = 0.08;
/// A game this near to 0.5 looks dead.
const DEAD: f32 = 0.035;
/// A game that looks dead or decided for so many plies is not played on.
const SETTLED_PLIES: usize = 6;
/// How often a position also lends a sample of a random move, such as a search meets, and that sample's search.
const BRANCHING: f32 = 0.5;
const BRANCH_NODES: u64 = 400;
/// The plies that are walked in the tables, whose true results cost no search.
const TABLE_PLIES: usize = 24;

impl SelfPlay<'_> {
    pub(super) fn play_ending(mut self) -> Vec<Sample> {
        let nodes = std::mem::replace(&mut self.nodes, HURRIED_NODES);
        let start = loop {
            if let Some(position) = self.reach_ending() {
                break position;
            }
        };
        self.samples.clear();
        self.nodes = nodes;
        let line = self.play_out(start);
        self.nodes = BRANCH_NODES;
        for position in line {
            if self.rng.f32() < BRANCHING {
                self.branch_from(position);
            }
        }
        self.finish()
    }

    /// A quiet ending that the tables do not know and that is not lopsided, if a quick game comes to one.
    fn reach_ending(&mut self) -> Option<Position> {
        let (mut game, pieces) = (self.opening(Position::START), self.rng.u32(PIECES));
        while self.result(&game).is_none() {
            let (position, report) = (game.position(), self.search(&game));
            if position.occupied().len() <= pieces && !position.must_capture() {
                let is_open = (LEVEL..LOPSIDED).contains(&lead(&report));
                if is_open || self.rng.f32() < DULL_SHARE {
                    return Some(position);
                }
            }
            let tipped = if self.rng.f32() < STRAYING { self.tip(&game) } else { None };
            match tipped {
                Some((tipped, _)) => game = tipped,
                None => game.play(report.best_move()).expect("the engine plays legal moves"),
            }
        }
        None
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
        if let Some(chance) = self.exact(&position) {
            self.keep(position, chance, Link::Broken);
        } else if position.has_moves() {
            let chance = self.search(&Game::new(position)).score.training_chance();
            self.keep(position, chance, Link::Broken);
        }
    }

    /// Plays on without a capture, by moves that keep the result. Another move is sampled beside each, so the samples
    /// lie on both sides of the line between a win and a draw.
    fn walk_in_tables(&mut self, mut position: Position) {
        for _ in 0..TABLE_PLIES {
            let tables = self.engine.tables().clone();
            let Some(result) = tables.probe(&position).map(Verdict::sign) else { return };
            let mut steps = position.legal_moves().to_vec();
            steps.retain(|&mv| !position.play(mv).must_capture());
            let keeps = |mv: &Move| tables.probe_move(&position, *mv).map(Verdict::sign) == Some(result);
            let (sound, slips): (Vec<Move>, Vec<Move>) = steps.into_iter().partition(keeps);
            let (sound, slip) = (self.rng.choice(sound), self.rng.choice(slips));
            for next in [sound, slip].into_iter().flatten().map(|mv| position.play(mv)) {
                if let Some(chance) = self.exact(&next) {
                    self.keep(next, chance, Link::Broken);
                }
            }
            let Some(mv) = sound else { return };
            position = position.play(mv);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::samples;
    use super::*;
    use checkers_engine::Engine;
    use checkers_rules::Side;

    fn new_game(engine: &mut Engine, seed: u64) -> SelfPlay<'_> {
        SelfPlay { engine, nodes: 1000, rng: fastrand::Rng::with_seed(seed), samples: Vec::new() }
    }

    #[test]
    fn a_win_reaches_every_label_from_each_movers_seat() {
        let mut engine = Engine::new();
        let mut game = new_game(&mut engine, 1);
        let line = game.play_out("B:WK29,K30,K31,K32:BK1,K2,K3,K4,K10".parse().unwrap());
        assert!(line.len() > 2);
        samples::blend(&mut game.samples, 1.0);
        for sample in &game.samples[..line.len()] {
            assert_eq!(sample.chance.round() == 1.0, sample.position.turn() == Side::Red, "{sample:?}");
        }
    }

    #[test]
    fn only_endings_are_kept_and_those_in_the_tables_have_their_true_results() {
        let (mut engine, mut in_tables) = (Engine::new(), 0);
        for seed in 0..10 {
            for sample in new_game(&mut engine, seed).play_ending() {
                assert!(sample.position.occupied().len() <= ENDING_PIECES);
                if let Some(verdict) = engine.tables().probe(&sample.position) {
                    assert_eq!(sample.chance, (verdict.sign() + 1) as f32 / 2.0);
                    in_tables += 1;
                }
            }
        }
        assert!(in_tables > 0);
    }
}
