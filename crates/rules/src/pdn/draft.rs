//! One record being read: where it starts and ends, and what its tokens mean in their company.

use super::{
    Cause, Record, Tree,
    fault::Flaw,
    header::{Header, LARGER_BOARDS},
    lexer::{Kind, Lexer, Token},
    movetext::{Movetext, Written},
    replay::replay,
    title::{skip_titles, take_subtitle},
};
use crate::Outcome;

/// The glyph for an only move, which books mark with a star.
const ONLY_MOVE: u8 = 7;

pub(super) struct Draft<'a> {
    lexer: Lexer<'a>,
    header: Header,
    movetext: Movetext<'a>,
    /// How many tags have been read, and how many of them came after an empty line.
    tags: (usize, usize),
    /// The result after the moves, and where it is.
    ending: Option<(Outcome, usize)>,
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a str, at: usize) -> Draft<'a> {
        let (lexer, movetext) = (Lexer::new(text, at), Movetext::new(text));
        Draft { lexer, header: Header::default(), movetext, tags: (0, 0), ending: None }
    }

    pub fn is_begun(&self) -> bool {
        let movetext = &self.movetext;
        self.tags.0 > 0 || self.header.has_fen || !movetext.moves.is_empty() || movetext.refusal.is_some()
    }

    /// Reads to the end of the record.
    pub fn read(&mut self) {
        let mut previous = Kind::Open;
        loop {
            if !self.is_begun() && !matches!(previous, Kind::MoveNumber(_)) {
                skip_titles(&mut self.lexer);
            }
            let before = self.lexer.at;
            let Some(mut token) = self.lexer.next() else { return };
            if self.starts_another(&token) {
                self.lexer.at = before;
                return;
            }
            token.kind = self.meaning(&token, &previous, token.at == before);
            previous = token.kind.clone();
            match token.kind {
                Kind::Tag { name, value } => {
                    self.tags = (self.tags.0 + 1, self.tags.1 + usize::from(self.tags.0 > 0 && token.line_ends > 1));
                    self.movetext.finish();
                    self.header.tag(name, value, token.at);
                    self.movetext.comment(take_subtitle(&mut self.lexer).unwrap_or_default());
                }
                Kind::Fen if self.movetext.moves.is_empty() => self.header.fen(token.text, token.at),
                Kind::Fen if !self.movetext.is_nested() => {
                    self.movetext.report(Cause::LateSetup.at(token.at));
                    self.movetext.push(Token { kind: Kind::Garbled, ..token });
                }
                Kind::Algebraic => self.movetext.refuse(Cause::OtherGame.at(token.at)),
                Kind::End(_) if !self.is_begun() => {}
                Kind::End(result) if !self.movetext.is_nested() => {
                    self.ending = result.map(|result| (result, token.at));
                    return self.take_last_comment();
                }
                _ => self.movetext.push(token),
            }
        }
    }

    /// Where the next record may start, if anything follows.
    pub fn rest(&self) -> Option<usize> {
        self.peek().map(|_| self.lexer.at)
    }

    fn peek(&self) -> Option<Kind<'a>> {
        self.lexer.clone().next().map(|token| token.kind)
    }

    /// Whether a token belongs to the next record, though nothing has ended this one.
    fn starts_another(&self, token: &Token) -> bool {
        let moves = self.movetext.moves.len();
        let has_body = moves > 0 || self.movetext.refusal.is_some() || self.movetext.flaw.is_some();
        match token.kind {
            Kind::Tag { name, .. } => {
                // A tag may be repeated within a record, but not in a paragraph of its own.
                let repeated = || token.line_ends > 1 && self.tags.1 == 0 && self.header.tags.get(name).is_some();
                has_body || self.header.has_fen && name.eq_ignore_ascii_case("FEN") || repeated()
            }
            Kind::Fen if has_body => token.line_ends > 0,
            Kind::Fen => self.header.has_fen,
            Kind::MoveNumber(1) => {
                self.movetext.main_plies > 1
                    && token.line_ends > 0
                    && !self.movetext.is_nested()
                    && matches!(self.peek(), Some(Kind::Move(_)))
            }
            _ => false,
        }
    }

    /// Settles the tokens that mean different things in different company.
    fn meaning(&mut self, token: &Token<'a>, previous: &Kind, touching: bool) -> Kind<'a> {
        let prose = self.movetext.in_prose();
        match token.kind {
            Kind::End(None) if touching && matches!(previous, Kind::Move(_)) => match self.peek() {
                None | Some(Kind::Tag { .. } | Kind::MoveNumber(1) | Kind::Fen) => Kind::End(None),
                _ => Kind::Glyph(ONLY_MOVE),
            },
            Kind::Number => match self.peek() {
                Some(Kind::Close) if !self.movetext.is_nested() => {
                    self.lexer.next();
                    Kind::MoveNumber(0)
                }
                // The colon of `2: 15x22`, or the rule of a table.
                Some(Kind::Word) if self.mark_then_move() => Kind::MoveNumber(0),
                Some(Kind::Move(_)) if !prose || token.line_ends > 0 => Kind::MoveNumber(0),
                Some(Kind::Word | Kind::Close) => Kind::Word,
                _ if prose => Kind::Word,
                _ => Kind::Garbled,
            },
            Kind::MoveNumber(_) if prose && token.line_ends == 0 && !matches!(self.peek(), Some(Kind::Move(_))) => {
                Kind::Word
            }
            Kind::Algebraic => {
                let opens =
                    self.movetext.moves.is_empty() && (token.text.len() > 3 || matches!(previous, Kind::MoveNumber(_)));
                if opens { Kind::Algebraic } else { Kind::Word }
            }
            ref kind => kind.clone(),
        }
    }

    fn mark_then_move(&self) -> bool {
        let mut ahead = self.lexer.clone();
        ahead.next().is_some_and(|mark| matches!(mark.text, ":" | "|"))
            && ahead.next().is_some_and(|token| matches!(token.kind, Kind::Move(_)))
    }

    /// A comment on the line of the result is still this game's.
    fn take_last_comment(&mut self) {
        let mut ahead = self.lexer.clone();
        if let Some(Token { kind: Kind::Comment(text), line_ends: 0, .. }) = ahead.next() {
            self.movetext.comment(text);
            self.lexer = ahead;
        }
    }

    pub fn finish(mut self) -> Result<(Record, Option<Flaw>), Flaw> {
        self.movetext.finish();
        let Draft { mut header, movetext: Movetext { mut moves, opening, flaw, refusal, guessed, .. }, ending, .. } =
            self;
        if let Some(refusal) = header.refusal().or(refusal) {
            return Err(refusal);
        }
        let (mut tree, illegal) = replay(header.start(), &mut moves);
        *tree.remarks_mut(Tree::ROOT) = opening;
        if let (Some(illegal), None) = (&illegal, tree.next(Tree::ROOT)) {
            if !header.declared && is_international(&moves, header.has_fen) {
                return Err(Cause::OtherGame.at(illegal.at));
            } else if self.tags.0 == 0 && !header.has_fen {
                return Err(illegal.clone());
            }
        }
        let conflict = ending.filter(|&(result, _)| header.result.is_some_and(|tagged| tagged != result));
        let flaws = [flaw, illegal, conflict.map(|(_, at)| Cause::TwoResults.at(at))];
        let record =
            Record { tags: header.tags, result: header.result.or(ending.map(|(result, _)| result)), tree, guessed };
        Ok((record, flaws.into_iter().flatten().min_by_key(|flaw| flaw.at)))
    }
}

/// Whether moves that fail from the first belong on a larger board, where games open from squares 31 to 35.
fn is_international(moves: &[Written], set_up: bool) -> bool {
    let larger = moves.iter().flat_map(|written| &written.numbers).filter(|number| LARGER_BOARDS.contains(number));
    larger.count() > 1 || !set_up && matches!(moves[0].numbers[..], [31..=35, 26..=30])
}
