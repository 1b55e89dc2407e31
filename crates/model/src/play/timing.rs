//! Running the game clock. It runs only while the play screen is in view, and only once the first move is made.

use super::Play;
use crate::{Context, saved::Ending};
use std::time::Duration;

#[derive(Default)]
pub(super) struct Timing {
    /// The time up to which the clock has been charged, while it runs.
    charged_until: Option<Duration>,
    last_saved: Duration,
}

impl Play {
    /// The most clock time that killing the app can give back.
    const SAVE_INTERVAL: Duration = Duration::from_secs(3);

    pub fn is_paused(cx: &Context) -> bool {
        cx.current.saved.clock.as_ref().is_some_and(|clock| clock.paused) && !Play::is_over(cx)
    }

    pub fn can_pause(cx: &Context) -> bool {
        let saved = &cx.current.saved;
        saved.clock.is_some() && saved.timed_plies() > 0 && !Play::is_over(cx) && !Play::is_paused(cx)
    }

    /// Stops the clocks and the game, or sets them going again.
    pub fn set_paused(&mut self, paused: bool, cx: &mut Context) {
        self.charge_clock(cx);
        if !paused || Play::can_pause(cx) {
            self.change(cx, |saved| saved.clock.iter_mut().for_each(|clock| clock.paused = paused));
        }
    }

    pub(super) fn charge_clock(&mut self, cx: &mut Context) {
        let (Some(since), Some(clock)) = (self.timing.charged_until.take(), &mut cx.current.saved.clock) else {
            return;
        };
        clock.run((cx.now.as_millis() - since.as_millis()).try_into().unwrap_or(u32::MAX));
        let turn = cx.current.saved.turn();
        if cx.current.saved.time_left(turn) == Some(Duration::ZERO) {
            self.declare(Ending::OutOfTime(turn), cx);
        } else if cx.now >= self.timing.last_saved + Play::SAVE_INTERVAL {
            self.timing.last_saved = cx.now;
            cx.save_current();
        }
    }

    /// Sets the clock running if it should be, and books an update for when its display next changes.
    pub(super) fn book_tick(&mut self, cx: &mut Context) {
        let saved = &cx.current.saved;
        // A warning comes on the computer's turn, and must not run its clock down.
        let running =
            saved.timed_plies() > 0 && saved.ending().is_none() && self.warning().is_none() && !Play::is_paused(cx);
        if let Some(left) = saved.time_left(saved.turn()).filter(|_| running) {
            self.timing.charged_until = Some(cx.now);
            let to_next_second = u64::from(left.subsec_millis() + 999) % 1000 + 1;
            cx.has_come(cx.now + Duration::from_millis(to_next_second));
        }
    }

    pub(super) fn stop_clock(&mut self, cx: &mut Context) {
        if self.timing.charged_until.is_some() {
            self.charge_clock(cx);
            cx.save_current();
        }
    }
}
