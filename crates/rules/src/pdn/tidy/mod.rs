//! Tidies free text into the tokens of plain PDN. Every guess at what a book, a forum or a site meant is made here.

mod atoms;
mod breaks;
mod line;
mod listing;
mod notes;
mod preamble;
mod spelling;
mod title;
mod verdict;
mod words;

use super::{
    fault::Flaw,
    header::Header,
    lexer::{Kind, Lexer, Token},
    movetext::Movetext,
    trial::Trial,
};
use crate::Position;
use line::Line;

use spelling::Spelling;
pub(super) use verdict::verdict;

/// The glyph for an only move, which books mark with a star.
const ONLY_MOVE: u8 = 7;

/// The record so far.
#[derive(Clone, Copy)]
pub(super) struct Context<'c, 'a> {
    pub header: &'c Header,
    pub movetext: &'c Movetext<'a>,
    pub is_begun: bool,
}

/// The tokens of one record.
pub(super) struct Tidier<'a> {
    /// What the last `Setup` token stands for.
    pub setup: Option<Result<Position, Flaw>>,
    tokens: Spelling<'a>,
    /// Where the record's text starts.
    start: usize,
    /// Tokens that were made ahead of their turn, the next one last.
    waiting: Vec<Token<'a>>,
    previous: Kind<'a>,
    /// Where the last note within the game ended.
    remark_end: Option<usize>,
    /// Whether that note is a labelled paragraph that broke off among its moves.
    remark_runs_on: bool,
    /// Whether two moves have followed each other with no word between.
    is_listed: bool,
    /// The main line, played only as far as a guess has needed: how many written moves, and the last two stages.
    followed: Option<(usize, [Trial; 2])>,
}

impl<'a> Tidier<'a> {
    pub fn new(text: &'a str, start: usize) -> Tidier<'a> {
        let (tokens, waiting) = (Spelling::new(Lexer::new(text, start)), Vec::new());
        Tidier {
            setup: None,
            tokens,
            start,
            waiting,
            previous: Kind::Open,
            remark_end: None,
            remark_runs_on: false,
            is_listed: false,
            followed: None,
        }
    }

    /// How far the text has been read.
    pub fn at(&self) -> usize {
        self.tokens.lexer.at
    }

    pub fn guessed(&self) -> bool {
        self.tokens.guessed
    }

    /// The next token as it stands in the text.
    pub fn peek(&self) -> Option<Token<'a>> {
        self.tokens.peek()
    }

    /// Takes a comment on the line of the result, and any notes below it. They are still this game's.
    pub fn last_words(&mut self) -> [&'a str; 2] {
        let mut words = ["", ""];
        match self.peek() {
            Some(Token { kind: Kind::Comment(text), line_ends: 0, .. }) => {
                words[0] = text;
                self.tokens.next();
            }
            Some(Token { kind: Kind::Tag { .. }, .. } | Token { line_ends: 0, .. }) => return words,
            _ => {}
        }
        if Line::read(&self.tokens).is_some_and(|line| line.line_ends > 0 && (line.has_label() || line.heads_notes())) {
            words[1] = self.skip_to(notes::notes_end(&self.tokens));
        }
        words
    }

