//! Storing results as the surprises to a prediction, which takes far fewer bits than the results themselves.
//!
//! A small network, kept for this alone, guesses whether a position is won and then whether it is lost, and says how
//! sure it is. A wrong guess is a *surprise*. Every surprise passes a sieve of tests that let through half of all else,
//! and the surer the guess the more tests there are. One more bit says which of those that pass are real. So a
//! position costs about as many bits as it holds news, and is read without decoding its neighbours.

use super::Verdict;
use super::ribbon::Ribbon;
use crate::eval::{Features, Network, Weights};
use checkers_rules::{Position, Side};
use std::sync::{Arc, LazyLock};

/// A prediction this far from 0 is as likely to be decided as drawn.
pub const DECIDED: i32 = 200;
/// A prediction this much further from that line halves the chance of a surprise.
const HALVING: u32 = 28;
const MOST_TESTS: u32 = 24;

/// What the predictor sees. With the number of pieces fixed, its phases go by the number of kings.
#[inline(always)]
pub fn features(position: &Position) -> Features {
    let kings = (position.kings(Side::Red) | position.kings(Side::Black)).len();
    Features { phase: kings.clamp(1, 4) as usize - 1, ..Features::of(position) }
}

/// The network whose predictions the tables correct. Changing one weight of it spoils them.
pub fn predictor() -> &'static Network {
    static PREDICTOR: LazyLock<Arc<Network>> = LazyLock::new(|| {
        Network::new(&Weights::from_bytes(include_bytes!("../../data/tables/predictor.bin")).expect("a test reads it"))
    });
    &PREDICTOR
}

/// A guess at whether one cell has one result.
#[derive(Clone, Copy)]
struct Guess {
    result: Verdict,
    holds: bool,
    /// The key of its bit among the real surprises. Its tests take this key and the ones after it.
    key: u32,
    tests: u32,
}

impl Guess {
    /// Whether the cell is a win, and failing that whether it is a loss.
    #[inline]
    fn both(cell: usize, prediction: i32) -> [Guess; 2] {
        [Verdict::Win(None), Verdict::Loss(None)].map(|result| {
            let lead = result.sign() * prediction - DECIDED;
            let key = (cell as u32) << 6 | u32::from(result.sign() < 0) << 5;
            Guess { result, holds: lead > 0, key, tests: (lead.unsigned_abs() / HALVING).min(MOST_TESTS) }
        })
    }

    #[inline]
    fn test_keys(self) -> std::ops::Range<u32> {
        self.key..self.key + self.tests
    }

    #[inline]
    fn passes(self, sieve: Ribbon) -> bool {
        self.test_keys().all(|key| sieve.get(key))
    }
}

/// The result in a cell of the block that these bytes start with, given the prediction for its position.
#[inline]
pub(super) fn read(mut bytes: &[u8], cell: usize, prediction: i32) -> Option<Verdict> {
    let (sieve, real) = (Ribbon::take(&mut bytes)?, Ribbon::take(&mut bytes)?);
    let is_true = |guess: &Guess| guess.holds != (guess.passes(sieve) && real.get(guess.key));
    Some(Guess::both(cell, prediction).into_iter().find(is_true).map_or(Verdict::Draw, |guess| guess.result))
}

/// A cell that some probe will read.
#[derive(Clone, Copy)]
pub struct Known {
    /// Its place in the block.
    pub cell: usize,
    /// The predictor's score for its position.
    pub prediction: i32,
    /// The truth, with no distance.
    pub result: Verdict,
}

/// A block: the sieve and then the real surprises, each a ribbon.
pub fn write(cells: &[Known]) -> Vec<u8> {
    let mut guesses = Vec::with_capacity(2 * cells.len());
    for known in cells {
        for guess in Guess::both(known.cell, known.prediction) {
            let is_true = guess.result == known.result;
            guesses.push((guess, guess.holds != is_true));
            if is_true {
                break;
            }
        }
    }
    let surprises = guesses.iter().filter(|(_, surprising)| *surprising);
    let tests: Vec<_> = surprises.flat_map(|(guess, _)| guess.test_keys()).map(|key| (key, true)).collect();
    let sieve = Ribbon::write(&tests);
    let written = Ribbon::take(&mut &sieve[..]).expect("it is whole");
    guesses.retain(|(guess, _)| guess.passes(written));
    let real = Ribbon::write(&guesses.iter().map(|&(guess, surprising)| (guess.key, surprising)).collect::<Vec<_>>());
    [sieve, real].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_result_reads_back_however_wrong_its_prediction_and_right_ones_cost_little() {
        let mut rng = fastrand::Rng::with_seed(1);
        let results = [Verdict::Loss(None), Verdict::Draw, Verdict::Win(None)];
        let mut known = |cell| {
            let result = results[rng.usize(..3)];
            let prediction = if cell % 500 == 0 { rng.i32(-4000..4000) } else { 2 * DECIDED * result.sign() };
            Known { cell, prediction, result }
        };
        let cells: Vec<Known> = (0..super::super::file::RIBBON_CELLS).step_by(4).map(&mut known).collect();
        let bytes = write(&cells);
        assert!(cells.iter().all(|known| read(&bytes, known.cell, known.prediction) == Some(known.result)));
        assert!(8 * bytes.len() < cells.len() / 3, "{}", bytes.len());
        assert_eq!(read(&bytes[..bytes.len() - 1], 0, 0), None);
    }
}
