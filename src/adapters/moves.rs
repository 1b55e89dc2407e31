//! A game's moves, numbered for a list.

use super::synced;
use crate::ui::{MoveCell, Moves, Tone};
use checkers_rules::{Game, Side};

/// The number that a ply has in a score sheet.
pub fn number(game: &Game, ply: usize) -> usize {
    (ply + usize::from(game.start().turn() == Side::Black)) / 2 + 1
}

/// A game's moves as running text.
pub fn text(game: &Game) -> String {
    let plies = game.positions().iter().zip(game.moves()).enumerate().map(|(ply, (before, mv))| match before.turn() {
        Side::Red => format!("{}.\u{a0}{mv}", number(game, ply)),
        Side::Black => mv.to_string(),
    });
    plies.collect::<Vec<_>>().join(" ")
}

/// The list for a game seen after `shown` plies. `mark` gives each ply a suffix and a tone.
pub fn list<'a>(old: Moves, game: &Game, shown: usize, mark: impl Fn(usize) -> (&'a str, Tone)) -> Moves {
    let cells = game.positions().iter().zip(game.moves()).enumerate().map(|(ply, (before, mv))| {
        let (suffix, tone) = mark(ply);
        let text = match before.turn() {
            Side::Red => slint::format!("{}. {mv}{suffix}", number(game, ply)),
            Side::Black => slint::format!("{mv}{suffix}"),
        };
        MoveCell { text, tone }
    });
    Moves {
        cells: synced(old.cells, cells),
        current: shown as i32 - 1,
        black_first: game.start().turn() == Side::Black,
    }
}
