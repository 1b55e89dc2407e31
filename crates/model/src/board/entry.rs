//! Entering a move square by square. The legal moves are narrowed by prefix, which settles jumps with two routes.

use super::Layout;
use crate::Notice;
use checkers_rules::{Move, Position, Square, SquareSet};

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub position: Position,
    /// The chosen piece's square, then the landings entered so far.
    path: Vec<Square>,
}

impl Entry {
    pub fn new(position: Position) -> Entry {
        Entry { position, path: Vec::new() }
    }

    /// Where the chosen piece now stands.
    pub fn held(&self) -> Option<Square> {
        self.path.last().copied()
    }

    pub fn is_mid_jump(&self) -> bool {
        self.path.len() > 1
    }

    pub fn clear(&mut self) {
        self.path.clear();
    }

    fn candidates(&self) -> Vec<Move> {
        let begun = |mv: &Move| !self.path.is_empty() && mv.path().take(self.path.len()).eq(self.path.iter().copied());
        self.position.legal_moves().into_iter().filter(begun).collect()
    }

    /// Where the chosen piece can land next.
    pub fn targets(&self) -> SquareSet {
        self.candidates().into_iter().filter_map(|mv| mv.path().nth(self.path.len())).collect()
    }

    /// The pieces that its next jump could take.
    pub fn prey(&self) -> SquareSet {
        self.candidates().into_iter().filter_map(|mv| mv.jumps().nth(self.path.len() - 1)).map(|jump| jump.0).collect()
    }

    /// The board with the jumps entered so far.
    pub fn layout(&self) -> Layout {
        match self.candidates().first() {
            Some(&mv) if self.is_mid_jump() => Layout::hops(self.position, mv)[self.path.len() - 2],
            _ => self.position.into(),
        }
    }

    /// Lands on a square, or else starts again from it. It gives the move once it is whole.
    pub fn choose(&mut self, square: Square) -> Result<Option<Move>, Notice> {
        if self.targets().contains(square) {
            self.path.push(square);
            let whole = self.candidates().into_iter().find(|mv| mv.path().count() == self.path.len());
            return Ok(whole.inspect(|_| self.clear()));
        }
        let (held, mid_jump) = (self.held(), self.is_mid_jump());
        if mid_jump && held == Some(square) {
            return Ok(None);
        }
        self.clear();
        let jump_due = !self.position.jumpers().is_empty();
        match self.position.piece_at(square) {
            _ if mid_jump || held == Some(square) => Ok(None),
            _ if self.position.legal_moves().iter().any(|mv| mv.from() == square) => {
                self.path.push(square);
                Ok(None)
            }
            None if held.is_none() || !jump_due => Ok(None),
            Some(piece) if piece.side != self.position.turn() && !jump_due => Err(Notice::NotYourPiece),
            _ if jump_due => {
                // Keep the piece in hand: it is the right one, aimed at the wrong square.
                self.path.extend(held.filter(|_| !self.position.pieces(self.position.turn()).contains(square)));
                Err(Notice::MustJump)
            }
            _ => Err(Notice::PieceBlocked),
        }
    }
}
