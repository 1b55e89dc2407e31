//! Notices and storage warnings, as the typed messages that the markup puts into words.

use super::linked;
use crate::app::Link;
use checkers_model::{Model, Notice, play::Play, store::StoreError};
use checkers_rules::{Move, MoveError};
use checkers_ui::{AppWindow, Message, MessageKind as Kind, NoticeState};
use slint::ComponentHandle;

pub fn connect(ui: &AppWindow, link: &Link) {
    let state = ui.global::<NoticeState>();
    state.on_take_back(linked!(link, || link.on(Play::take_back_new_game)));
    state.on_dismiss_trouble(linked!(link, || link.act(|model, _| model.cx.trouble = None)));
}

pub fn render(ui: &AppWindow, model: &Model) {
    let state = ui.global::<NoticeState>();
    state.set_notice(model.cx.notice().map(notice).unwrap_or_default());
    state.set_can_take_back(matches!(model.cx.notice(), Some(Notice::GameReplaced)));
    state.set_trouble(model.cx.trouble.as_ref().map(trouble).unwrap_or_default());
    state.set_typed(model.board.typed().into());
}

fn plain(kind: Kind) -> Message {
    Message { kind, ..Message::default() }
}

fn with_text(kind: Kind, text: &str) -> Message {
    Message { text: text.into(), ..plain(kind) }
}

fn with_number(kind: Kind, number: impl TryInto<i32>) -> Message {
    Message { number: number.try_into().unwrap_or(i32::MAX), ..plain(kind) }
}

fn notice(notice: &Notice) -> Message {
    match notice {
        Notice::MustJump => plain(Kind::MustJump),
        Notice::PieceBlocked => plain(Kind::PieceBlocked),
        Notice::NotYourPiece => plain(Kind::NotYourPiece),
        Notice::NotYourTurn => plain(Kind::NotYourTurn),
        Notice::BadMove(error) => bad_move(error),
        Notice::GameReplaced => plain(Kind::GameReplaced),
        Notice::DrawTooEarly => plain(Kind::DrawTooEarly),
        Notice::DrawDeclined => plain(Kind::DrawDeclined),
    }
}

fn routes(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(", ")
}

fn bad_move(error: &MoveError) -> Message {
    match error {
        MoveError::EmptySquare(square) => with_number(Kind::EmptySquare, square.number()),
        MoveError::Unreachable { from, .. } => with_number(Kind::Unreachable, from.number()),
        MoveError::Unfinished(moves) => with_text(Kind::UnfinishedJump, &routes(moves)),
        MoveError::Ambiguous(moves) => with_text(Kind::TwoRoutes, &routes(moves)),
        _ => plain(Kind::NotAMove),
    }
}

fn trouble(error: &StoreError) -> Message {
    match error {
        StoreError::Damaged { kept_as } => with_text(Kind::DamagedFile, kept_as),
        StoreError::Newer { file } => with_text(Kind::NewerFile, file),
        StoreError::Unreadable { file, .. } => with_text(Kind::UnreadableFile, file),
        StoreError::Unwritable { cause } => with_text(Kind::Unwritable, cause),
    }
}
