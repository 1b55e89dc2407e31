//! Runs the network. Its loops are plain and of fixed length, so that the compiler vectorises them. No sum of floats
//! is reordered, so every processor gives the same score.

use super::vectors::{self, Inputs, Kind, Layer, Vectors};
use super::weights::{FIRST_ONE, HEAD_ONE};
use super::{Features, Head, INPUTS, MIXED, PHASES, SECOND, THIRD, WIDE, Weights};
use crate::Score;
use crate::score::MAX_ESTIMATE;
use checkers_rules::Position;
use std::array::from_fn;
use std::hint::black_box;
use std::sync::Arc;

/// A network ready to run, with its two large layers as integers.
#[repr(C, align(64))]
pub struct Network {
    first: [[i16; WIDE]; INPUTS],
    second: [Layer; PHASES],
    heads: [Head; PHASES],
}

impl Network {
    /// The network with these weights.
    pub fn new(weights: &Weights) -> Arc<Network> {
        let first = from_fn(|input| weights.first[input].map(|weight| (weight * FIRST_ONE) as i16));
        let second = from_fn(|phase| {
            let rows = &weights.heads[phase].second;
            from_fn(|pair| from_fn(|output| from_fn(|half| (rows[output][2 * pair + half] * HEAD_ONE) as i16)))
        });
        Arc::new(Network { first, second, heads: weights.heads })
    }
}

/// The first layer's sums for some inputs.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Sums {
    values: [i16; WIDE],
    /// Room for the second layer's inputs, which is slow to clear for each position.
    mixed: Inputs,
    inputs: [u64; 2],
}

impl Sums {
    const EMPTY: Sums = Sums { values: [0; WIDE], mixed: [[0; 2]; MIXED / 2], inputs: [0; 2] };

    /// Notes the new inputs, and returns those that have gone and those that have come.
    #[inline(always)]
    fn change_to(&mut self, now: [u64; 2]) -> ([u64; 2], [u64; 2]) {
        let before = std::mem::replace(&mut self.inputs, now);
        ([before[0] & !now[0], before[1] & !now[1]], [now[0] & !before[0], now[1] & !before[1]])
    }
}

/// Estimates positions for one search thread. A search meets positions that differ by a few pieces, so this keeps the
/// sums of the last position with each side to move, and adds only the difference.
pub struct Evaluator<'a> {
    network: &'a Network,
    last: [Sums; 2],
    vectors: Vectors,
}

