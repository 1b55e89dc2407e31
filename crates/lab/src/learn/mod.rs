//! Learning the evaluation: self-play writes samples, and training fits the network to them.

pub mod finisher;
pub mod gradient;
pub mod optimizer;
mod samples;
pub mod selfplay;
pub mod train;

use anyhow::{Context, Result};
use checkers_engine::eval::{Network, Weights};
use std::path::Path;
use std::sync::Arc;

pub fn read_weights(path: &Path) -> Result<Box<Weights>> {
    let read = || anyhow::Ok(Weights::from_bytes(&std::fs::read(path)?)?);
    read().with_context(|| format!("cannot read the network {}", path.display()))
}

/// Replaces the file in one step, so that a run that is stopped leaves a whole network.
fn write_weights(path: &Path, weights: &Weights) -> Result<()> {
    let unfinished = path.with_extension("part");
    let written = std::fs::write(&unfinished, weights.to_bytes()).and_then(|()| std::fs::rename(&unfinished, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}

pub fn read_network(path: &Path) -> Result<Arc<Network>> {
    Ok(Network::new(&*read_weights(path)?))
}
