//! A game's moves with those that were taken back, stored as notation and replayed through the rules on loading.

use checkers_rules::{Game, Move, MoveError, Position};
use serde::{Deserialize, Serialize};
use std::error::Error;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Notation", into = "Notation")]
pub struct Line {
    game: Game,
    /// The next move to redo is last.
    undone: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
struct Notation {
    start: String,
    moves: Vec<String>,
    /// In the order in which they would be played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    redo: Vec<String>,
}

impl Line {
    pub fn new(start: Position) -> Line {
        Game::new(start).into()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Plays a move, and forgets what could be redone unless this is the same move.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.game.play(mv)?;
        if self.undone.pop() != Some(mv) {
            self.undone.clear();
        }
        Ok(())
    }

    pub fn undo(&mut self) {
        self.undone.extend(self.game.undo());
    }

    pub fn redo(&mut self) -> bool {
        self.undone.last().copied().is_some_and(|mv| self.play(mv).is_ok())
    }
}

impl From<Game> for Line {
    fn from(game: Game) -> Line {
        Line { game, undone: Vec::new() }
    }
}

impl From<Line> for Notation {
    fn from(line: Line) -> Notation {
        Notation {
            start: line.game.start().to_string(),
            moves: line.game.moves().iter().map(Move::to_string).collect(),
            redo: line.undone.iter().rev().map(Move::to_string).collect(),
        }
    }
}

impl TryFrom<Notation> for Line {
    type Error = Box<dyn Error>;

    fn try_from(notation: Notation) -> Result<Line, Self::Error> {
        let mut line = Line::new(notation.start.parse()?);
        for text in notation.moves.iter().chain(&notation.redo) {
            line.play(line.game.position().parse_move(text)?)?;
        }
        notation.redo.iter().for_each(|_| line.undo());
        Ok(line)
    }
}
