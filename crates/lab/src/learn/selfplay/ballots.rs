//! Self-play that stays close to real games: after its opening, it strays only by moves that give little away.

use super::{DECIDED, Link, Sample, SelfPlay, lead};
use checkers_engine::Report;
use checkers_engine::openings::ballots;
use checkers_rules::{Game, Position, Side, SquareSet};

/// How far from 0.5 an expected result is when a game stops straying.
const CLEAR: f32 = 0.25;
/// How often a random move is tried. It is twice as often in the first plies, which many games share.
const STRAYING: f32 = 0.15;
const FIRST_PLIES: usize = 12;
/// A random move is never played if it costs this much of the expected result, and the more often the less it costs.
const TOO_COSTLY: f32 = 0.2;
/// Games between strong players are decided before the ending, so with this few pieces each ply may be the last.
const ENDING_PIECES: u32 = 11;
const CUT_SHORT: f32 = 0.2;

impl SelfPlay<'_> {
    pub(super) fn play_soundly(mut self) -> Vec<Sample> {
        let mut game = self.start();
        self.nodes = self.rng.u64(self.nodes / 2..=self.nodes.saturating_add(self.nodes / 2));
        let mut searched = None;
        loop {
            let position = game.position();
            if let Some(chance) = self.result(&game) {
                self.keep(position, chance, Link::Broken);
                break;
            }
            let moves = position.legal_moves();
            if moves.len() == 1 && moves[0].is_capture() {
                game.play(moves[0]).expect("it is legal");
                continue;
            }
            let report = searched.take().unwrap_or_else(|| self.search(&game));
            if let Some((strayed, next)) = self.stray(&game, &report) {
                self.keep(position, report.score.training_chance(), Link::Broken);
                (game, searched) = (strayed, Some(next));
                continue;
            }
            self.keep(position, report.score.training_chance(), Link::BestPlay);
            if lead(&report) > DECIDED || position.occupied().len() <= ENDING_PIECES && self.rng.f32() < CUT_SHORT {
                break;
            }
            game.play(report.best_move()).expect("the engine plays legal moves");
        }
        self.finish()
    }

    /// Few games start from a ballot, because those repeat each other. Some start with ten men a side, which brings on
    /// patterns that twelve seldom do. None starts with eleven, so that matches have openings that nothing learned from.
    fn start(&mut self) -> Game {
        match self.rng.u8(..16) {
            0 => ballots()[self.rng.usize(..ballots().len())].game.clone(),
            1..=9 => self.opening(Position::START),
            _ => {
                let [red, black] = Side::ALL.map(|side| self.ten_men(side));
                self.opening(Position::new(red, black, SquareSet::EMPTY, Side::Red).expect("it is legal"))
            }
        }
    }

    fn ten_men(&mut self, side: Side) -> SquareSet {
        let men = Position::START.men(side);
        let in_front = (men & !SquareSet::back_row(side)).into_iter();
        self.rng.choose_multiple(in_front, 2).into_iter().fold(men, |men, square| men ^ SquareSet::from(square))
    }

    /// Now and then, the game after a random move, with its search. A move that costs too much is sampled and refused.
    fn stray(&mut self, game: &Game, best: &Report) -> Option<(Game, Report)> {
        let often = if game.moves().len() < FIRST_PLIES { 2.0 * STRAYING } else { STRAYING };
        if lead(best) >= CLEAR || self.rng.f32() >= often {
            return None;
        }
        let mv = self.rng.choice(game.position().legal_moves().to_vec()).filter(|&mv| mv != best.best_move())?;
        let (mut strayed, kept) = (game.clone(), self.samples.len());
        strayed.play(mv).ok()?;
        if let Some(report) = self.settle(&mut strayed) {
            let score = if strayed.position().turn() == game.position().turn() { report.score } else { -report.score };
            if best.score.training_chance() - score.training_chance() < TOO_COSTLY * self.rng.f32() {
                return Some((strayed, report));
            }
            self.keep(strayed.position(), report.score.training_chance(), Link::Broken);
        }
        // The refused position goes to the front, so that it does not break the chain of best play.
        let refused = self.samples.len() - kept;
        self.samples.rotate_right(refused);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use checkers_engine::Engine;

    /// Whether one move, and then only forced captures, lead from one position to the other.
    fn leads_to(from: &Position, to: &Position) -> bool {
        from.legal_moves().iter().map(|&mv| from.play(mv)).any(|next| {
            next == *to || !next.jumpers().is_empty() && next.legal_moves().len() == 1 && leads_to(&next, to)
        })
    }

    #[test]
    fn games_stray_and_best_play_always_links_a_position_to_its_successor() {
        let (mut engine, mut linked, mut broken) = (Engine::new(), 0, 0);
        for seed in 0..20 {
            let rng = fastrand::Rng::with_seed(seed);
            let samples = SelfPlay { engine: &mut engine, nodes: 200, rng, samples: Vec::new() }.play_soundly();
            for pair in samples.windows(2).filter(|pair| pair[0].link == Link::BestPlay) {
                assert!(leads_to(&pair[0].position, &pair[1].position), "{pair:?}");
                linked += 1;
            }
            broken += samples.iter().filter(|sample| sample.link == Link::Broken).count();
        }
        assert!(linked >= 200 && broken >= 20, "{linked} {broken}");
    }
}
