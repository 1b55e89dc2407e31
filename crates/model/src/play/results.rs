//! Ending a game by choice: resigning, and offering, answering or claiming a draw.

use super::{Activity, Play};
use crate::{
    Context, Cue, Effect, Notice,
    saved::{Ending, Opponent},
};
use checkers_rules::{Position, Side};
use std::time::Duration;

impl Play {
    /// The computer hears no offer until each side has made 20 moves.
    const PLIES_BEFORE_A_DRAW: usize = 40;
    const DOUBLE_TAP: Duration = Duration::from_millis(500);

    /// The person that a shared control acts for: the mover among friends, and otherwise the only one.
    pub fn actor(cx: &Context) -> Side {
        let saved = &cx.current.saved;
        if saved.opponent == Opponent::Friend { saved.turn() } else { saved.near }
    }

    pub fn resign(&mut self, side: Side, cx: &mut Context) {
        if cx.now >= self.deaf_until {
            self.declare(Ending::Resigned(side), cx);
        }
    }

    pub fn can_claim_draw(cx: &Context) -> bool {
        cx.current.saved.ending().is_none() && cx.current.saved.game().can_claim_draw()
    }

    /// Claims a draw if the position stands for the third time, and otherwise offers one.
    pub fn offer_draw(&mut self, side: Side, cx: &mut Context) {
        let saved = &cx.current.saved;
        if saved.ending().is_some() {
        } else if Play::can_claim_draw(cx) {
            self.declare(Ending::Repetition, cx);
        } else if saved.opponent == Opponent::Friend {
            self.activity = Activity::DrawOffered(side);
        } else if saved.ply() < Play::PLIES_BEFORE_A_DRAW {
            cx.notify(Notice::DrawTooEarly);
        } else {
            let game = saved.game().clone();
            let task = cx.worker.think(move |engine, replies| replies.send(engine.accepts_draw(&game, !side)));
            self.activity = Activity::WeighingDraw(task);
        }
    }

    /// The side whose offer of a draw awaits a friend's answer.
    pub fn draw_offer(&self) -> Option<Side> {
        if let Activity::DrawOffered(side) = self.activity { Some(side) } else { None }
    }

    pub fn answer_draw(&mut self, accepted: bool, cx: &mut Context) {
        if !matches!(self.activity, Activity::DrawOffered(_) | Activity::WeighingDraw(_)) {
            return;
        }
        (self.activity, self.deaf_until) = (Activity::None, cx.now + Play::DOUBLE_TAP);
        if accepted { self.declare(Ending::Agreed, cx) } else { cx.notify(Notice::DrawDeclined) }
    }

    pub(super) fn declare(&mut self, ending: Ending, cx: &mut Context) {
        if cx.current.saved.ending().is_none() {
            self.change(cx, |saved| saved.declared = Some(ending));
        }
    }
}

/// What follows from the game having just ended.
pub(super) fn conclude(cx: &mut Context) {
    cx.clear_notice();
    cx.effects.push(Effect::Cue(Cue::End));
    let saved = &mut cx.current.saved;
    // The result stays with this opponent, whichever is chosen for the next game.
    if saved.faced.is_empty() {
        saved.faced.insert(saved.opponent);
    }
    let fair = !saved.helped && saved.game().start() == Position::START && saved.undo_target().is_some();
    if fair && saved.faced.iter().eq(&[Opponent::MatchMe]) {
        let winner = saved.ending().and_then(Ending::winner);
        let result = (winner == Some(saved.near)).cmp(&(winner == Some(!saved.near)));
        cx.change_learner(move |learner| learner.record_match(result));
    }
}
