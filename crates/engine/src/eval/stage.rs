//! The stages of a game, by the number of pieces. Each has a network of its own, which costs a search no more time than
//! one network for all, and has room to learn more.

use super::{ENDING_PIECES, Evaluator, Features, Network, Weights};
use crate::Score;
use checkers_rules::Position;
use std::sync::{Arc, LazyLock};

/// The most pieces in each stage. The last also takes a position that was set up with more.
const MOST_PIECES: [u32; Stage::COUNT] = [ENDING_PIECES, 14, 16, 18, 24];

/// Which network judges a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage(usize);

impl Stage {
    /// How many stages there are.
    pub const COUNT: usize = 5;

    /// Each stage's weights, from the fewest pieces to the most.
    pub const FILES: [&[u8]; Stage::COUNT] = [
        include_bytes!("../../data/stages/12.bin"),
        include_bytes!("../../data/stages/14.bin"),
        include_bytes!("../../data/stages/16.bin"),
        include_bytes!("../../data/stages/18.bin"),
        include_bytes!("../../data/stages/24.bin"),
    ];

    /// The stage of a position.
    #[inline(always)]
    pub fn of(position: &Position) -> Stage {
        Stage::with_pieces(position.occupied().len())
    }

    /// The stage in which there are so many pieces.
    #[inline(always)]
    pub fn with_pieces(pieces: u32) -> Stage {
        Stage(MOST_PIECES[..Stage::COUNT - 1].iter().filter(|&&most| pieces > most).count())
    }

    /// Its place among the [`networks`](Stage::networks).
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0
    }

    /// Every stage's network that ships in the engine.
    pub fn networks() -> &'static [Arc<Network>] {
        static NETWORKS: LazyLock<[Arc<Network>; Stage::COUNT]> = LazyLock::new(|| Stage::FILES.map(read));
        &*NETWORKS
    }

    /// Its network that ships in the engine.
    pub fn network(self) -> &'static Network {
        &Stage::networks()[self.0]
    }

    /// A position's worth to the side to move, by a network of its stage.
    pub fn estimate(network: &Network, position: &Position) -> Score {
        Score(Evaluator::new(network).evaluate(position, Features::for_stage))
    }
}

/// The one network that knows a little of every stage, and sees [`Features::of`]. It judges games with optional jumps,
/// and all games in a browser until the stages' networks have been fetched.
pub fn general_network() -> &'static Network {
    static GENERAL: LazyLock<Arc<Network>> = LazyLock::new(|| read(include_bytes!("../../data/network.bin")));
    &GENERAL
}

fn read(bytes: &[u8]) -> Arc<Network> {
    Network::new(&Weights::from_bytes(bytes).expect("a test reads it"))
}
