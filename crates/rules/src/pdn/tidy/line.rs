//! What one line of free text looks like: a list of moves, a sentence, a note or a heading.

use super::spelling::Spelling;
use crate::Position;
use crate::pdn::{
    lexer::{Kind, number},
    path::{Numbers, could_be_move, is_jump},
    signs::{is_dash, is_digit},
    trial::Trial,
};

/// A longer line is taken in parts.
const LINE_TOKENS: usize = 200;

/// The rest of a line, as far as the first comment, tag, FEN or result.
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub at: usize,
    /// How many line ends part it from the text before.
    pub line_ends: usize,
    /// A garbled move has no numbers.
    pub moves: Vec<Numbers>,
    /// The move number that it starts with.
    pub number: Option<u16>,
    /// How many words it has, leaving out single letters.
    pub words: usize,
    pub starts_with_move: bool,
    pub ends_with_move: bool,
    /// Whether a word in lower case follows a move, as in `11-15 is sound`.
    talks_of_a_move: bool,
}

impl<'a> Line<'a> {
    pub fn read(from: &Spelling<'a>) -> Option<Line<'a>> {
        let mut line: Option<Line> = None;
        for token in from.clone().take(LINE_TOKENS) {
            let stops = matches!(token.kind, Kind::Tag { .. } | Kind::Fen | Kind::Comment(_) | Kind::Unmatched('{'))
                || matches!(token.kind, Kind::End(_)) && !is_star(token.text, from.lexer.from(token.end()));
            if stops || line.is_some() && token.line_ends > 0 {
                break;
            }
            let line = line.get_or_insert_with(|| Line::new(token.at, token.line_ends));
            let is_first = line.text.is_empty();
            line.text = &from.lexer.from(line.at)[..token.end() - line.at];
            match token.kind {
                Kind::Move(numbers) => line.add_move(numbers),
                Kind::Garbled => line.add_move(Numbers::new()),
                Kind::MoveNumber(_) | Kind::Number if is_first => {
                    line.number = number(token.text.trim_start_matches('(')).map(|(number, _)| number)
                }
                Kind::Word if token.text.chars().filter(|c| c.is_alphabetic()).count() > 1 => {
                    let joins = ["and", "etc", "then", "drawn", "draw", "black", "white", "red"].contains(&token.text);
                    line.talks_of_a_move |= line.ends_with_move && token.text.starts_with(char::is_lowercase) && !joins;
                    (line.words, line.ends_with_move) = (line.words + 1, false);
                }
                _ => {}
            }
        }
        line
    }

    fn new(at: usize, line_ends: usize) -> Line<'a> {
        let (starts_with_move, ends_with_move, talks_of_a_move) = (false, false, false);
        let (text, moves) = ("", Vec::new());
        Line { text, at, line_ends, moves, number: None, words: 0, starts_with_move, ends_with_move, talks_of_a_move }
    }

    fn add_move(&mut self, numbers: Numbers) {
        self.starts_with_move |= self.words == 0;
        self.ends_with_move = true;
        self.moves.push(numbers);
    }

    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    /// Whether it talks about moves, as `11-15 23-19 is also sound` does.
    pub fn is_sentence(&self) -> bool {
        self.talks_of_a_move && !self.ends_with_move
    }

    /// Whether it only lists moves, perhaps with their numbers, marks and result.
    pub fn is_play(&self) -> bool {
        self.starts_with_move && !self.is_sentence() && !self.has_label()
    }

    /// Whether it at most names an opening, as `From the 11-15 22-18 ballot` does.
    pub fn is_title(&self) -> bool {
        !self.starts_with_move && !self.ends_with_move && self.moves.len() <= 3
    }

    /// How many of its moves could open a game.
    pub fn opening(&self) -> usize {
        Trial::new(Position::START).run(&self.moves)
    }

    /// Whether it starts like a note: `(a)`, `[1]`, `A---`, `3---`, `Note A` or `Var. 1`.
    pub fn has_label(&self) -> bool {
        let inner = self.text.trim_start_matches(['(', '[']);
        let (mark, rest) = inner.split_at(inner.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(inner.len()));
        let has_dash = rest.trim_start().starts_with(is_dash);
        if let Ok(mark) = mark.parse() {
            // `11--15` is a move, and `1--11-15` a note.
            let is_long_dash = rest.starts_with("--") || rest.starts_with('—');
            let is_move = self.moves.first().is_some_and(|first| match first[..] {
                [from, to] => from == mark && could_be_move(from, to),
                [from, to, ..] => from == mark && is_jump(from, to),
                _ => false,
            });
            rest.starts_with(']') || is_long_dash && !is_move
        } else if mark.len() == 1 {
            // `B: 11-15` names a side, and `A. Jordan` a player.
            let is_before_move = rest.starts_with(['.', ':']) || rest.trim_start().starts_with(is_digit);
            let leads_to_moves = is_before_move && !self.moves.is_empty() && !"BWR".contains(mark);
            has_dash || rest.starts_with([')', ']']) || leads_to_moves
        } else {
            self.starts_with_one_of(&["note", "var", "variation"])
                && self.second_word().is_some_and(|word| word.len() < 3)
        }
    }

    /// Whether it heads the notes to a game: `Notes`, `Variation 1`.
    pub fn heads_notes(&self) -> bool {
        self.moves.is_empty()
            && (self.starts_with_one_of(&["notes", "variations"]) || self.has_label() && self.is_only_label())
    }

    fn is_only_label(&self) -> bool {
        self.words == 1 && self.starts_with_one_of(&["note", "var", "variation"])
    }

    /// Whether it heads a game: `Game 2`, `Problem No. 7`, `Game IV`, `Game:`.
    pub fn heads_game(&self) -> bool {
        let counts = |word: &str| {
            word.starts_with(is_digit) || word.eq_ignore_ascii_case("no") || word.chars().all(|c| "IVX".contains(c))
        };
        self.starts_with_one_of(&["game", "problem", "no"])
            && !self.text.starts_with(char::is_lowercase)
            && self.second_word().is_some_and(counts)
            && (self.moves.is_empty() || self.opening() > 0)
    }

    fn split(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
    }

    fn second_word(&self) -> Option<&'a str> {
        self.split().nth(1)
    }

    fn starts_with_one_of(&self, words: &[&str]) -> bool {
        self.split().next().is_some_and(|first| words.iter().any(|word| first.eq_ignore_ascii_case(word)))
    }
}

/// Whether an end mark is a star with more of the line after it, and so may mark a move.
fn is_star(mark: &str, rest: &str) -> bool {
    mark == "*" && rest.trim_start_matches([' ', ',']).starts_with(is_digit)
}
