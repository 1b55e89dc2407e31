//! `lab train`: fits a network to self-play samples.

use super::gradient::Pass;
use super::optimizer::Optimizer;
use super::samples::{self, Link, Sample};
use crate::progress;
use anyhow::{Result, ensure};
use checkers_engine::Score;
use checkers_engine::eval::{Evaluator, Features, Stage, Weights};
use checkers_rules::Position;
use fastrand::Rng;
use std::path::PathBuf;

/// Fit a network to the samples of `selfplay`
#[derive(clap::Args)]
pub struct Args {
    /// Files of samples. Every 50th game is held out
    #[arg(required = true)]
    samples: Vec<PathBuf>,
    /// The network to write, after each epoch
    #[arg(long)]
    out: PathBuf,
    /// The network to start from, instead of random weights
    #[arg(long)]
    from: Option<PathBuf>,
    /// Fit the network of the stage that has this many pieces, instead of the general one
    #[arg(long)]
    pieces: Option<u32>,
    /// Passes over the samples
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    /// Carry on a run that was stopped after this many epochs, from the network in --out
    #[arg(long, default_value_t = 0)]
    resume: usize,
    /// The first learning rate. It falls evenly to nothing
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// How much of a label comes from the next position's label, and not from its own search
    #[arg(long, default_value_t = 0.8)]
    hindsight: f32,
    /// How much of an ending's label is the smallest stage's estimate. True results make all draws look alike,
    /// and this keeps a sense of who can still go wrong
    #[arg(long, default_value_t = 0.0)]
    anchor: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

const BATCH: usize = 4096;
const HELD_OUT: usize = 50;

pub(super) type Labelled = (Position, f32);
type Extractor<'a> = &'a dyn Fn(&Position) -> Features;

pub fn run(args: Args) -> Result<()> {
    let stage = args.pieces.map(Stage::with_pieces);
    let features: Extractor =
        &|position| stage.map_or_else(|| Features::of(position), |stage| stage.features(position));
    let (mut training, held_out) = load(&args, stage)?;
    ensure!(!training.is_empty(), "there are too few games to train on");
    println!("{} positions, and {} held out", training.len(), held_out.len());
    let mut rng = Rng::with_seed(args.seed + args.resume as u64);
    let mut weights = match if args.resume > 0 { Some(&args.out) } else { args.from.as_ref() } {
        Some(path) => super::read_weights(path)?,
        None => random_weights(&mut rng),
    };
    println!("at the start: held-out error {:.5}", error(&weights, features, &held_out));
    let (mut optimizer, mut gradient) = (Optimizer::new(), Weights::zero());
    let batches = training.len().div_ceil(BATCH);
    let bar = progress::bar((args.epochs * batches) as u64, (args.resume * batches) as u64, "batches");
    for epoch in args.resume..args.epochs {
        rng.shuffle(&mut training);
        for (number, batch) in training.chunks(BATCH).enumerate() {
            add_gradient(&weights, features, batch, &mut gradient);
            let done = (epoch * batches + number) as f32 / (args.epochs * batches) as f32;
            optimizer.step(&mut weights, &mut gradient, args.rate * (1.0 - done));
            bar.inc(1);
        }
        super::write_weights(&args.out, &weights)?;
        let (seen, unseen) = (
            error(&weights, features, &training[..held_out.len().min(training.len())]),
            error(&weights, features, &held_out),
        );
        bar.suspend(|| println!("epoch {}: training error {seen:.5}, held-out error {unseen:.5}", epoch + 1));
    }
    bar.finish();
    Ok(())
}

/// The quiet positions to train on, and those held out. Whole games are held out, because a game's positions are alike.
fn load(args: &Args, stage: Option<Stage>) -> Result<(Vec<Labelled>, Vec<Labelled>)> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    let is_wanted = |position: &Position| {
        let is_quiet = position.jumpers().is_empty() && position.has_moves();
        is_quiet && stage.is_none_or(|stage| stage.covers(position))
    };
    let mut anchor = Evaluator::new(Stage::SMALLEST.network());
    let mut label = |sample: &Sample| {
        let estimate = Score::new(anchor.evaluate(&sample.position, Features::for_any_ending)).training_chance();
        sample.chance + args.anchor * (estimate - sample.chance)
    };
    for path in &args.samples {
        let mut samples = samples::read(path)?;
        samples::blend(&mut samples, args.hindsight, 1.0);
        for (number, game) in samples.split_inclusive(|sample| sample.link == Link::GameEnd).enumerate() {
            let set = if number % HELD_OUT == 0 { &mut held_out } else { &mut training };
            let wanted = game.iter().filter(|sample| is_wanted(&sample.position));
            set.extend(wanted.map(|sample| (sample.position, label(sample))));
        }
    }
    Ok((merge_repeats(training), merge_repeats(held_out)))
}

/// Gives a position that many games share its mean label, and one more copy for each doubling of its count.
fn merge_repeats(mut set: Vec<Labelled>) -> Vec<Labelled> {
    let inputs = |(position, _): &Labelled| Features::of(position).inputs;
    set.sort_by_cached_key(inputs);
    let merge = |repeats: &[Labelled]| {
        let mean = repeats.iter().map(|(_, label)| label).sum::<f32>() / repeats.len() as f32;
        std::iter::repeat_n((repeats[0].0, mean), 1 + repeats.len().ilog2() as usize)
    };
    set.chunk_by(|a, b| inputs(a) == inputs(b)).flat_map(merge).collect()
}

/// Adds the slope of a batch's cross-entropy to the gradient.
pub(super) fn add_gradient(weights: &Weights, features: Extractor, batch: &[Labelled], gradient: &mut Weights) {
    for (position, label) in batch {
        let pass = Pass::forward(weights, features(position));
        pass.backward(weights, pass.chance() - label, gradient);
    }
}

/// The root of the mean squared difference between the expected result and the label.
pub(super) fn error(weights: &Weights, features: Extractor, set: &[Labelled]) -> f64 {
    let miss = |(position, label): &Labelled| f64::from(Pass::forward(weights, features(position)).chance() - label);
    (set.iter().map(|labelled| miss(labelled).powi(2)).sum::<f64>() / set.len() as f64).sqrt()
}

pub(super) fn random_weights(rng: &mut Rng) -> Box<Weights> {
    let mut weights = Weights::zero();
    weights.runs().into_iter().flatten().for_each(|weight| *weight = (rng.f32() - 0.5) * 0.3);
    // Leaning positive, so that most units start alive.
    weights.first.as_flattened_mut().iter_mut().for_each(|weight| *weight += 0.015);
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_position_gets_its_mean_label_and_fewer_copies() {
        let (common, rare) = (Position::START, "W:W18,K27:B12,K22".parse().unwrap());
        let merged = merge_repeats(vec![(common, 0.0), (rare, 0.25), (common, 1.0), (common, 0.5), (common, 0.5)]);
        let copies = |labelled: Labelled| merged.iter().filter(|&&other| other == labelled).count();
        assert_eq!((merged.len(), copies((common, 0.5)), copies((rare, 0.25))), (4, 3, 1));
    }
}
