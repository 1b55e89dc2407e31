//! Why a move that was tried on the board is not allowed.

use checkers_rules::{Direction, Kind, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYourPiece,
    NotYourTurn,
    /// The piece has no move at all.
    Blocked,
    /// Another move was tried while a jump is compulsory.
    MustJump,
    /// A jump was left half made.
    KeepJumping,
    NotDiagonal,
    Backward,
    TooFar,
    KingTooFar,
    Occupied,
    /// The piece to be jumped was chosen, and not the square behind it.
    LandBehind,
    OverOwnPiece,
    /// More than one jump ends on the square.
    TwoRoutes,
}

impl Refusal {
    /// Why the mover's piece cannot go to a square that none of its legal moves reaches.
    pub(super) fn of(position: Position, from: Square, to: Square) -> Refusal {
        let side = position.turn();
        let is_king = position.piece_at(from).is_some_and(|piece| piece.kind == Kind::King);
        let Some((direction, distance)) = diagonal(from, to) else {
            return if position.occupied().contains(to) { Refusal::Occupied } else { Refusal::NotDiagonal };
        };
        let over_own_piece = from.neighbour(direction).is_some_and(|next| position.pieces(side).contains(next));
        match distance {
            _ if position.occupied().contains(to) => Refusal::Occupied,
            _ if !is_king && !Direction::forward(side).contains(&direction) => Refusal::Backward,
            1 => Refusal::MustJump,
            2 if over_own_piece => Refusal::OverOwnPiece,
            _ if is_king => Refusal::KingTooFar,
            _ => Refusal::TooFar,
        }
    }
}

/// The way from one square to another and the number of steps, if they share a diagonal.
fn diagonal(from: Square, to: Square) -> Option<(Direction, usize)> {
    Direction::ALL.into_iter().find_map(|direction| {
        let mut ray = std::iter::successors(Some(from), |square| square.neighbour(direction));
        Some((direction, ray.position(|square| square == to)?))
    })
}
