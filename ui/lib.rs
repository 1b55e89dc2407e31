//! The compiled markup. It is a crate of its own so that a change to Rust code never recompiles it.

slint::include_modules!();

/// The licences of all that the app is built from. Each is a line `== NAME: WORKS`, and then a line for each paragraph.
pub const NOTICES: &str = include_str!("assets/NOTICES.txt");

/// A piece as SVG, 100 units square. With `white`, the side that is not red has the tournament's colour.
pub fn piece_art(set: PieceSet, white: bool, red: bool, king: bool) -> String {
    let disc = match (set, red, white) {
        (PieceSet::Classic, true, _) => include_str!("assets/pieces/classic-red.svg"),
        (PieceSet::Classic, false, false) => include_str!("assets/pieces/classic-black.svg"),
        (PieceSet::Classic, false, true) => include_str!("assets/pieces/classic-white.svg"),
        (PieceSet::Contrast, true, false) => include_str!("assets/pieces/contrast-red.svg"),
        (PieceSet::Contrast, false, false) => include_str!("assets/pieces/contrast-black.svg"),
        // The high-contrast red piece is mostly white, so it cannot face a white one.
        (_, true, _) => include_str!("assets/pieces/flat-red.svg"),
        (_, false, false) => include_str!("assets/pieces/flat-black.svg"),
        (_, false, true) => include_str!("assets/pieces/flat-white.svg"),
    };
    [disc, if king { include_str!("assets/pieces/crown.svg") } else { "" }].concat()
}
