//! The computer's turn.

use super::{Activity, Play};
use crate::{Context, saved::Ending};

use checkers_rules::Move;
use std::time::Duration;

pub(super) enum Reply {
    Move(Move),
    ClaimDraw,
}

impl Play {
    /// An instant reply feels like a glitch, and hides the player's own move.
    const PAUSE: Duration = Duration::from_millis(350);
    /// On a clock, a move gets at most this share of the time that is left.
    const MOVES_TO_BUDGET_FOR: u32 = 25;

    pub(super) fn run_computer(&mut self, cx: &mut Context) {
        if matches!(self.activity, Activity::None) && !Play::is_over(cx) && !Play::is_persons_turn(cx) {
            self.start_guard(cx);
        }
        match &self.activity {
            Activity::Cleared => self.start_reply(cx),
            Activity::Replying(task, not_before) if cx.has_come(*not_before) && cx.board_at_rest => match task.poll() {
                Some(Reply::Move(mv)) => self.make_move(mv, cx),
                Some(Reply::ClaimDraw) => self.change(cx, |saved| saved.declared = Some(Ending::Repetition)),
                None => {}
            },
            _ => {}
        }
    }

    fn start_reply(&mut self, cx: &mut Context) {
        let saved = &cx.current.saved;
        let (game, side, level) = (saved.game().clone(), saved.turn(), saved.opponent.level());
        let budget = saved.time_left(side).map_or(Duration::MAX, |left| left / Play::MOVES_TO_BUDGET_FOR);
        let time = Duration::from_millis(cx.settings.master_ms.into()).min(budget);
        let strength = cx.learner.strength();
        let task = cx.worker.think(move |engine, replies| {
            engine.set_master_time(time);
            if engine.claims_draw(&game, side, level.unwrap_or(strength.nearest_level())) {
                return replies.send(Reply::ClaimDraw);
            }
            let reply = match level {
                Some(level) => engine.play(&game, level, &replies.stop, &mut |_| {}),
                None => engine.play_at(&game, strength, &replies.stop),
            };
            reply.into_iter().for_each(|mv| replies.send(Reply::Move(mv)));
        });
        let not_before = cx.now + (cx.settings.animation.hop() + Play::PAUSE).min(budget);
        cx.has_come(not_before);
        self.activity = Activity::Replying(task, not_before);
    }
}
