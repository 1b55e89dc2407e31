//! Tells the prose above a record from the record, though a title may well name a date, a score or a move.

use super::spelling::Spelling;
use crate::pdn::{
    lexer::{Kind, Token},
    path::opens_a_game,
    signs::is_separator,
};

/// How far a line is looked through.
const TITLE_TOKENS: usize = 200;

/// Where a title between the tags and move 1 ends, if there is one.
pub(super) fn subtitle_end(from: &Spelling) -> Option<usize> {
    let (mut ahead, end) = (from.clone(), title_end(from.clone())?);
    ahead.lexer.skip_to(end);
    ahead.next().filter(|next| next.kind == Kind::MoveNumber(1) && next.line_ends > 0).map(|_| end)
}

/// Where the title ends, or the label in `Moves: 11-15`, if the tokens start with one.
pub(super) fn title_end(mut ahead: Spelling) -> Option<usize> {
    let mut line: Vec<Token> = Vec::new();
    let (mut next, mut is_prose) = (None, false);
    while let Some(token) = ahead.next().filter(|_| line.len() < TITLE_TOKENS) {
        if matches!(token.kind, Kind::Tag { .. } | Kind::Fen) || token.line_ends > 0 && !line.is_empty() {
            next = Some(token.kind);
            break;
        }
        is_prose |= token.kind == Kind::Word && token.text.contains(char::is_alphabetic);
        let after_number = matches!(line.last(), Some(Token { kind: Kind::MoveNumber(_), .. }));
        match &token.kind {
            _ if is_prose => {}
            Kind::Comment(_) | Kind::Unmatched('{') | Kind::Garbled => return None,
            Kind::Move(_) if line.is_empty() && names_an_opening(ahead.clone(), &token) => {}
            Kind::Algebraic if after_number || token.text.len() > 3 => return None,
            // Three numbers are a date, since no game opens with a double jump.
            Kind::Move(numbers) if numbers.len() == 2 => return None,
            _ => {}
        }
        let is_end = |token: &Token| matches!(token.kind, Kind::End(_));
        // A line with a second result holds whole games, and need not be looked through again for each.
        if is_end(&token) && line.iter().any(is_end) && line.iter().any(is_move) {
            break;
        }
        line.push(token);
    }
    let Some(first) = line.iter().position(is_move) else { return line.last().map(Token::end) };
    let starts_below = next.is_some_and(|next| restarts(&next, &line[first]));
    let moves = line.iter().filter(|token| is_move(token)).count();
    // A lone `10.15` or `12 16` is more often a time or a count.
    let is_clear = moves > 1 || line[first].text.contains(|c: char| is_separator(c) || c.is_alphabetic());
    let is_game = moves > 2 || is_clear && matches!(&line[first].kind, Kind::Move(numbers) if opens_a_game(numbers));
    if is_game && !starts_below { Some(line[first].at) } else { line.last().map(Token::end) }
}

/// Whether a line like `11-15 Single Corner` heads a game, which then starts again on a line below.
fn names_an_opening(ahead: Spelling, first: &Token) -> bool {
    let mut rest = ahead.take(TITLE_TOKENS).enumerate();
    let next = rest.find(|(_, token)| token.kind != Kind::Word || token.line_ends > 0);
    next.is_some_and(|(words, next)| words > 0 && next.line_ends > 0 && restarts(&next.kind, first))
}

fn is_move(token: &Token) -> bool {
    matches!(&token.kind, Kind::Move(numbers) if numbers.len() == 2)
}

fn restarts(next: &Kind, first: &Token) -> bool {
    matches!(next, Kind::Tag { .. } | Kind::MoveNumber(1) | Kind::Fen) || *next == first.kind
}
