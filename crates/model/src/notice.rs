//! Short messages for the player. They are typed, and only the UI turns them into words.

use checkers_rules::MoveError;

/// Something said in passing, which goes away by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A piece was chosen that cannot jump while another can.
    MustJump,
    PieceBlocked,
    NotYourPiece,
    NotYourTurn,
    BadMove(MoveError),
    /// A new game replaced one in progress, which can be taken back.
    GameReplaced,
    DrawTooEarly,
    DrawDeclined,
}

/// Something that happened on the board, to be heard or felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Capture,
    Crown,
    End,
}
