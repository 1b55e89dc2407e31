//! The fixed positions over which the search is timed. Internal.

use crate::openings::ballots;
use crate::tables::Tables;
use crate::{Engine, Limits, Stop};
use checkers_rules::Game;

/// The depth to search each of [`games`] to. The total of nodes changes only when the search's behaviour does.
pub const DEPTH: u32 = 23;

/// What [`signature`] gives with the bundled tables, on every processor. It changes with the search or the network.
pub const SIGNATURE: u64 = 456_300;

const MIDDLE_AND_END: [&str; 6] = [
    "B:W17,18,21,22,23,25,26,28,30,31:B1,2,3,6,7,9,10,11,12,16",
    "W:W13,19,21,22,23,26,27,28,30:B1,5,6,7,10,11,12,14,20",
    "B:W14,19,21,22,23,27,30:B3,5,7,11,12,13,20",
    "W:W19,20,21,22,27:B10,11,12,13,14",
    "W:WK4,13,21,28,30,31,32:B1,2,3,5,12,20,K29",
    "W:WK17,K20,K30,K31:B1,2,K13,K23",
];

/// Openings, middle games and endings.
pub fn games() -> Vec<Game> {
    let openings = ballots().iter().step_by(40).map(|ballot| ballot.game.clone());
    let later = MIDDLE_AND_END.iter().map(|fen| Game::new(fen.parse().expect("the positions are valid")));
    openings.chain(later).collect()
}

/// The nodes of a short search of each of [`games`]. One estimate that differs is likely to change it.
pub fn signature(tables: Tables) -> u64 {
    let mut engine = Engine::with_tables(tables);
    let search = |game: &Game| engine.analyse(game, 1, Limits::depth(17), &Stop::new(), &mut |_| {})[0].nodes;
    games().iter().map(search).sum()
}
