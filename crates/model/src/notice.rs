//! What the models send out: messages, which only the UI turns into words, and requests to the device.

use crate::saved::Opponent;
use crate::{board::Refusal, transfer::Export};
use checkers_rules::{MoveError, Side, pdn::Cause};

/// Something said in passing, which goes away by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    BadMove(MoveError),
    /// A new game replaced one in progress, which can be taken back.
    GameReplaced,
    /// The opponent was changed in mid-game, which can be taken back.
    OpponentChanged(Opponent),
    DrawTooEarly,
    /// This side's offer was declined.
    DrawDeclined(Side),
    /// So many games were deleted, which can be taken back.
    GamesDeleted(usize),
    /// This can be taken back too.
    CollectionDeleted,
    BadRecord(Cause),
    TooManyVariations,
    /// The side has no move in the lines to be drilled.
    NothingToPractise,
    Copied,
    NoClipboard,
    NothingToPaste,
    Exported {
        games: usize,
        left_out: usize,
    },
    ExportCancelled,
    /// A file dialog was closed, or never opened.
    NoFileChosen,
    ExportFailed(std::io::ErrorKind),
    /// There is no move to play from this position.
    GameOver,
}

impl Notice {
    pub fn is_deletion(&self) -> bool {
        matches!(self, Notice::GamesDeleted(_) | Notice::CollectionDeleted)
    }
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
    SaveFile(Export),
}

/// Something that happened on the board, to be heard or felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Capture,
    Crown,
    End,
}
