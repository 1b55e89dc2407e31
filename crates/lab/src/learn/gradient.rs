//! The network in real numbers: its prediction for a position, and the gradient of the error.

use checkers_engine::eval::{Features, MIXED, SECOND, THIRD, WIDE, Weights};
use std::array::from_fn;

/// What each layer made of one position.
#[repr(C, align(64))]
pub struct Pass {
    first: [f32; WIDE],
    mixed: [f32; MIXED],
    second: [f32; SECOND],
    third: [f32; THIRD],
    features: Features,
    /// The network's output.
    pub log_odds: f32,
}

impl Pass {
    pub fn forward(weights: &Weights, features: Features) -> Pass {
        let head = &weights.heads[features.phase];
        let mut first = [0.0; WIDE];
        Features::for_each_input(features.inputs, |input| add(&mut first, 1.0, &weights.first[input]));
        let first = first.map(|sum| sum.clamp(0.0, 1.0));
        let mixed = from_fn(|unit| first[unit] * first[MIXED + unit]);
        let second = from_fn(|unit| (dot(&mixed, &head.second[unit]) + head.second_bias[unit]).max(0.0));
        let mut third = head.third_bias;
        second.iter().zip(&head.third).for_each(|(&value, row)| add(&mut third, value, row));
        let third = third.map(|sum| sum.max(0.0));
        let log_odds = dot(&third, &head.last) + features.material;
        Pass { first, mixed, second, third, features, log_odds }
    }

    /// The expected result.
    pub fn chance(&self) -> f32 {
        1.0 / (1.0 + (-self.log_odds).exp())
    }

    /// Adds the gradient of a loss whose slope against the output is `error`.
    pub fn backward(&self, weights: &Weights, error: f32, gradient: &mut Weights) {
        let (head, slopes) = (&weights.heads[self.features.phase], &mut gradient.heads[self.features.phase]);
        add(&mut slopes.last, error, &self.third);
        let third: [f32; THIRD] = from_fn(|unit| if self.third[unit] > 0.0 { error * head.last[unit] } else { 0.0 });
        add(&mut slopes.third_bias, 1.0, &third);
        let mut mixed = [0.0; MIXED];
        let mut active = (0..SECOND).fold(0u64, |active, unit| active | u64::from(self.second[unit] > 0.0) << unit);
        while active != 0 {
            let unit = active.trailing_zeros() as usize;
            active &= active - 1;
            add(&mut slopes.third[unit], self.second[unit], &third);
            let slope = dot(&third, &head.third[unit]);
            slopes.second_bias[unit] += slope;
            add(&mut slopes.second[unit], slope, &self.mixed);
            add(&mut mixed, slope, &head.second[unit]);
        }
        let unclipped = |value: f32, slope: f32| if (value > 0.0) & (value < 1.0) { slope } else { 0.0 };
        let mut first = [0.0; WIDE];
        for unit in 0..MIXED {
            let (a, b) = (self.first[unit], self.first[MIXED + unit]);
            first[unit] = unclipped(a, mixed[unit] * b);
            first[MIXED + unit] = unclipped(b, mixed[unit] * a);
        }
        Features::for_each_input(self.features.inputs, |input| add(&mut gradient.first[input], 1.0, &first));
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], factor: f32, values: &[f32; N]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

/// Summed in lanes, because the compiler may not reorder a sum of floats to use vectors.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        lanes = from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    let lanes = std::hint::black_box(lanes);
    let lanes: [f32; 4] = from_fn(|lane| (lanes[lane] + lanes[lane + 8]) + (lanes[lane + 4] + lanes[lane + 12]));
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

#[cfg(test)]
mod tests {
    use super::super::train::random_weights;
    use super::*;
    use checkers_engine::bench;
    use checkers_engine::eval::{Network, Stage};

    #[test]
    fn the_engine_computes_what_the_trainer_does() {
        let mut weights = random_weights(&mut fastrand::Rng::with_seed(1));
        weights.runs().into_iter().flatten().for_each(|weight| *weight *= 2.0);
        let weights = Weights::from_bytes(&weights.to_bytes()).unwrap();
        let network = Network::new(&weights);
        for position in bench::games().iter().map(|game| game.position()) {
            let trained = Pass::forward(&weights, Stage::of(&position).features(&position)).chance();
            assert!((trained - Stage::estimate(&network, &position).training_chance()).abs() < 0.012, "{position}");
        }
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_error_in_every_layer() {
        let mut weights = random_weights(&mut fastrand::Rng::with_seed(2));
        let (features, mut gradient) = (Features::of(&checkers_rules::Position::START), Weights::zero());
        let pass = Pass::forward(&weights, features);
        pass.backward(&weights, pass.chance() - 1.0, &mut gradient);
        let mut checked = 0;
        for (run, slopes) in gradient.runs().into_iter().enumerate() {
            let (index, &slope) = slopes.iter().enumerate().max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).unwrap();
            let mut error_after = |step: f32| {
                weights.runs()[run][index] += step;
                -Pass::forward(&weights, features).chance().ln()
            };
            let measured = (error_after(0.001) - error_after(-0.002)) / 0.002;
            weights.runs()[run][index] += 0.001;
            assert!((measured - slope).abs() <= 0.05 * slope.abs(), "run {run}: {measured} and {slope}");
            checked += usize::from(slope != 0.0);
        }
        assert_eq!(checked, 6);
    }
}
