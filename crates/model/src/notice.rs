//! What the models send out: messages, which only the UI turns into words, and requests to the device.

use crate::board::Refusal;
use checkers_rules::{MoveError, pdn::Cause};

/// Something said in passing, which goes away by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    BadMove(MoveError),
    /// A new game replaced one in progress, which can be taken back.
    GameReplaced,
    DrawTooEarly,
    DrawDeclined,
    /// A game was deleted, which can be taken back.
    GameDeleted,
    BadRecord(Cause),
    TooManyVariations,
    Copied,
    NoClipboard,
    NothingToPaste,
    Exported,
    ExportFailed(std::io::ErrorKind),
    /// There is no move to play from this position.
    GameOver,
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Notice {
        Notice::Refused(refusal)
    }
}

/// Something for the app to do on the device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Cue(Cue),
    Copy(String),
    Share(String),
    SaveFile(String),
}

/// Something that happened on the board, to be heard or felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Capture,
    Crown,
    End,
}
