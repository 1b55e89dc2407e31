//! Undo and Redo.

use super::Play;
use crate::{
    Context,
    saved::{Clock, Ending},
};

impl Play {
    pub fn can_undo(cx: &Context) -> bool {
        let saved = &cx.current.saved;
        saved.undo_target().is_some() || saved.declared.is_some() || cx.current.replaced().is_some()
    }

    /// Takes back a resignation or an agreed draw; or a person's last move with the computer's reply; or, before any
    /// move, the start of this game.
    pub fn undo(&mut self, cx: &mut Context) {
        cx.clear_notice();
        let saved = &cx.current.saved;
        let target = match saved.declared {
            Some(Ending::Resigned(_) | Ending::Agreed | Ending::OutOfTime(_)) => Some(saved.ply()),
            Some(_) => saved.undo_target().or(Some(saved.ply())),
            None => saved.undo_target(),
        };
        let Some(target) = target else { return self.take_back_new_game(cx) };
        self.change(cx, |saved| {
            (target..saved.ply()).for_each(|_| saved.tree.undo());
            saved.clock.iter_mut().for_each(Clock::restart_move);
            saved.declared = None;
            saved.helped = true;
        });
    }

    pub fn can_redo(cx: &Context) -> bool {
        cx.current.saved.tree.can_redo() && cx.current.saved.ending().is_none()
    }

    /// Plays again what Undo took back, up to a person's turn.
    pub fn redo(&mut self, cx: &mut Context) {
        if Play::can_redo(cx) {
            self.change(cx, |saved| {
                while saved.tree.redo() && saved.is_computer(saved.turn()) {}
                saved.clock.iter_mut().for_each(Clock::restart_move);
            });
        }
    }
}
