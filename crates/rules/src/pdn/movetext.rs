//! Gives each written move its place among the variations, and each remark its move. Knows no rules.

use super::{
    Cause, MAX_DEPTH, MAX_MOVES,
    fault::Flaw,
    lexer::{Kind, Numbers, Token},
    remarks::{Remarks, append_words},
};
use std::ops::Range;

/// Where a written move stands. The numbers index [`Movetext::moves`].
#[derive(Clone, Copy)]
pub(super) enum Place {
    First,
    After(usize),
    InsteadOf(usize),
}

pub(super) struct Written<'a> {
    pub text: &'a str,
    pub at: usize,
    /// Empty if the move is garbled.
    pub numbers: Numbers,
    pub place: Place,
    /// The move that follows in the same line.
    pub next: Option<usize>,
    pub remarks: Option<Box<Remarks>>,
}

pub(super) struct Movetext<'a> {
    source: &'a str,
    pub moves: Vec<Written<'a>>,
    /// How many of the moves are in the main line.
    pub main_plies: usize,
    /// The remarks before the first move.
    pub opening: Remarks,
    /// The first flaw that does not stop the reading.
    pub flaw: Option<Flaw>,
    pub refusal: Option<Flaw>,
    /// Whether words outside braces were taken for a comment.
    pub guessed: bool,
    /// The place of the next move.
    place: Place,
    /// For each open variation, the move that it replaces and where its parenthesis is.
    open: Vec<(usize, usize)>,
    /// Open parentheses that cannot be variations, having no move to replace. What they hold is prose.
    asides: Vec<usize>,
    /// Remarks that wait for the first move of a variation.
    intro: String,
    /// Words outside braces, which become a comment.
    prose: Option<Range<usize>>,
}

impl<'a> Movetext<'a> {
    pub fn new(source: &'a str) -> Movetext<'a> {
        Movetext {
            source,
            moves: Vec::new(),
            main_plies: 0,
            opening: Remarks::default(),
            flaw: None,
            refusal: None,
            guessed: false,
            place: Place::First,
            open: Vec::new(),
            asides: Vec::new(),
            intro: String::new(),
            prose: None,
        }
    }

    pub fn is_nested(&self) -> bool {
        !self.open.is_empty() || !self.asides.is_empty()
    }

    pub fn in_prose(&self) -> bool {
        self.prose.is_some()
    }

    pub fn push(&mut self, token: Token<'a>) {
        match token.kind {
            _ if self.refusal.is_some() => {}
            Kind::Unmatched(mark) => self.report(Cause::Unmatched(mark).at(token.at)),
            Kind::Open if self.open.len() + self.asides.len() >= MAX_DEPTH => self.refuse(Cause::TooDeep.at(token.at)),
            Kind::Open => self.open_parenthesis(&token),
            Kind::Close => self.close_parenthesis(&token),
            _ if !self.asides.is_empty() => self.extend_prose(&token),
            Kind::Move(_) | Kind::Garbled if self.moves.len() >= MAX_MOVES => self.refuse(Cause::TooLong.at(token.at)),
            Kind::Move(numbers) => self.add_move(token.text, token.at, numbers),
            Kind::Garbled => self.add_move(token.text, token.at, Numbers::new()),
            Kind::MoveNumber(_) => self.end_prose(),
            Kind::Comment(text) => self.comment(text),
            Kind::Glyph(glyph) if !matches!(self.place, Place::InsteadOf(_)) => self.remarks().glyphs.push(glyph),
            Kind::Strength if self.takes_strength() => self.remarks().strength.push_str(token.text),
            _ => self.extend_prose(&token),
        }
    }

    pub fn comment(&mut self, text: &str) {
        self.end_prose();
        match self.place {
            Place::InsteadOf(_) => append_words(&mut self.intro, text),
            _ => append_words(&mut self.remarks().comment, text),
        }
    }

    pub fn report(&mut self, flaw: Flaw) {
        self.flaw.get_or_insert(flaw);
    }

    pub fn refuse(&mut self, flaw: Flaw) {
        self.refusal.get_or_insert(flaw);
        self.open.clear();
        self.asides.clear();
    }

    pub fn finish(&mut self) {
        self.end_prose();
        if let Some(at) = self.open.first().map(|&(_, at)| at).or(self.asides.first().copied()) {
            self.report(Cause::Unmatched('(').at(at));
        }
    }

    fn add_move(&mut self, text: &'a str, at: usize, numbers: Numbers) {
        self.end_prose();
        let index = self.moves.len();
        self.main_plies += usize::from(self.open.is_empty());
        if let Place::After(last) = self.place {
            self.moves[last].next = Some(index);
        }
        let intro = std::mem::take(&mut self.intro);
        let remarks = (!intro.is_empty()).then(|| Box::new(Remarks { intro, ..Remarks::default() }));
        self.moves.push(Written { text, at, numbers, place: self.place, next: None, remarks });
        self.place = Place::After(index);
    }

    fn open_parenthesis(&mut self, token: &Token) {
        if let Place::After(last) = self.place {
            self.end_prose();
            self.open.push((last, token.at));
            self.place = Place::InsteadOf(last);
        } else {
            self.asides.push(token.at);
            self.extend_prose(token);
        }
    }

    fn close_parenthesis(&mut self, token: &Token) {
        if self.asides.pop().is_some() {
            return self.extend_prose(token);
        }
        let Some((last, _)) = self.open.pop() else { return self.report(Cause::Unmatched(')').at(token.at)) };
        self.end_prose();
        self.place = Place::After(last);
        // Parentheses that held no move were a remark.
        let remark = std::mem::take(&mut self.intro);
        if !remark.is_empty() {
            self.comment(&format!("({remark})"));
        }
    }

    fn takes_strength(&mut self) -> bool {
        matches!(self.place, Place::After(_)) && self.prose.is_none() && self.remarks().strength.is_empty()
    }

    fn remarks(&mut self) -> &mut Remarks {
        match self.place {
            Place::After(last) => self.moves[last].remarks.get_or_insert_default(),
            _ => &mut self.opening,
        }
    }

    fn extend_prose(&mut self, token: &Token) {
        self.prose.get_or_insert(token.at..token.at).end = token.end();
    }

    fn end_prose(&mut self) {
        let Some(text) = self.prose.take().map(|range| &self.source[range]) else { return };
        // Stray punctuation, such as the rules of a table, says nothing.
        if text.contains(|c: char| c.is_alphanumeric() || "+=±!?".contains(c)) {
            self.guessed = true;
            self.comment(text);
        }
    }
}
