//! One record being read: where it starts and ends, and what its tokens add up to.

use super::{
    Cause, Record, Tree, columns,
    fault::Flaw,
    header::{Header, LARGER_BOARDS},
    lexer::{Kind, Token},
    movetext::{Movetext, Written},
    replay::{join_hops, replay},
    tidy::{Context, Tidier},
};
use crate::Outcome;

pub(super) struct Draft<'a> {
    text: &'a str,
    tokens: Tidier<'a>,
    header: Header,
    movetext: Movetext<'a>,
    /// Whether a tag other than the first came after an empty line.
    has_spaced_tags: bool,
    /// The results after the moves, and where they are.
    endings: Vec<(Outcome, usize)>,
    /// Where the record ends.
    end: usize,
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a str, at: usize) -> Draft<'a> {
        let (tokens, header, movetext) = (Tidier::new(text, at), Header::default(), Movetext::new(text));
        Draft { text, tokens, header, movetext, has_spaced_tags: false, endings: Vec::new(), end: at }
    }

    pub fn is_begun(&self) -> bool {
        let (header, movetext) = (&self.header, &self.movetext);
        header.has_tags() || header.has_setup || !movetext.moves.is_empty() || movetext.refusal.is_some()
    }

    /// Reads to the end of the record.
    pub fn read(&mut self) {
        loop {
            self.end = self.tokens.at();
            let context = Context { header: &self.header, movetext: &self.movetext, is_begun: self.is_begun() };
            let Some(token) = self.tokens.next(context) else { return };
            if self.starts_another(&token) {
                return;
            }
            match token.kind {
                Kind::Tag { name, value } => {
                    self.has_spaced_tags |= self.header.has_tags() && token.line_ends > 1;
                    self.movetext.finish();
                    self.header.tag(name, value, token.at);
                }
                Kind::Setup => self.tokens.setup.take().into_iter().for_each(|setup| self.header.set_up(setup)),
                Kind::Fen if self.movetext.moves.is_empty() => self.header.fen(token.text, token.at),
                Kind::Fen if !self.movetext.is_nested() => {
                    self.movetext.flaws.cut(Cause::LateSetup.at(token.at));
                    self.movetext.push(Token { kind: Kind::Garbled, ..token });
                }
                Kind::Algebraic => self.movetext.refuse(Cause::OtherGame.at(token.at)),
                Kind::Verdict(result) => self.add_ending(result, token.at),
                Kind::End(_) if !self.is_begun() => {}
                Kind::End(result) if !self.movetext.is_nested() => {
                    self.add_ending(result, token.at);
                    for words in self.tokens.last_words() {
                        self.movetext.comment(words);
                    }
                    self.end = self.tokens.at();
                    return;
                }
                _ => self.movetext.push(token),
            }
        }
    }

    /// Where the next record may start, if anything follows.
    pub fn rest(&self) -> Option<usize> {
        (self.end < self.tokens.at() || self.tokens.peek().is_some()).then_some(self.end)
    }

    fn add_ending(&mut self, result: Option<Outcome>, at: usize) {
        if let Some(result) = result {
            self.endings.push((result, at));
        }
    }

    /// Whether a token belongs to the next record, though nothing has ended this one.
    fn starts_another(&self, token: &Token) -> bool {
        let (header, movetext) = (&self.header, &self.movetext);
        let has_body = || !movetext.moves.is_empty() || movetext.refusal.is_some() || !movetext.flaws.is_empty();
        match token.kind {
            Kind::Tag { name, .. } => {
                // A tag may be repeated within a record, but not in a paragraph of its own.
                let repeated = || token.line_ends > 1 && !self.has_spaced_tags && header.tags.get(name).is_some();
                has_body() || header.has_setup && name.eq_ignore_ascii_case("FEN") || repeated()
            }
            Kind::Fen if has_body() => token.line_ends > 0,
            Kind::Fen => header.has_setup,
            Kind::MoveNumber(1) => {
                movetext.main_plies > 1
                    && token.line_ends > 0
                    && !movetext.is_nested()
                    && self.tokens.peek().is_some_and(|next| matches!(next.kind, Kind::Move(_)))
            }
            _ => false,
        }
    }

    pub fn finish(mut self) -> Result<(Record, Option<Flaw>), Flaw> {
        self.movetext.finish();
        let Draft { mut header, movetext: Movetext { mut moves, opening, mut flaws, refusal, guessed, .. }, .. } = self;
        let is_algebraic = moves.first().is_some_and(|first| first.text.starts_with(char::is_alphabetic));
        if let Some(refusal) = header.refusal(is_algebraic).or(refusal) {
            return Err(refusal);
        }
        let in_columns = columns::arrange(self.text, header.start(), &mut moves, &mut flaws);
        let in_hops = join_hops(&mut moves);
        let mut tree = replay(header.start(), &mut moves, &mut flaws);
        *tree.remarks_mut(Tree::ROOT) = opening;
        if let (Some(cut), None) = (&flaws.cut, tree.next(Tree::ROOT)) {
            if !header.is_declared() && is_international(&moves, header.has_setup) {
                return Err(Cause::OtherGame.at(cut.at));
            } else if !header.has_tags() && !header.has_setup {
                return Err(cut.clone());
            }
        }
        let guessed = header.name_players() || guessed || in_columns || in_hops || self.tokens.guessed();
        let stated = header.result.or(self.endings.first().copied());
        let mut record = Record { tags: header.tags, result: stated.map(|(result, _)| result), tree, guessed };
        if let Some(&(_, at)) = self.endings.iter().find(|&&(result, _)| Some(result) != record.result) {
            flaws.note(Cause::TwoResults.at(at));
        }
        let settled = record.settled_result();
        let wrong = stated.filter(|&(result, _)| Some(result) != settled).map(|(_, at)| Cause::WrongResult.at(at));
        record.result = settled;
        Ok((record, flaws.cut.or(wrong).or(flaws.other)))
    }
}

/// Whether moves that fail from the first belong on a larger board, where games open from squares 31 to 35.
fn is_international(moves: &[Written], set_up: bool) -> bool {
    let larger = moves.iter().flat_map(|written| &written.numbers).filter(|number| LARGER_BOARDS.contains(number));
    larger.count() > 1 || !set_up && moves.first().is_some_and(|first| matches!(first.numbers[..], [31..=35, 26..=30]))
}
