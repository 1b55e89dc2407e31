//! Tells the prose above a record from the record, though a title may well name a date, a score or a move.

use super::lexer::{Kind, Lexer, Numbers, Token};
use crate::{Position, Square};

/// How far a line is looked through.
const TITLE_TOKENS: usize = 200;

/// Moves the lexer past any titles, and the label in `Moves: 11-15`.
pub(super) fn skip_titles(lexer: &mut Lexer) {
    while let Some(end) = title_end(lexer.clone()) {
        lexer.at = end;
    }
}

/// Where the title ends, if the lexer stands before one.
fn title_end(lexer: Lexer) -> Option<usize> {
    let mut line: Vec<Token> = Vec::new();
    let mut next = None;
    for token in lexer.take(TITLE_TOKENS) {
        if matches!(token.kind, Kind::Tag { .. } | Kind::Fen) || token.line_ends > 0 && !line.is_empty() {
            next = Some(token.kind);
            break;
        }
        let is_prose = line.iter().any(|token| token.kind == Kind::Word);
        let after_number = matches!(line.last(), Some(Token { kind: Kind::MoveNumber(_), .. }));
        match &token.kind {
            _ if is_prose => {}
            Kind::Comment(_) | Kind::Unmatched('{') | Kind::Garbled => return None,
            Kind::Algebraic if after_number || token.text.len() > 3 => return None,
            // Three numbers are a date, since no game opens with a double jump.
            Kind::Move(numbers) if numbers.len() == 2 => return None,
            _ => {}
        }
        line.push(token);
    }
    let is_move = |token: &Token| matches!(&token.kind, Kind::Move(numbers) if numbers.len() == 2);
    let Some(first) = line.iter().position(is_move) else { return line.last().map(Token::end) };
    let starts_below = next.is_some_and(|next| {
        matches!(next, Kind::Tag { .. } | Kind::MoveNumber(1) | Kind::Fen) || next == line[first].kind
    });
    let is_game = line.iter().filter(|token| is_move(token)).count() > 2
        || matches!(&line[first].kind, Kind::Move(numbers) if opens_a_game(numbers));
    if is_game && !starts_below { Some(line[first].at) } else { line.last().map(Token::end) }
}

fn opens_a_game(numbers: &Numbers) -> bool {
    let squares: Vec<Square> = numbers.iter().filter_map(|&number| Square::new(number.try_into().ok()?)).collect();
    !Position::START.moves_through(&squares).is_empty()
}
