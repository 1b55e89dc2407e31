//! From results to Elo. The two games of an opening count as one sample, because they are not independent.

use std::{fmt, str::FromStr};

/// The first player's results.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// Openings by the half points scored in their two games.
    pairs: [u32; 5],
}

impl Tally {
    pub fn add(&mut self, half_points: [usize; 2]) {
        half_points.iter().for_each(|&points| self.games[points] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    /// The mean score from 0 to 1, and the variance of that mean.
    fn score(&self) -> (f64, f64) {
        let count = f64::from(self.pairs.iter().sum::<u32>());
        let mean_of = |value: &dyn Fn(f64) -> f64| {
            (0..5).map(|points| f64::from(self.pairs[points]) * value(points as f64 / 4.0)).sum::<f64>() / count
        };
        let mean = mean_of(&|score| score);
        (mean, mean_of(&|score| (score - mean).powi(2)) / count)
    }
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.games;
        if self.games == [0; 3] {
            return f.write_str("no games");
        }
        let (score, variance) = self.score();
        let [low, middle, high] = [-1.96, 0.0, 1.96].map(|deviations| elo(score + deviations * variance.sqrt()));
        write!(f, "+{wins} ={draws} -{losses}, {:.1}%, {middle:+.0} Elo (95%: {low:+.0} to {high:+.0})", 100.0 * score)
    }
}

/// A sequential test between two leads in Elo, wrong one time in twenty either way.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    low: f64,
    high: f64,
}

impl Sprt {
    /// ln(0.95 / 0.05).
    const BOUND: f64 = 2.944;
    /// With fewer openings, the variance is too rough to trust.
    const LEAST_PAIRS: u32 = 20;

    /// The log of how much likelier the high lead is than the low one, in the normal approximation.
    fn ratio(self, tally: &Tally) -> f64 {
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        let (score, variance) = tally.score();
        (high - low) * (2.0 * score - low - high) / (2.0 * variance)
    }

    /// Whether the high lead is the one accepted, once either is.
    pub fn verdict(self, tally: &Tally) -> Option<bool> {
        let ratio = self.ratio(tally);
        (tally.pairs.iter().sum::<u32>() >= Sprt::LEAST_PAIRS && ratio.abs() >= Sprt::BOUND).then_some(ratio > 0.0)
    }

    pub fn describe(self, tally: &Tally) -> String {
        let verdict = self.verdict(tally).map_or("undecided", |high| if high { "passed" } else { "failed" });
        format!(
            "SPRT {},{}: {verdict} (ratio {:.2}, bounds ±{:.2})",
            self.low,
            self.high,
            self.ratio(tally),
            Sprt::BOUND
        )
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Sprt, &'static str> {
        let sprt = text
            .split_once(',')
            .and_then(|(low, high)| Some(Sprt { low: low.parse().ok()?, high: high.parse().ok()? }));
        sprt.filter(|sprt| sprt.low < sprt.high).ok_or("write two leads in Elo, the lower first, such as 0,10")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[([usize; 2], usize)]) -> Tally {
        let mut tally = Tally::default();
        pairs.iter().flat_map(|&(points, count)| vec![points; count]).for_each(|points| tally.add(points));
        tally
    }

    #[test]
    fn three_quarters_is_191_elo() {
        let tally = tally(&[([2, 2], 50), ([1, 1], 50)]);
        assert_eq!(tally.to_string(), "+100 =100 -0, 75.0%, +191 Elo (95%: +148 to +240)");
    }

    #[test]
    fn a_lopsided_opening_won_by_each_in_turn_adds_no_doubt() {
        assert_eq!(tally(&[([2, 0], 10), ([1, 1], 10)]).score(), (0.5, 0.0));
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let sprt: Sprt = "0,10".parse().unwrap();
        assert_eq!(sprt.verdict(&tally(&[([2, 1], 12), ([0, 1], 10)])), None);
        assert_eq!(sprt.verdict(&tally(&[([2, 1], 300), ([0, 1], 200)])), Some(true));
        assert_eq!(sprt.verdict(&tally(&[([2, 1], 1000), ([0, 1], 1000)])), Some(false));
        assert!("10,0".parse::<Sprt>().is_err());
    }
}
