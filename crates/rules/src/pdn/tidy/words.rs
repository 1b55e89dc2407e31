//! The words and signs among the moves that mean different things in different company.

use super::{Context, ONLY_MOVE, Tidier, line::Line, made, notes, verdict};
use crate::{
    Position,
    pdn::{
        columns::is_wide,
        lexer::{Kind, Token},
        path::opens_a_game,
        signs::is_blank,
        trial::Trial,
    },
};

/// The longest note in square brackets, in bytes.
const BRACKETED_BYTES: usize = 2000;
/// How much of a record's start is searched for the colours of its sides, in bytes.
const HEADING_BYTES: usize = 500;
/// The longest sentence that gives a result, in tokens.
const RESULT_TOKENS: usize = 16;

impl<'a> Tidier<'a> {
    /// Settles a token that has just been read. `gap` parts it from the one before.
    pub(super) fn meaning(&mut self, token: &Token<'a>, gap: &str, cx: Context) -> Kind<'a> {
        let (prose, after_move) = (cx.movetext.in_prose(), matches!(self.previous, Kind::Move(_)));
        match token.kind {
            Kind::End(None) if token.text == "*" => self.star(token, gap, cx),
            // The last column of a table is the shortest, so rows may follow the result.
            Kind::End(result @ Some(_)) if token.line_ends == 0 && is_wide(gap) && self.is_row_next(cx) => {
                Kind::Verdict(result)
            }
            Kind::Number => self.bare_number(token, cx),
            Kind::MoveNumber(_) if prose && token.line_ends == 0 && !self.is_move_next() => Kind::Word,
            Kind::MoveNumber(1) if token.text.starts_with('(') => self.move_number(1, cx),
            Kind::Word
                if token.text.eq_ignore_ascii_case("or")
                    && (after_move || matches!(self.previous, Kind::Strength))
                    && self.is_move_next() =>
            {
                self.tokens.guessed = true;
                Kind::Or
            }
            Kind::Word if token.text == "[" && !cx.movetext.moves.is_empty() && !self.follows_bracket(token) => {
                Kind::Unmatched('[')
            }
            Kind::Algebraic => {
                let is_move = token.text.len() > 3 || matches!(self.previous, Kind::MoveNumber(_));
                if is_move && cx.movetext.moves.is_empty() { Kind::Algebraic } else { Kind::Word }
            }
            ref kind => kind.clone(),
        }
    }

    pub(super) fn is_move_next(&self) -> bool {
        let mut ahead = self.tokens.clone().take(2).skip_while(|token| token.text == "*");
        ahead.next().is_some_and(|token| matches!(token.kind, Kind::Move(_)))
    }

    fn is_row_next(&self, cx: Context) -> bool {
        let is_row = |next: Token| next.line_ends == 1 && matches!(next.kind, Kind::MoveNumber(2..));
        !cx.movetext.moves.is_empty() && !cx.movetext.is_nested() && self.peek().is_some_and(is_row)
    }

    /// A star ends a game, or marks an only move from either side.
    fn star(&mut self, star: &Token, gap: &str, cx: Context) -> Kind<'a> {
        let Some(next) = self.peek() else { return Kind::End(None) };
        match &next.kind {
            Kind::Tag { .. } | Kind::MoveNumber(1) | Kind::Fen => Kind::End(None),
            _ if gap.is_empty() && matches!(self.previous, Kind::Move(_)) => Kind::Glyph(ONLY_MOVE),
            // In a table it may stand a space before its move.
            Kind::Move(_)
                if next.at == star.end() || next.line_ends == 0 && gap.ends_with("  ") && next.at == star.end() + 1 =>
            {
                self.tokens.next();
                self.tokens.guessed = true;
                // The star's turn gives nothing, and the move's is next.
                self.waiting.extend([made(Kind::Glyph(ONLY_MOVE), star.at), next]);
                Kind::Comment("")
            }
            Kind::Move(numbers) if next.line_ends == 0 && cx.is_begun && !cx.movetext.is_nested() => {
                let opening: Vec<_> = self
                    .tokens
                    .clone()
                    .take(8)
                    .map_while(|token| match token.kind {
                        Kind::Move(numbers) => Some(numbers),
                        _ => None,
                    })
                    .collect();
                if opens_a_game(numbers)
                    && Trial::new(Position::START).run(&opening) >= self.follow(cx)[1].run(&opening)
                {
                    return Kind::End(None);
                }
                self.tokens.guessed = true;
                // At the start of a line it is a bullet.
                if star.line_ends > 0 { Kind::Comment("") } else { Kind::Glyph(ONLY_MOVE) }
            }
            _ => Kind::End(None),
        }
    }

