//! A position in words before a game's first move, with the titles around it.

use super::{line::Line, listing::Listing, spelling::Spelling};
use crate::{
    Position,
    pdn::{fault::Flaw, lexer::Kind},
};

pub(super) struct Preamble<'a> {
    pub setup: Result<Position, Flaw>,
    /// The words after the last piece, such as `White to move and draw`.
    pub remark: &'a str,
    pub end: usize,
}

pub(super) fn preamble<'a>(from: &Spelling<'a>) -> Option<Preamble<'a>> {
    let (mut ahead, mut listing) = (from.clone(), Listing::default());
    let (mut first_piece, mut last_piece) = (None, from.lexer.at);
    while let Some(line) = Line::read(&ahead) {
        if listing.is_overfull() || starts_next_position(&listing, &line, &ahead) {
            break;
        }
        if let Some(end) = listing.read(&line, ahead.lexer.from(line.end())) {
            (first_piece, last_piece) = (first_piece.or(Some(line.at)), end);
            ahead.lexer.skip_to(end);
        } else if line.moves.is_empty() || first_piece.is_none() && line.is_title() {
            ahead.lexer.skip_to(line.end());
        } else {
            break;
        }
    }
    let (at, end) = (first_piece.filter(|_| listing.is_position())?, ahead.lexer.at);
    let remark = from.lexer.from(last_piece)[..end - last_piece].trim_start_matches(|c: char| !c.is_alphanumeric());
    let first_move = ahead.take(20).find_map(|token| match token.kind {
        Kind::Move(numbers) => Some(numbers[0]),
        _ => None,
    });
    Some(Preamble { setup: listing.position(first_move).map_err(|cause| cause.at(at)), remark, end })
}

fn starts_next_position(listing: &Listing, line: &Line, ahead: &Spelling) -> bool {
    if !listing.has_both_sides() || !Listing::ahead(ahead).is_some_and(|next| next.overlaps(listing)) {
        return false;
    }
    // A line just below a position may still say whose turn it is.
    let has_pieces = Listing::default().read(line, "").is_some();
    has_pieces || listing.turn.is_some() || line.line_ends > 1
}
