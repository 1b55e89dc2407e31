//! Fitting the network that predicts three against three, so that the tables need hold only its surprises.

use super::pack::needed_cell;
use super::solution::{Solution, layout, materials, verdict};
use crate::learn::{gradient::Pass, optimizer::Optimizer};
use checkers_engine::Score;
use checkers_engine::eval::Weights;
use checkers_engine::tables::{file::Content, surprise};
use checkers_rules::Position;
use fastrand::Rng;

const BATCH: usize = 1024;

/// A position that the tables must hold, and 1, 0 or -1 for its result.
type Sample = (Position, i8);

/// Trains on for some passes over this many random positions. The rate falls evenly to nothing.
pub fn fit(solution: &Solution, weights: &mut Weights, positions: usize, epochs: usize, rate: f32) {
    let mut rng = Rng::with_seed(positions as u64);
    let mut samples = sample(solution, positions, &mut rng);
    let (mut optimizer, mut gradient) = (Optimizer::new(), Weights::zero());
    let batches = samples.len().div_ceil(BATCH);
    for epoch in 0..epochs {
        rng.shuffle(&mut samples);
        let mut bits = 0.0;
        for (number, batch) in samples.chunks(BATCH).enumerate() {
            for (position, result) in batch {
                let pass = Pass::forward(weights, surprise::features(position));
                let (cost, slope) = cost_and_slope(pass.log_odds, *result);
                pass.backward(weights, slope, &mut gradient);
                bits += f64::from(cost);
            }
            let done = (epoch * batches + number) as f32 / (epochs * batches) as f32;
            optimizer.step(weights, &mut gradient, rate * (1.0 - done));
        }
        println!("epoch {}: {:.4} bits a position", epoch + 1, bits / samples.len() as f64);
    }
}

/// The bits that the two guesses cost, and the slope of that cost in nats.
fn cost_and_slope(log_odds: f32, result: i8) -> (f32, f32) {
    let decided = surprise::DECIDED as f32 / Score::LOGISTIC_SCALE;
    let (mut likelihood, mut slope) = (1.0, 0.0);
    for sign in [1, -1] {
        let chance = 1.0 / (1.0 + (decided - f32::from(sign) * log_odds).clamp(-16.0, 16.0).exp());
        likelihood *= if result == sign { chance } else { 1.0 - chance };
        slope += f32::from(sign) * (chance - f32::from(result == sign));
    }
    (-likelihood.log2(), slope)
}

fn sample(solution: &Solution, count: usize, rng: &mut Rng) -> Vec<Sample> {
    let layouts: Vec<_> = materials(6).into_iter().filter(|material| material.pieces() == 6).map(layout).collect();
    // About a third of the cells are needed.
    let stride = (layouts.iter().map(|layout| layout.size()).sum::<usize>() / 3 / count).max(1);
    let mut samples = Vec::with_capacity(count);
    for layout in layouts {
        let position_at = layout.positions();
        // In the order of the index, which the processor's cache likes.
        let indices = (0..layout.size()).step_by(stride).map(|index| index + rng.usize(..stride));
        for position in indices.filter_map(position_at) {
            if let Some(cell) = needed_cell(solution, Content::Surprise, &position) {
                samples.push((position, verdict(cell).sign() as i8));
            }
        }
    }
    println!("{} positions, one in {stride}", samples.len());
    samples
}
