//! The tags of a record being read: those that are kept as text, and those that say what game it is.

use super::{
    Cause, Tags,
    fault::{Flaw, quote},
    lexer::{Kind, Lexer, is_dash, is_space},
    tags::known_name,
};
use crate::{Captures, FenError, Outcome, Position};

#[derive(Default)]
pub(super) struct Header {
    pub tags: Tags,
    pub result: Option<Outcome>,
    setup: Option<Position>,
    captures: Captures,
    /// Whether a `GameType` tag says that it is American checkers.
    pub declared: bool,
    pub has_fen: bool,
    /// Where `SetUp` promised a FEN.
    promise: Option<usize>,
    refusal: Option<Flaw>,
}

impl Header {
    pub fn tag(&mut self, name: &str, escaped: &str, at: usize) {
        let value = unescape(escaped);
        let trimmed = value.trim_matches(is_space);
        match known_name(name) {
            Some("FEN") => self.fen(trimmed, at),
            Some("Captures") => match trimmed.to_lowercase().parse() {
                Ok(rule) => self.captures = rule,
                Err(_) if matches!(trimmed, "" | "?") => {}
                Err(_) => self.refuse(Cause::CaptureRule(quote(trimmed)).at(at)),
            },
            Some("SetUp") => self.promise = (trimmed == "1").then_some(at),
            Some("GameType") => match trimmed.split(',').next().unwrap_or_default().trim() {
                "" | "?" => {}
                kind if is_american(kind) => self.declared = true,
                _ => self.refusal = Some(Cause::OtherGame.at(at)),
            },
            Some("Result") => match Lexer::new(trimmed, 0).next().map(|token| token.kind) {
                Some(Kind::End(result)) => self.result = self.result.or(result),
                None | Some(Kind::Strength) => {}
                _ if trimmed.to_lowercase().starts_with("draw") => self.result = Some(Outcome::Draw),
                _ => self.tag("ResultText", escaped, at),
            },
            _ if self.tags.push(name, &value) => {}
            _ => self.refuse(Cause::TooLong.at(at)),
        }
    }

    pub fn fen(&mut self, text: &str, at: usize) {
        self.has_fen = true;
        let text: String = text.chars().filter(|&c| !is_space(c) || c == ' ').collect();
        match text.replace(is_dash, "-").parse() {
            Ok(start) => self.setup = Some(start),
            Err(_) if text.is_empty() => self.refuse(Cause::EmptySetup.at(at)),
            Err(FenError::Square(entry)) if !self.declared && is_on_larger_board(&entry) => {
                self.refuse(Cause::OtherGame.at(at));
            }
            Err(error) => self.refuse(Cause::Setup(error).at(at)),
        }
    }

    pub fn start(&self) -> Position {
        self.setup.unwrap_or_default().with_capture_rule(self.captures)
    }

    /// Why no record can be made.
    pub fn refusal(&mut self) -> Option<Flaw> {
        self.refusal.take().or(self.promise.filter(|_| !self.has_fen).map(|at| Cause::EmptySetup.at(at)))
    }

    fn refuse(&mut self, flaw: Flaw) {
        self.refusal.get_or_insert(flaw);
    }
}

fn is_american(kind: &str) -> bool {
    let kind = kind.to_lowercase();
    kind.parse() == Ok(21) || kind.starts_with("english") || kind.starts_with("american") && !kind.contains("pool")
}

/// The squares that only the boards of international and Canadian draughts have.
pub(super) const LARGER_BOARDS: std::ops::RangeInclusive<u16> = 33..=72;

fn is_on_larger_board(entry: &str) -> bool {
    // A lone 33 is more likely a slip than a sign of another game.
    entry.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).any(|n| n != 33 && LARGER_BOARDS.contains(&n))
}

/// A backslash escapes only a quote or a backslash, so a Windows path stays as it is.
fn unescape(value: &str) -> String {
    let mut chars = value.chars().peekable();
    std::iter::from_fn(|| {
        let c = chars.next()?;
        Some(chars.next_if(|next| c == '\\' && matches!(next, '"' | '\\')).unwrap_or(c))
    })
    .collect()
}
