//! What a review says about one move, and its stored form.

use crate::{Motif, Verdict};
use checkers_rules::{Move, Position, Side};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The review of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The move that was played.
    pub played: Move,
    /// How good it was.
    pub verdict: Verdict,
    /// Red's expected result after it, in percent: 0 is lost, 50 level and 100 won.
    pub red_chance: u8,
    /// By how many of those points it is worse than the best move.
    pub cost: u8,
    /// The reason, for every mistake and blunder and for nothing else.
    pub motif: Option<Motif>,
    /// The expected play after it.
    pub line: Vec<Move>,
    /// The best move and the play after that. It is never empty.
    pub best_line: Vec<Move>,
}

impl Note {
    /// The best move, which may be the one played.
    pub fn best(&self) -> Move {
        self.best_line[0]
    }

    /// Whether the mover had a choice, but had lost whichever it was.
    pub fn was_hopeless(&self, mover: Side) -> bool {
        let chance = if mover == Side::Red { self.red_chance } else { 100 - self.red_chance };
        matches!(self.verdict, Verdict::Best | Verdict::Good) && f32::from(chance + self.cost) < 100.0 * Verdict::LOST
    }

    /// The opponent's answer, if that is what makes the move a mistake.
    pub fn punishment(&self) -> Option<Move> {
        self.line.first().copied().filter(|_| !matches!(self.motif, None | Some(Motif::Missed(_))))
    }

    /// The moves for "Show me", from the position before the move: the best line if something was missed, and
    /// otherwise the move and its line.
    pub fn shown_line(&self) -> Vec<Move> {
        match self.motif {
            Some(Motif::Missed(_)) => self.best_line.clone(),
            _ => [&[self.played], &self.line[..]].concat(),
        }
    }

    /// The form to save.
    pub fn stored(&self) -> StoredNote {
        let (line, best) = (write_moves(&self.line), write_moves(&self.best_line));
        StoredNote { verdict: self.verdict, red: self.red_chance, cost: self.cost, motif: self.motif, line, best }
    }
}

/// A [`Note`] as it is saved with a game. Its fields must keep their names and meanings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredNote {
    verdict: Verdict,
    red: u8,
    cost: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    motif: Option<Motif>,
    line: String,
    best: String,
}

impl StoredNote {
    /// The note on a move played in a position, unless its lines are not legal there: then review the move again.
    pub fn restore(&self, before: Position, played: Move) -> Option<Note> {
        let line = read_moves(before, &format!("{played} {}", self.line))?.split_off(1);
        let best_line = read_moves(before, &self.best).filter(|moves| !moves.is_empty())?;
        let (red_chance, cost) = (self.red.min(100), self.cost.min(100));
        Some(Note { played, verdict: self.verdict, red_chance, cost, motif: self.motif, line, best_line })
    }
}

/// The plies of the costliest mistakes, at most `most`, in the order of the game. Notes come with their plies, so a
/// review that is still filling in will do.
pub fn turning_points<'a>(notes: impl IntoIterator<Item = (usize, &'a Note)>, most: usize) -> Vec<usize> {
    let mut mistakes: Vec<_> = notes.into_iter().filter(|(_, note)| note.verdict.is_mistake()).collect();
    mistakes.sort_by_key(|&(ply, note)| (Reverse(note.cost), ply));
    let mut plies: Vec<usize> = mistakes.into_iter().take(most).map(|(ply, _)| ply).collect();
    plies.sort_unstable();
    plies
}

pub(crate) fn write_moves(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

pub(crate) fn read_moves(mut position: Position, text: &str) -> Option<Vec<Move>> {
    let play = |text| position.parse_move(text).ok().inspect(|&mv| position = position.play(mv));
    text.split_whitespace().map(play).collect()
}
