//! The network's shape, its weights as real numbers, and their file format.

use super::{INPUTS, PHASES};

/// The width of the first layer.
pub const WIDE: usize = 512;
/// The first layer's two halves are clipped to 0..1 and multiplied together, which lets one unit mean "this and that".
pub const MIXED: usize = WIDE / 2;
/// The width of the second layer.
pub const SECOND: usize = 16;
/// The width of the third layer.
pub const THIRD: usize = 32;

/// A first-layer weight of 1 as an integer.
pub(super) const FIRST_ONE: f32 = 512.0;
/// Any later weight of 1 as an integer.
pub(super) const HEAD_ONE: f32 = 2048.0;

const MAGIC: &[u8] = b"checkers-net-1\n";

/// Every weight. The output is the log-odds of the mover's result, less the material lead.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Weights {
    /// A row for each input.
    pub first: [[f32; WIDE]; INPUTS],
    /// The later layers, for each phase.
    pub heads: [Head; PHASES],
}

/// The layers after the first, each followed by `max(0, x)` but for the last.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
#[allow(missing_docs)]
pub struct Head {
    /// A row for each output.
    pub second: [[f32; MIXED]; SECOND],
    pub second_bias: [f32; SECOND],
    /// A row for each input.
    pub third: [[f32; THIRD]; SECOND],
    pub third_bias: [f32; THIRD],
    pub last: [f32; THIRD],
}

/// Some bytes that are not a network of this shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a network file, or its network has another shape")]
pub struct WeightsError;

impl Weights {
    /// No weight is larger, so that the engine's integer sums cannot overflow.
    pub const LIMIT: f32 = 127.0 / 64.0;

    /// A network that adds nothing to the material lead.
    pub fn zero() -> Box<Weights> {
        let head = Head {
            second: [[0.0; MIXED]; SECOND],
            second_bias: [0.0; SECOND],
            third: [[0.0; THIRD]; SECOND],
            third_bias: [0.0; THIRD],
            last: [0.0; THIRD],
        };
        Box::new(Weights { first: [[0.0; WIDE]; INPUTS], heads: [head; PHASES] })
    }

    /// Every weight in file order, as runs. The first run is the first layer.
    pub fn runs(&mut self) -> Vec<&mut [f32]> {
        let mut runs = vec![self.first.as_flattened_mut()];
        for Head { second, second_bias, third, third_bias, last } in &mut self.heads {
            runs.extend([second.as_flattened_mut(), second_bias, third.as_flattened_mut(), third_bias, last]);
        }
        runs
    }

    /// Each weight with the integer that stands for 1 in its layer.
    fn scaled(&mut self) -> impl Iterator<Item = (&mut f32, f32)> {
        let ones = std::iter::once(FIRST_ONE).chain(std::iter::repeat(HEAD_ONE));
        self.runs().into_iter().zip(ones).flat_map(|(run, one)| run.iter_mut().map(move |weight| (weight, one)))
    }

    /// The file: a line that names the format, then each weight as a little-endian 16-bit integer.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut copy = Box::new(self.clone());
        let numbers = copy.scaled().flat_map(|(weight, one)| ((*weight * one).round() as i16).to_le_bytes());
        MAGIC.iter().copied().chain(numbers).collect()
    }

    /// Reads what [`to_bytes`](Weights::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Box<Weights>, WeightsError> {
        let mut weights = Weights::zero();
        let count: usize = weights.runs().iter().map(|run| run.len()).sum();
        let numbers = bytes.strip_prefix(MAGIC).filter(|numbers| numbers.len() == 2 * count).ok_or(WeightsError)?;
        for ((weight, one), &number) in weights.scaled().zip(numbers.as_chunks().0) {
            *weight = (f32::from(i16::from_le_bytes(number)) / one).clamp(-Weights::LIMIT, Weights::LIMIT);
        }
        Ok(weights)
    }
}