    fn bare_number(&mut self, token: &Token, cx: Context) -> Kind<'a> {
        let (prose, number) = (cx.movetext.in_prose(), token.text.parse().unwrap_or_default());
        let mut ahead = self.tokens.clone();
        let next = ahead.next();
        let is_mark = next.as_ref().is_some_and(|mark| matches!(mark.text, ":" | "|"));
        match next.map(|next| next.kind) {
            Some(Kind::Close) if !cx.movetext.is_nested() => {
                self.tokens.next();
                self.move_number(number, cx)
            }
            // The colon of `2: 15x22`, or the rule of a table.
            _ if is_mark && ahead.next().is_some_and(|token| matches!(token.kind, Kind::Move(_))) => {
                self.tokens.next();
                self.move_number(number, cx)
            }
            _ if self.is_move_next() && (!prose || token.line_ends > 0) => self.move_number(number, cx),
            Some(Kind::Word | Kind::Close) => Kind::Word,
            _ if prose => Kind::Word,
            _ => Kind::Garbled,
        }
    }

    /// A 1 with no dot starts a game only before an opening move. Otherwise it marks a note.
    fn move_number(&self, number: u16, cx: Context) -> Kind<'a> {
        let opens =
            || self.peek().is_some_and(|next| matches!(&next.kind, Kind::Move(numbers) if opens_a_game(numbers)));
        if number == 1 && !cx.movetext.moves.is_empty() && !opens() {
            Kind::Comment("")
        } else {
            Kind::MoveNumber(number)
        }
    }

    /// Whether a bracket opens just after one has closed, as when each move has its own.
    fn follows_bracket(&self, token: &Token) -> bool {
        let earlier = &self.tokens.lexer.from(self.start)[..token.at - self.start];
        matches!(self.previous, Kind::Word)
            && earlier.trim_end_matches(|c: char| c.is_whitespace() || c == ',').ends_with(']')
    }

    /// Reads a note in square brackets, though `[White should play 9-13]` looks like a tag.
    pub(super) fn bracketed(&mut self, token: &Token<'a>, cx: Context) -> Option<Token<'a>> {
        let inside = self.tokens.lexer.from(token.at).strip_prefix('[').filter(|_| cx.is_begun)?;
        let length = inside.bytes().take(BRACKETED_BYTES).position(|byte| byte == b'[' || byte == b']')?;
        let note = inside[..length].trim();
        let is_note = match token.kind {
            _ if !inside[length..].starts_with(']') || self.follows_bracket(token) => false,
            Kind::Tag { .. } if cx.movetext.moves.is_empty() || note.ends_with(['"', '\'', '”', '’', '»']) => {
                false
            }
            Kind::Tag { .. } => {
                let mut after = self.tokens.clone().skip(1);
                let heads_a_game =
                    after.next().is_some_and(|next| matches!(next.kind, Kind::Tag { .. } | Kind::MoveNumber(1)));
                !(note.contains('"') || token.line_ends > 0 && heads_a_game)
            }
            _ => !cx.movetext.moves.is_empty() || note.contains(|c: char| c.is_alphabetic() && c != 'x'),
        };
        if !is_note {
            return None;
        }
        self.skip_to(token.at + length + 2);
        Some(made(Kind::Comment(note), token.at))
    }

    /// Reads parentheses whose moves are talked about, and are no variation.
    pub(super) fn aside(&mut self, token: &Token, cx: Context) -> Option<Token<'a>> {
        if !matches!(token.kind, Kind::Open) || cx.movetext.moves.is_empty() {
            return None;
        }
        let mut inside = self.tokens.clone();
        inside.next();
        let end = notes::aside_end(&inside, || self.follow(cx)[0].clone())?;
        Some(made(Kind::Comment(self.take_text(token.at, end)), token.at))
    }

    /// Reads a sentence such as `White wins`, which ends the game. What follows it is notes.
    pub(super) fn result_in_words(&mut self, token: &Token<'a>, cx: Context) -> Option<Token<'a>> {
        let gap = self.gap_before(token);
        let in_sentence = matches!(self.previous, Kind::Word) && !gap.contains(['.', ';', '\n']);
        if !matches!(token.kind, Kind::Word | Kind::Open) || in_sentence || cx.movetext.moves.is_empty() {
            return None;
        }
        let end = self.sentence_end(token)?;
        let text = self.tokens.lexer.from(self.start);
        let sentence = &text[token.at - self.start..end - self.start];
        let found = verdict(sentence, &text[..text.floor_char_boundary(HEADING_BYTES).min(token.at - self.start)])?;
        let mut after = self.tokens.clone();
        after.lexer.skip_to(end);
        let rest = Line::read(&after).filter(|rest| rest.line_ends == 0 && rest.starts_with_move);
        // `Black wins by 13-17` on a line of its own is a note.
        if token.line_ends > 0 && !found.is_bare && rest.is_some() && !after.lexer.from(end).starts_with('.') {
            return None;
        }
        let play = notes::next_play(&after, end);
        // The last column of a table is the shortest, so rows may follow the result.
        let in_table = token.line_ends == 0
            && is_wide(gap)
            && play.as_ref().is_some_and(|play| {
                play.line_ends == 1 && play.opening() < 2 && after.peek().is_some_and(|next| next.at == play.at)
            });
        if !in_table && play.is_some_and(|play| self.goes_on(&play, found.is_bare, cx)) {
            return None;
        }
        self.skip_to(end);
        if !in_table {
            let notes = self.close_with_notes();
            self.waiting.push(notes);
        }
        if !found.is_bare {
            self.waiting.push(made(Kind::Comment(sentence), token.at));
        }
        Some(made(Kind::Verdict(found.result), token.at))
    }

    /// Where the words from a token on end, if they are few enough to give a result.
    fn sentence_end(&self, first: &Token) -> Option<usize> {
        let (mut last, is_aside) = (first.clone(), matches!(first.kind, Kind::Open));
        for (count, token) in self.tokens.clone().skip(1).enumerate() {
            let gap = &self.tokens.lexer.from(last.end())[..token.at - last.end()];
            // The dot of `B. wins` ends nothing.
            let has_stop = gap.contains(['\n', ';']) || gap.contains('.') && last.text.len() > 1;
            match token.kind {
                _ if count == RESULT_TOKENS => return None,
                Kind::Close if is_aside => return Some(token.end()),
                Kind::Word if !has_stop || is_aside => last = token,
                Kind::Number | Kind::MoveNumber(_) if !has_stop && !is_aside && !gap.contains(is_blank) => last = token,
                _ => break,
            }
        }
        (!is_aside).then(|| last.end())
    }

    /// Whether the moves after words about the result go on with the game.
    fn goes_on(&mut self, play: &Line, is_plain_result: bool, cx: Context) -> bool {
        let is_numbered_on =
            self.tokens.number > 0 && play.number.is_some_and(|number| number > 1 && number >= self.tokens.number);
        let may_go_on = is_numbered_on || !is_plain_result && (play.line_ends == 0 || play.opening() == 0);
        may_go_on && self.follow(cx)[1].run(&play.moves) > 0
    }
}
