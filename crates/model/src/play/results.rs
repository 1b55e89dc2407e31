//! Ending a game by choice: resigning, and offering, answering or claiming a draw.

use super::{Activity, Play};
use crate::{
    Context, Notice,
    saved::{Ending, Opponent},
    settings::Seating,
};
use checkers_rules::Side;
use std::time::Duration;

impl Play {
    /// The computer hears no offer until each side has made 20 moves.
    const PLIES_BEFORE_A_DRAW: usize = 40;
    const DOUBLE_TAP: Duration = Duration::from_millis(500);

    /// The person that a shared control acts for: the mover among friends who share the controls, and otherwise the near one.
    pub fn actor(cx: &Context) -> Side {
        let saved = &cx.current.saved;
        match Play::seating(cx) {
            Some(Seating::SideBySide | Seating::Pass) => saved.turn(),
            Some(Seating::FaceToFace) | None => saved.near,
        }
    }

    pub fn resign(&mut self, side: Side, cx: &mut Context) {
        self.declare(Ending::Resigned(side), cx);
    }

    pub fn can_claim_draw(cx: &Context) -> bool {
        cx.current.saved.ending().is_none() && cx.current.saved.game().can_claim_draw()
    }

    /// Claims a draw if the position stands for the third time, and otherwise offers one.
    pub fn offer_draw(&mut self, side: Side, cx: &mut Context) {
        if Play::is_over(cx) {
            return;
        }
        // The pause would hide the offer and its answer.
        if Play::is_paused(cx) {
            self.set_paused(false, cx);
        }
        let saved = &cx.current.saved;
        if Play::can_claim_draw(cx) {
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
        let offerer = match self.activity {
            Activity::DrawOffered(side) => side,
            Activity::WeighingDraw(_) => cx.current.saved.near,
            _ => return,
        };
        (self.activity, self.deaf_until) = (Activity::None, cx.now + Play::DOUBLE_TAP);
        if accepted { self.declare(Ending::Agreed, cx) } else { cx.notify(Notice::DrawDeclined(offerer)) }
    }

    pub(super) fn declare(&mut self, ending: Ending, cx: &mut Context) {
        if cx.current.saved.ending().is_none() {
            self.change(cx, |saved| saved.declared = Some(ending));
        }
    }
}
