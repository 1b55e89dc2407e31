//! The compiled markup. It is a crate of its own so that a change to Rust code never recompiles it.

slint::include_modules!();

/// A piece as SVG, 100 units square.
pub fn piece_art(set: PieceSet, red: bool, king: bool) -> String {
    let disc = match (set, red) {
        (PieceSet::Classic, true) => include_str!("assets/pieces/classic-red.svg"),
        (PieceSet::Classic, false) => include_str!("assets/pieces/classic-black.svg"),
        (PieceSet::Flat, true) => include_str!("assets/pieces/flat-red.svg"),
        (PieceSet::Flat, false) => include_str!("assets/pieces/flat-black.svg"),
        (PieceSet::Contrast, true) => include_str!("assets/pieces/contrast-red.svg"),
        (PieceSet::Contrast, false) => include_str!("assets/pieces/contrast-black.svg"),
    };
    [disc, if king { include_str!("assets/pieces/crown.svg") } else { "" }].concat()
}
