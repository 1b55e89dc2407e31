//! Holds the chance of winning that each score promises against what the games then brought.

use super::referee::Played;
use checkers_engine::Score;
use checkers_rules::Side;
use std::fmt;

/// The least lead of each band.
const BANDS: [i32; 9] = [0, 10, 20, 30, 40, 50, 70, 100, 200];

/// For each band: the scores in it, and the sums of their promises and of their results.
#[derive(Default)]
pub struct Calibration([(u32, f64, f64); BANDS.len()]);

impl Calibration {
    pub fn add(&mut self, played: &Played) {
        for &for_red in played.scores_for_red.iter().flatten().flatten().filter(|&&score| score != 0) {
            let (lead, leader) = (for_red.abs(), if for_red > 0 { Side::Red } else { Side::Black });
            let (count, promised, scored) = &mut self.0[BANDS.partition_point(|&least| least <= lead) - 1];
            *count += 1;
            *promised += f64::from(Score::new(lead).win_chance());
            *scored += played.half_points(leader) as f64 / 2.0;
        }
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (least, &(count, promised, scored)) in BANDS.iter().zip(&self.0).filter(|(_, band)| band.0 > 0) {
            let [promised, scored] = [promised, scored].map(|sum| sum / f64::from(count));
            writeln!(f, "lead from {least:3}: {count} moves, expected {promised:.2}, scored {scored:.2}")?;
        }
        Ok(())
    }
}
