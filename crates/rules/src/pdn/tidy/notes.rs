//! The notes that a book prints between and after the moves. They name moves that are not the game's.

use super::{line::Line, listing::Listing, spelling::Spelling};
use crate::pdn::{
    lexer::{Kind, Token},
    trial::Trial,
};

/// How many lines of notes are looked through for the moves that go on with the game.
const NOTE_LINES: usize = 12;

/// What stands above a line in its paragraph.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Above {
    /// At most a title.
    Nothing,
    /// `Var. 1`, whose moves are still to come.
    Label,
    /// A note that breaks off in a sentence.
    OpenNote,
    Note,
}

/// Where the notes after a game end. The titles of the next game are left to it.
pub(super) fn notes_end(from: &Spelling) -> usize {
    let mut ahead = from.clone();
    let mut end = ahead.lexer.at;
    let (mut has_notes, mut above) = (false, Above::Nothing);
    loop {
        let Some(line) = Line::read(&ahead) else {
            let before = ahead.lexer.at;
            match ahead.next() {
                None => return before + ahead.lexer.from(before).len(),
                Some(Token { kind: Kind::Comment(_), line_ends, .. }) if above != Above::Nothing || line_ends == 0 => {
                    end = ahead.lexer.at
                }
                Some(Token { kind: Kind::End(_), line_ends: 0, .. }) if above != Above::Nothing => end = ahead.lexer.at,
                Some(Token { kind: Kind::End(_), line_ends: 0..2, .. }) => return before,
                Some(_) => return end,
            }
            continue;
        };
        if line.line_ends > 1 && above != Above::Label {
            above = Above::Nothing;
        }
        let is_numbered_note = has_notes && line.number.is_some_and(|number| number > 1);
        let opening = line.opening();
        let is_game = match above {
            _ if is_numbered_note => false,
            Above::Label => false,
            Above::OpenNote => opening >= 6,
            Above::Nothing if line.line_ends > 0 => line.is_play() || opening >= 4,
            _ => line.is_play() && opening >= 2 || opening >= 4,
        };
        let is_note = line.has_label() || line.heads_notes();
        if !is_note && (is_game || line.heads_game() || Listing::ahead(&ahead).is_some()) {
            return end;
        }
        ahead.lexer.skip_to(line.end());
        let has_stop = ahead.lexer.from(line.end()).starts_with('.');
        above = match above {
            Above::Nothing if !is_note && line.moves.is_empty() => Above::Nothing,
            _ if line.heads_notes() && line.has_label() => Above::Label,
            _ if has_stop => Above::Note,
            _ => Above::OpenNote,
        };
        has_notes |= above != Above::Nothing;
        if above != Above::Nothing || line.line_ends == 0 {
            end = line.end() + usize::from(has_stop);
        }
    }
}

/// Whether a line with words and moves is a note within the game. `now` is the game so far.
pub(super) fn is_remark(line: &Line, from: &Spelling, now: &Trial, is_listed: bool) -> bool {
    let legal = now.run(&line.moves);
    if legal == line.moves.len() && line.ends_with_move && line.words <= legal && !line.has_label() {
        return false;
    }
    if let Some(play) = next_play(from, line.end()) {
        let without = now.run(&play.moves);
        let with = now.run(line.moves.iter().chain(&play.moves)).saturating_sub(line.moves.len());
        if without > 0 || with > 0 {
            return without > with || without == with && is_listed;
        }
    }
    if line.has_label() {
        line.words > 0 || line.line_ends > 1 || legal < line.moves.len()
    } else if legal == 0 {
        // A list of moves with a word before it is play with a misprint, which must be reported.
        is_listed && (line.words >= line.moves.len() || !line.ends_with_move)
    } else {
        is_listed && !line.ends_with_move && line.words > line.moves.len()
    }
}

/// The first line after an offset that only lists moves.
pub(super) fn next_play<'a>(from: &Spelling<'a>, mut end: usize) -> Option<Line<'a>> {
    let mut ahead = from.clone();
    for _ in 0..NOTE_LINES {
        ahead.lexer.skip_to(end);
        let next = Line::read(&ahead).filter(|next| !next.heads_game() && !next.heads_notes())?;
        if next.is_play() {
            return Some(next);
        }
        end = next.end();
    }
    None
}

/// Whether parentheses, the first of which has been read, hold words about moves rather than a variation.
/// `before` is the game before its last move. Returns where they close.
pub(super) fn aside_end(from: &Spelling, before: impl FnOnce() -> Trial) -> Option<usize> {
    let (mut moves, mut has_words, mut first_choice) = (Vec::new(), false, None);
    for token in from.clone().take(100) {
        match token.kind {
            Kind::Move(numbers) => moves.push(numbers),
            Kind::Word if token.text.eq_ignore_ascii_case("or") => first_choice = first_choice.or(Some(moves.len())),
            Kind::Word => has_words |= token.text.contains(char::is_alphabetic),
            Kind::Close => {
                // With only `or`, the moves up to it are tried: `(22-18, 24-20 or 21-17)` lists three replies.
                let tried = if has_words { moves.len() } else { first_choice? };
                return (before().run(&moves) < tried).then(|| token.end());
            }
            Kind::Open | Kind::Comment(_) | Kind::Tag { .. } | Kind::Unmatched(_) => break,
            _ => {}
        }
    }
    None
}
