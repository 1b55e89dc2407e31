//! Tells the prose above a record from the record, though a title may well name a date, a score or a move.

use super::lexer::{Kind, Lexer, Numbers, Token};
use crate::{Position, Square};

/// How far a line is looked through.
const TITLE_TOKENS: usize = 200;

/// Moves the lexer past any titles, and the label in `Moves: 11-15`.
pub(super) fn skip_titles(lexer: &mut Lexer) {
    while let Some(end) = title_end(lexer.clone()) {
        lexer.skip_to(end);
    }
}

/// Moves the lexer past a title between the tags and move 1, if there is one, and returns its text.
pub(super) fn take_subtitle<'a>(lexer: &mut Lexer<'a>) -> Option<&'a str> {
    let mut ahead = lexer.clone();
    let title = ahead.skip_to(title_end(lexer.clone())?);
    ahead.clone().next().filter(|next| next.kind == Kind::MoveNumber(1) && next.line_ends > 0)?;
    *lexer = ahead;
    Some(title)
}

/// Where the title ends, if the lexer stands before one.
fn title_end(lexer: Lexer) -> Option<usize> {
    let mut line: Vec<Token> = Vec::new();
    let (mut next, mut is_prose) = (None, false);
    let mut ahead = lexer;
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
    let is_game = line.iter().filter(|token| is_move(token)).count() > 2
        || matches!(&line[first].kind, Kind::Move(numbers) if opens_a_game(numbers));
    if is_game && !starts_below { Some(line[first].at) } else { line.last().map(Token::end) }
}

/// Whether a line like `11-15 Single Corner` heads a game, which then starts again on a line below.
fn names_an_opening(ahead: Lexer, first: &Token) -> bool {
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

fn opens_a_game(numbers: &Numbers) -> bool {
    let squares: Vec<Square> = numbers.iter().filter_map(|&number| Square::new(number.try_into().ok()?)).collect();
    !Position::START.moves_through(&squares).is_empty()
}
