//! Moves the weights against their gradient, by SOAP (Vyas and others, 2024).
//!
//! A layer's inputs rise and fall together, so Adam, which scales each weight's step by itself, learns their differences
//! slowly. SOAP turns a layer's gradient to the axes along which it varies independently, and runs Adam there.

use checkers_engine::eval::{MIXED, THIRD, WIDE, Weights};
use nalgebra::DMatrix;

type Matrix = DMatrix<f32>;

/// The rate rises over this many steps, while the running means are still poor.
const WARM_UP: f32 = 200.0;
const WEIGHT_DECAY: f32 = 0.01;
/// The steps between two looks at how the gradient varies, and between two choices of axes, once a run is under way.
const LOOK_EVERY: u32 = 4;
const TURN_EVERY: u32 = 512;
/// A longer side of a layer keeps its axes, because finding new ones would cost more than it saves.
const LONGEST_TURNED: usize = 256;

/// What is remembered of the earlier steps.
pub struct Optimizer {
    /// One for each of the weights' runs.
    layers: Vec<Layer>,
    steps: u32,
}

impl Optimizer {
    pub fn new() -> Optimizer {
        let widths = std::iter::once(WIDE).chain([MIXED, 1, THIRD, 1, 1].into_iter().cycle());
        let layers = Weights::zero()
            .runs()
            .iter()
            .zip(widths)
            .map(|(run, width)| Layer::new(width, run.len() / width))
            .collect();
        Optimizer { layers, steps: 0 }
    }

    /// Moves the weights against the gradient, and clears it.
    pub fn step(&mut self, weights: &mut Weights, gradient: &mut Weights, rate: f32) {
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARM_UP).min(1.0);
        for ((weights, slopes), layer) in weights.runs().into_iter().zip(gradient.runs()).zip(&mut self.layers) {
            let direction = layer.direction(slopes, self.steps);
            slopes.fill(0.0);
            for (weight, step) in weights.iter_mut().zip(direction.as_slice()) {
                *weight = (*weight - rate * (step + WEIGHT_DECAY * *weight)).clamp(-Weights::LIMIT, Weights::LIMIT);
            }
        }
    }
}

/// Running means of a layer's gradient and of its square, both along the axes.
struct Layer {
    rows: Option<Axes>,
    columns: Option<Axes>,
    mean: Matrix,
    square: Matrix,
}

impl Layer {
    fn new(rows: usize, columns: usize) -> Layer {
        let axes = |length: usize| (rows > 1 && length <= LONGEST_TURNED).then(|| Axes::new(length));
        let zeros = Matrix::zeros(rows, columns);
        Layer { rows: axes(rows), columns: axes(columns), mean: zeros.clone(), square: zeros }
    }

    /// How far each weight should fall, at a rate of 1.
    fn direction(&mut self, slopes: &[f32], step: u32) -> Matrix {
        let gradient = Matrix::from_column_slice(self.mean.nrows(), self.mean.ncols(), slopes);
        if step.is_multiple_of(LOOK_EVERY) {
            self.look_at(&gradient);
        }
        if step >= 4 * LOOK_EVERY && (step.is_power_of_two() || step.is_multiple_of(TURN_EVERY)) {
            self.turn();
        }
        let mut turned = self.between(gradient, |rows| &rows.inverse, |columns| &columns.basis);
        let means = self.mean.as_mut_slice().iter_mut().zip(self.square.as_mut_slice());
        for (value, (mean, square)) in turned.as_mut_slice().iter_mut().zip(means) {
            // The tiny term keeps an unused weight's means from becoming subnormal, which is very slow.
            let slope = *value + 1e-12;
            *mean += 0.08 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *value = *mean / (square.sqrt() + 1e-4);
        }
        self.between(turned, |rows| &rows.basis, |columns| &columns.inverse)
    }

    /// A matrix with one of the rows' axes' matrices on its left, and one of the columns' on its right.
    fn between(&self, mut matrix: Matrix, left: fn(&Axes) -> &Matrix, right: fn(&Axes) -> &Matrix) -> Matrix {
        if let Some(rows) = &self.rows {
            matrix = left(rows) * matrix;
        }
        if let Some(columns) = &self.columns {
            matrix *= right(columns);
        }
        matrix
    }

    fn look_at(&mut self, gradient: &Matrix) {
        let transposed = gradient.transpose();
        if let Some(rows) = &mut self.rows {
            rows.covariance.gemm(1.0, gradient, &transposed, 0.99);
        }
        if let Some(columns) = &mut self.columns {
            columns.covariance.gemm(1.0, &transposed, gradient, 0.99);
        }
    }

    /// Chooses new axes, and carries the running means over to them.
    fn turn(&mut self) {
        let squares = |matrix: &Matrix| matrix.map(|value| value * value);
        if let Some(change) = self.rows.as_mut().map(Axes::turn) {
            (self.mean, self.square) = (&change * &self.mean, squares(&change) * &self.square);
        }
        if let Some(change) = self.columns.as_mut().map(|columns| columns.turn().transpose()) {
            (self.mean, self.square) = (&self.mean * &change, &self.square * squares(&change));
        }
    }
}

/// How the gradient varies along one side of a layer, and the axes that were last chosen from that.
struct Axes {
    covariance: Matrix,
    basis: Matrix,
    inverse: Matrix,
}

impl Axes {
    fn new(length: usize) -> Axes {
        let identity = Matrix::identity(length, length);
        Axes { covariance: Matrix::zeros(length, length), basis: identity.clone(), inverse: identity }
    }

    /// Takes the covariance's eigenvectors as the axes, and returns what turns the old coordinates into the new.
    fn turn(&mut self) -> Matrix {
        // Scaled, and with a floor, so that the eigenvectors are found even where no gradient has come.
        let (length, scale) = (self.basis.nrows(), f64::from(self.covariance.trace()) + 1e-20);
        let floored = self.covariance.map(|value| f64::from(value) / scale) + DMatrix::identity(length, length) * 1e-8;
        let before = std::mem::replace(&mut self.basis, floored.symmetric_eigen().eigenvectors.cast());
        self.inverse = self.basis.transpose();
        &self.inverse * before
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How far the worst weight ends from the truth. The two inputs are nearly equal, so only their small difference
    /// tells the weights apart.
    fn miss_after_learning(mut layer: Layer) -> f32 {
        let mut rng = fastrand::Rng::with_seed(1);
        let (truth, mut weights) = (Matrix::from_row_slice(2, 2, &[1.5, -0.5, -0.2, 0.8]), Matrix::zeros(2, 2));
        for step in 1..=3000 {
            let shared = Matrix::from_fn(1, 16, |_, _| rng.f32() - 0.5);
            let inputs = Matrix::from_fn(2, 16, |_, sample| shared[sample] + 0.04 * (rng.f32() - 0.5));
            let gradient = (&weights - &truth) * &inputs * inputs.transpose();
            weights -= layer.direction(gradient.as_slice(), step) * (0.01 * (1.0 - step as f32 / 3000.0));
        }
        (weights - truth).amax()
    }

    #[test]
    fn turning_the_axes_learns_what_adam_alone_does_not() {
        let turned = miss_after_learning(Layer::new(2, 2));
        let plain = miss_after_learning(Layer { rows: None, columns: None, ..Layer::new(2, 2) });
        assert!(turned < 0.001 && plain > 0.05, "{turned} {plain}");
    }
}