impl<'a> Evaluator<'a> {
    /// An evaluator that has seen no position yet.
    pub fn new(network: &'a Network) -> Evaluator<'a> {
        Evaluator { network, last: [Sums::EMPTY; 2], vectors: Vectors::fastest() }
    }

    /// The position's worth to the side to move. `features` are those that the network was trained on.
    #[inline]
    pub fn evaluate(&mut self, position: &Position, features: impl Fn(&Position) -> Features) -> i32 {
        // Worked out later, where the processor's own instructions for counting bits are at hand.
        let features = || features(position);
        let (network, sums) = (self.network, &mut self.last[position.turn() as usize]);
        match self.vectors.kind() {
            Kind::Plain => run_plain(network, sums, features),
            // SAFETY: a `Vectors` names only instructions that the processor has.
            #[cfg(target_arch = "aarch64")]
            Kind::Neon => unsafe { run_neon(network, sums, features) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { run_avx2(network, sums, features) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { run_avx512(network, sums, features) },
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Simd128 => run_simd128(network, sums, features),
        }
    }
}

#[inline(never)]
fn run_plain(network: &Network, sums: &mut Sums, features: impl Fn() -> Features) -> i32 {
    run::<64>(network, sums, features, vectors::plain)
}

#[cfg(target_arch = "aarch64")]
#[target_feature(enable = "neon")]
fn run_neon(network: &Network, sums: &mut Sums, features: impl Fn() -> Features) -> i32 {
    run::<128>(network, sums, features, |inputs, layer| vectors::neon(inputs, layer))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn run_avx2(network: &Network, sums: &mut Sums, features: impl Fn() -> Features) -> i32 {
    run::<256>(network, sums, features, |inputs, layer| vectors::avx2(inputs, layer))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw,bmi1,popcnt")]
fn run_avx512(network: &Network, sums: &mut Sums, features: impl Fn() -> Features) -> i32 {
    run::<512>(network, sums, features, |inputs, layer| vectors::avx512(inputs, layer))
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(never)]
fn run_simd128(network: &Network, sums: &mut Sums, features: impl Fn() -> Features) -> i32 {
    use super::simd128;
    let features = features();
    let (head, (gone, come)) = (&network.heads[features.phase], sums.change_to(features.inputs));
    simd128::first(&mut sums.values, &network.first, gone, come, &mut sums.mixed);
    let values = second_values(head, simd128::second(&sums.mixed, &network.second[features.phase]));
    let [even, odd] = simd128::third(&values, &head.third, head.third_bias);
    score(head, even, odd, features.material)
}

/// `BLOCK` is how many of the first layer's sums the processor's registers hold at once.
#[inline(always)]
fn run<const BLOCK: usize>(
    network: &Network,
    sums: &mut Sums,
    features: impl Fn() -> Features,
    second_layer: impl Fn(&Inputs, &Layer) -> [i32; SECOND],
) -> i32 {
    let features = features();
    let (gone, come) = sums.change_to(features.inputs);
    for (index, block) in sums.values.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
        let (mut values, row) = (*block, |input: usize| &network.first[input].as_chunks::<BLOCK>().0[index]);
        Features::for_each_input(gone, |input| apply(&mut values, row(input), i16::wrapping_sub));
        Features::for_each_input(come, |input| apply(&mut values, row(input), i16::wrapping_add));
        *block = values;
    }
    let Sums { values, mixed, .. } = sums;

    // The shifts make the high half of the product count 1 as `HEAD_ONE`.
    for (unit, product) in mixed.as_flattened_mut().iter_mut().enumerate() {
        let (a, b) = (values[unit].clamp(0, FIRST_ONE as i16), values[MIXED + unit].clamp(0, FIRST_ONE as i16));
        *product = (i32::from(a << 5).wrapping_mul(i32::from(b << 4)) >> 16) as i16;
    }
    // Through memory, where a pair is cheaper to fetch than from the middle of a register.
    let second = second_layer(black_box(mixed), &network.second[features.phase]);

    let head = &network.heads[features.phase];
    let values = second_values(head, second);
    // Two sums, so that each addition need not wait for the one before.
    let (mut even, mut odd) = (head.third_bias, [0.0; THIRD]);
    for (values, rows) in black_box(&values).as_chunks::<2>().0.iter().zip(head.third.as_chunks::<2>().0) {
        for unit in 0..THIRD {
            even[unit] += values[0] * rows[0][unit];
            odd[unit] += values[1] * rows[1][unit];
        }
    }
    score(head, even, odd, features.material)
}

#[inline(always)]
fn second_values(head: &Head, sums: [i32; SECOND]) -> [f32; SECOND] {
    let mut values = head.second_bias;
    for unit in 0..SECOND {
        values[unit] = rectify(values[unit] + sums[unit] as f32 / (HEAD_ONE * HEAD_ONE));
    }
    values
}

/// The last layer, from the third's two sums.
#[inline(always)]
fn score(head: &Head, mut even: [f32; THIRD], odd: [f32; THIRD], material: f32) -> i32 {
    for unit in 0..THIRD {
        even[unit] = rectify(even[unit] + odd[unit]) * head.last[unit];
    }
    let mut lanes = [0.0; 4];
    for products in black_box(&even).as_chunks::<8>().0 {
        for lane in 0..4 {
            lanes[lane] += products[lane] + products[lane + 4];
        }
    }
    let log_odds = (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]) + material;
    ((log_odds * Score::LOGISTIC_SCALE) as i32).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}

#[inline(always)]
fn apply<const BLOCK: usize>(values: &mut [i16; BLOCK], row: &[i16; BLOCK], operation: impl Fn(i16, i16) -> i16) {
    for unit in 0..BLOCK {
        values[unit] = operation(values[unit], row[unit]);
    }
}

#[inline(always)]
fn rectify(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::Stage;

    fn random_positions() -> impl Iterator<Item = Position> {
        let mut rng = fastrand::Rng::with_seed(1);
        let next = move |position: &Position| {
            Some(rng.choice(position.legal_moves().to_vec()).map_or(Position::START, |mv| position.play(mv)))
        };
        std::iter::successors(Some(Position::START), next).take(3000)
    }

    #[test]
    fn the_score_depends_on_neither_earlier_positions_nor_colour_nor_the_processor() {
        for vectors in Vectors::available() {
            let mut running: Vec<Evaluator> =
                Stage::networks().iter().map(|network| Evaluator { vectors, ..Evaluator::new(network) }).collect();
            for position in random_positions() {
                let stage = Stage::of(&position);
                let fresh = Stage::estimate(stage.network(), &position.flipped()).value();
                let score = running[stage.index()].evaluate(&position, |position| stage.features(position));
                assert_eq!(score, fresh, "{position} with {vectors:?}");
            }
        }
    }

    #[test]
    fn weights_survive_their_file_and_other_files_are_refused() {
        let bytes = include_bytes!("../../data/network.bin");
        assert_eq!(Weights::from_bytes(bytes).unwrap().to_bytes(), bytes);
        assert!(Weights::from_bytes(&bytes[..bytes.len() - 2]).is_err());
        assert!(Weights::from_bytes(&bytes[1..]).is_err());
    }
}
