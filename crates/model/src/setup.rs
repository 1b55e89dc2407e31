//! Setting up a position by tapping.

use crate::{
    Context, Effect, Notice, Page, Route, Screen,
    board::{Layout, Scene},
    play::Play,
    saved::Opponent,
};
use checkers_rules::{
    Captures, Kind, Piece, Position, PositionError, Side, Square,
    pdn::{Entry, Reader},
};

/// Why the pieces on the board cannot be played from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Impossible(PositionError),
    NoPieces(Side),
    /// The side to move has lost already.
    NoMove(Side),
}

pub struct Setup {
    layout: Layout,
    pub turn: Side,
    captures: Captures,
    /// What a tap puts down. Tapping the same piece again takes it off.
    pub brush: Piece,
    bottom: Side,
}

impl Setup {
    pub(crate) fn new(position: Position, bottom: Side) -> Setup {
        Setup {
            layout: position.into(),
            turn: position.turn(),
            captures: position.capture_rule(),
            brush: Piece { side: Side::Red, kind: Kind::Man },
            bottom,
        }
    }

    pub fn position(&self) -> Result<Position, Flaw> {
        let position = Position::from_pieces(self.layout.pieces(), self.turn).map_err(Flaw::Impossible)?;
        let position = position.with_capture_rule(self.captures);
        match Side::ALL.into_iter().find(|&side| position.pieces(side).is_empty()) {
            Some(side) => Err(Flaw::NoPieces(side)),
            None if position.has_moves() => Ok(position),
            None => Err(Flaw::NoMove(self.turn)),
        }
    }

    pub fn clear(&mut self) {
        self.layout = Layout::default();
    }

    pub fn reset(&mut self, position: Position) {
        *self = Setup { brush: self.brush, ..Setup::new(position, self.bottom) };
    }

    pub fn flip(&mut self) {
        self.bottom = !self.bottom;
    }

    /// Takes a FEN, or the last position of a game.
    pub fn paste(&mut self, text: &str, cx: &mut Context) {
        match Reader::new(text.as_bytes()).next() {
            Some(Entry::Whole(record)) => self.reset(record.game().position()),
            Some(Entry::Partial(_, fault) | Entry::Refused(fault)) => cx.notify(Notice::BadRecord(fault.cause)),
            None => {}
        }
    }

    pub fn copy_fen(&self, cx: &mut Context) {
        cx.effects.extend(self.position().map(|position| Effect::Copy(position.to_string())));
    }

    pub fn analyse(&self, cx: &mut Context) {
        if let Ok(position) = self.position() {
            if position == cx.current.saved.game().position() {
                cx.mark_helped_if_unfinished(&cx.current.handle.clone());
            }
            cx.go(Route::AnalysisOf { position, bottom: self.bottom });
        }
    }

    pub fn play_from_here(&self, opponent: Opponent, cx: &mut Context) {
        if let Ok(position) = self.position() {
            Play::begin_from(position, opponent, cx);
        }
    }
}

impl Screen for Setup {
    fn page(&self) -> Page {
        Page::Setup
    }

    fn scene(&self, _cx: &Context) -> Option<Scene> {
        Some(Scene { layout: self.layout, flipped: self.bottom == Side::Black, ..Scene::default() })
    }

    fn tap(&mut self, square: Square, _cx: &mut Context) {
        self.layout.set(square, Some(self.brush).filter(|&brush| self.layout.get(square) != Some(brush)));
    }
}
