//! The estimate of a quiet position, by small networks learned from self-play. Internal.
//!
//! `features` turns a position into inputs, `weights` holds the network's shape and file format, and `network` runs
//! it. `stage` says which network judges a position. The trainer in `lab` shares all but `network`.

mod features;
mod network;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod stage;
mod vectors;
mod weights;

pub use features::{ENDING_PIECES, Features, INPUTS, PHASES};
pub use network::{Evaluator, Network};
pub use stage::{SURE, Stage, general_network};
pub use weights::{Head, MIXED, SECOND, THIRD, WIDE, Weights, WeightsError};
