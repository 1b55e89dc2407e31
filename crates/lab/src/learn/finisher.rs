//! `lab finisher`: teaches the finisher in rounds. Each round plays won endings with the network so far and then fits it
//! to them, so what it knows reaches a few plies further back from the win.

use super::optimizer::Optimizer;
use super::samples;
use super::selfplay::finishing;
use super::train::{self, Labelled};
use crate::progress;
use anyhow::{Result, ensure};
use checkers_engine::Engine;
use checkers_engine::eval::{Features, Network, Stage, Weights};
use checkers_rules::Position;
use fastrand::Rng;
use std::path::PathBuf;

/// Teach the finisher how far off the win is in a won ending
#[derive(clap::Args)]
pub struct Args {
    /// A file of `selfplay`, whose endings the games start from
    samples: PathBuf,
    /// The network to start from
    #[arg(long)]
    from: PathBuf,
    /// The network to write, after each round. To carry on a run that was stopped, start from it
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 24)]
    rounds: usize,
    /// The new positions in each round
    #[arg(long, default_value_t = 400_000)]
    positions: usize,
    /// A move's search ends with the first depth that passes this many nodes
    #[arg(long, default_value_t = 300)]
    nodes: u64,
    /// The first learning rate. It falls evenly to nothing
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

const BATCH: usize = 2048;
/// Each round's positions are learned from this many times, before their labels grow stale.
const KEPT_ROUNDS: usize = 3;

pub fn run(args: Args) -> Result<()> {
    let positions = samples::read(&args.samples)?.into_iter().map(|sample| sample.position);
    let starts: Vec<Position> = positions.filter(finishing::is_unfinished).collect();
    ensure!(!starts.is_empty(), "{} holds no ending of 7 to 12 pieces", args.samples.display());
    let (mut weights, mut rng) = (super::read_weights(&args.from)?, Rng::with_seed(args.seed));
    let (mut optimizer, mut gradient) = (Optimizer::new(), Weights::zero());
    let mut rounds: Vec<Vec<Labelled>> = Vec::new();
    let bar = progress::bar(args.rounds as u64, 0, "rounds");
    for round in 0..args.rounds {
        let fresh = play_round(&args, &weights, &starts, &mut rng);
        let error = train::error(&weights, &Features::for_any_ending, &fresh);
        bar.suspend(|| println!("round {}: error on its new games {error:.5}", round + 1));
        rounds.insert(0, fresh);
        rounds.truncate(KEPT_ROUNDS);

        let mut training = rounds.concat();
        rng.shuffle(&mut training);
        for (number, batch) in training.chunks(BATCH).enumerate() {
            train::add_gradient(&weights, &Features::for_any_ending, batch, &mut gradient);
            let done = (round as f32 + (number * BATCH) as f32 / training.len() as f32) / args.rounds as f32;
            optimizer.step(&mut weights, &mut gradient, args.rate * (1.0 - done));
        }
        super::write_weights(&args.out, &weights)?;
        bar.inc(1);
    }
    bar.finish();
    Ok(())
}

fn play_round(args: &Args, weights: &Weights, starts: &[Position], rng: &mut Rng) -> Vec<Labelled> {
    let (mut engine, finisher) = (Engine::new(), Network::new(weights));
    engine.set_hash_mb(1);
    engine.set_network(Stage::FINISHER, finisher.clone());
    let mut labelled = Vec::new();
    while labelled.len() < args.positions {
        let game = finishing::play(&mut engine, &finisher, starts, args.nodes, rng.fork());
        labelled.extend(game.iter().map(|sample| (sample.position, sample.chance)));
    }
    labelled
}
