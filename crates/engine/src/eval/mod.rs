//! The estimate of a quiet position, by a small network learned from self-play. Internal.
//!
//! `features` turns a position into inputs, `weights` holds the network's shape and file format, and `network` runs
//! it. The trainer in `lab` uses the first two.

mod features;
mod network;
mod vectors;
mod weights;

pub use features::{Features, INPUTS, PHASES};
pub use network::{Evaluator, Network};
pub use weights::{Head, MIXED, SECOND, THIRD, WIDE, Weights, WeightsError};