    pub fn next(&mut self, cx: Context<'_, 'a>) -> Option<Token<'a>> {
        let token = match self.waiting.pop() {
            Some(token) => token,
            None => {
                let before = self.tokens.clone();
                let token = self.tokens.next()?;
                if self.is_plain(&token, before.number, cx) {
                    token
                } else {
                    self.tokens = before;
                    self.tidy(cx)?
                }
            }
        };
        self.is_listed |= matches!((&self.previous, &token.kind), (Kind::Move(_), Kind::Move(_)));
        self.previous = token.kind.clone();
        Some(token)
    }

    /// Whether a token that has just been read can mean only what it does in PDN. Nearly all of a file's can.
    fn is_plain(&mut self, token: &Token, last_number: u16, cx: Context) -> bool {
        let is_in_step =
            token.line_ends == 0 || cx.header.has_tags() && token.line_ends == 1 && self.remark_end.is_none();
        match token.kind {
            Kind::Tag { .. } => cx.movetext.moves.is_empty(),
            Kind::MoveNumber(1) if cx.movetext.moves.is_empty() && !cx.movetext.in_prose() => {
                self.tokens.turned = cx.header.turned();
                cx.header.has_tags() && self.is_move_next()
            }
            _ if cx.movetext.moves.is_empty() => false,
            Kind::Move(_) => is_in_step,
            Kind::MoveNumber(number) => is_in_step && number > last_number.max(1) && !cx.movetext.in_prose(),
            _ => false,
        }
    }

    #[cold]
    fn tidy(&mut self, cx: Context<'_, 'a>) -> Option<Token<'a>> {
        if cx.movetext.moves.is_empty() {
            self.tokens.turned = cx.header.turned();
            if let Some(token) = self.before_moves(cx) {
                return Some(token);
            }
        }
        let before = self.tokens.clone();
        let mut token = self.tokens.next()?;
        let after = std::mem::replace(&mut self.tokens, before);
        if let Some(made) = self.in_free_text(&token, cx) {
            self.tokens.guessed = true;
            return Some(made);
        }
        let gap = self.gap_before(&token);
        self.tokens = after;
        token.kind = self.meaning(&token, gap, cx);
        Some(token)
    }

    /// Passes over titles, and reads a position in words.
    fn before_moves(&mut self, cx: Context) -> Option<Token<'a>> {
        let after_tag = matches!(self.previous, Kind::Tag { .. });
        if !after_tag && (cx.is_begun || matches!(self.previous, Kind::MoveNumber(_))) {
            return None;
        }
        let at = self.at();
        if !cx.header.has_setup
            && let Some(found) = preamble::preamble(&self.tokens)
        {
            self.skip_to(found.end);
            self.waiting.push(made(Kind::Comment(found.remark), at));
            self.setup = Some(found.setup);
            return Some(made(Kind::Setup, at));
        }
        if after_tag {
            let title = self.skip_to(title::subtitle_end(&self.tokens)?);
            return Some(made(Kind::Comment(title), at));
        }
        while let Some(end) = title::title_end(self.tokens.clone()) {
            self.skip_to(end);
        }
        None
    }

    /// Reads what spans more than one token, if it starts with this one.
    fn in_free_text(&mut self, token: &Token<'a>, cx: Context<'_, 'a>) -> Option<Token<'a>> {
        if let Some(note) = self.bracketed(token, cx) {
            return Some(note);
        } else if cx.movetext.is_nested() || cx.movetext.refusal.is_some() {
            return None;
        }
        let line = if token.line_ends > 0 && cx.is_begun { Line::read(&self.tokens) } else { None };
        let in_remark = line.as_ref().is_some_and(|line| self.continues_remark(line));
        if !in_remark && let Some(result) = self.result_in_words(token, cx) {
            return Some(result);
        }
        line.and_then(|line| self.whole_line(&line, cx)).or_else(|| self.aside(token, cx))
    }

    /// Keeps the notes after a game as a comment, and ends it.
    fn close_with_notes(&mut self) -> Token<'a> {
        let at = self.at();
        let notes = self.skip_to(notes::notes_end(&self.tokens));
        let end = self.peek().filter(|next| matches!(next.kind, Kind::End(_)) && next.line_ends < 2);
        if end.is_some() {
            self.tokens.next();
        }
        self.waiting.push(end.unwrap_or(made(Kind::End(None), at)));
        made(Kind::Comment(notes.trim_start_matches(['.', '!', ',', ';', ':', ')'])), at)
    }

    /// The game before its last move, and after it.
    fn follow(&mut self, cx: Context) -> &[Trial; 2] {
        let start = || (0, [(); 2].map(|()| Trial::new(cx.header.start())));
        if cx.movetext.moves.is_empty() || self.followed.as_ref().is_some_and(|(count, _)| *count == 0) {
            self.followed = None;
        }
        let (count, stages) = self.followed.get_or_insert_with(start);
        for written in cx.movetext.moves[*count..].iter().filter(|written| written.main) {
            stages[0] = stages[1].clone();
            stages[1].play(&written.numbers);
        }
        *count = cx.movetext.moves.len();
        stages
    }

    /// The text up to a token that has not been read yet.
    fn gap_before(&self, token: &Token) -> &'a str {
        &self.tokens.lexer.from(self.at())[..token.at - self.at()]
    }

    /// Moves on to an offset, and returns the text passed over.
    fn skip_to(&mut self, end: usize) -> &'a str {
        let passed = self.tokens.lexer.skip_to(end);
        self.tokens.guessed |= !passed.is_empty();
        passed
    }

    fn take_text(&mut self, at: usize, end: usize) -> &'a str {
        self.skip_to(at);
        self.skip_to(end)
    }
}

/// A token that stands for no one piece of the text.
fn made(kind: Kind<'_>, at: usize) -> Token<'_> {
    Token { kind, text: "", at, line_ends: 0 }
}
