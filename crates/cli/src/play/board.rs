//! A position drawn in text, beside a map of the squares' numbers.

use checkers_rules::{Kind, Piece, Position, Side, Square};

/// The board as `near` sees it.
pub fn draw(position: &Position, near: Side) -> String {
    let piece = |square| match position.piece_at(square) {
        None => ".",
        Some(Piece { side: Side::Red, kind: Kind::Man }) => "r",
        Some(Piece { side: Side::Red, kind: Kind::King }) => "R",
        Some(Piece { side: Side::Black, kind: Kind::Man }) => "b",
        Some(Piece { side: Side::Black, kind: Kind::King }) => "B",
    };
    let rule = format!("+{0}+  +{0}+\n", "-".repeat(25));
    let mut text = rule.clone();
    for row in (0..8).rev() {
        let cells = |label: &dyn Fn(Square) -> String| -> String {
            let seen = |square: Square| if near == Side::Red { square } else { square.flipped() };
            let labels = (0..8).map(|column| Square::at(column, row).map(seen).map(label).unwrap_or_default());
            labels.map(|label| format!("{label:>2} ")).collect()
        };
        let (pieces, numbers) = (cells(&|square| piece(square).to_owned()), cells(&|square| square.to_string()));
        text += &format!("| {pieces}|  | {numbers}|\n");
    }
    text + &rule
}
