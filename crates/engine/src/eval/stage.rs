//! The stages of a game, by the number of pieces. Each has a network of its own, which costs a search no more time than
//! one network for all, and has room to learn more.
//!
//! An ending's network learns who wins with best play. All wins look alike to it, so the *finisher*, which learned how
//! far off they are, ranks those that are beyond doubt.

use super::{ENDING_PIECES, Evaluator, Features, Network, Weights};
use crate::Score;
use checkers_rules::Position;
use std::sync::{Arc, LazyLock};

/// The most pieces in each stage. The last also takes a position that was set up with more.
const MOST_PIECES: [u32; 10] = [6, 7, 8, 9, 10, ENDING_PIECES, 14, 16, 18, 24];

/// An ending in which its stage's network gives this lead is all but sure to be won.
pub const SURE: i32 = 80;

/// Which network judges a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage(usize);

impl Stage {
    /// How many stages there are, with the finisher.
    pub const COUNT: usize = MOST_PIECES.len() + 1;

    /// The stage with the fewest pieces, where the tables know who wins. Its network learned instead how often endings
    /// of every size are really won.
    pub const SMALLEST: Stage = Stage(0);

    /// The last stretch of a larger ending, once it is surely won.
    pub const FINISHER: Stage = Stage(MOST_PIECES.len());

    /// Each stage's weights, from the fewest pieces to the most, and then the finisher's.
    pub const FILES: [&[u8]; Stage::COUNT] = [
        include_bytes!("../../data/stages/06.bin"),
        include_bytes!("../../data/stages/07.bin"),
        include_bytes!("../../data/stages/08.bin"),
        include_bytes!("../../data/stages/09.bin"),
        include_bytes!("../../data/stages/10.bin"),
        include_bytes!("../../data/stages/12.bin"),
        include_bytes!("../../data/stages/14.bin"),
        include_bytes!("../../data/stages/16.bin"),
        include_bytes!("../../data/stages/18.bin"),
        include_bytes!("../../data/stages/24.bin"),
        include_bytes!("../../data/stages/finisher.bin"),
    ];

    /// The stage of a position.
    #[inline(always)]
    pub fn of(position: &Position) -> Stage {
        Stage::with_pieces(position.occupied().len())
    }

    /// The stage in which there are so many pieces.
    #[inline(always)]
    pub fn with_pieces(pieces: u32) -> Stage {
        Stage(MOST_PIECES[..MOST_PIECES.len() - 1].iter().filter(|&&most| pieces > most).count())
    }

    /// Whether its network learns from a position.
    pub fn covers(self, position: &Position) -> bool {
        self == Stage::of(position) || self == Stage::SMALLEST && position.occupied().len() <= ENDING_PIECES
    }

    /// What its network sees of a position.
    #[inline(always)]
    pub fn features(self, position: &Position) -> Features {
        match self {
            Stage::SMALLEST | Stage::FINISHER => Features::for_any_ending(position),
            _ => Features::for_stage(position),
        }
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
        Score(Evaluator::new(network).evaluate(position, |position| Stage::of(position).features(position)))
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
