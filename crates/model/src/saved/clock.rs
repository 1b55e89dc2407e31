//! Game clocks with an increment. Time is kept per move, so Undo and Redo move the clocks too.

use checkers_rules::Side;
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u16,
    pub increment_seconds: u16,
}

impl TimeControl {
    /// What the player may choose, starting with no clock.
    pub const OFFERED: [Option<TimeControl>; 5] =
        [None, TimeControl::of(1, 1), TimeControl::of(3, 2), TimeControl::of(5, 3), TimeControl::of(15, 10)];

    const fn of(minutes: u16, increment_seconds: u16) -> Option<TimeControl> {
        Some(TimeControl { minutes, increment_seconds })
    }
}

/// Both players' clocks. Plies count from the first one that a player chose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    #[serde(flatten)]
    control: TimeControl,
    /// What each ply took, including those that can be redone.
    spent_ms: Vec<u32>,
    /// What the move in progress has taken so far.
    running_ms: u32,
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock { control, spent_ms: Vec::new(), running_ms: 0 }
    }

    /// A side's time after so many plies, when it is `turn`'s move.
    pub fn remaining(&self, side: Side, plies: usize, turn: Side) -> Duration {
        let played = &self.spent_ms[..plies.min(self.spent_ms.len())];
        let own = played.iter().rev().skip(usize::from(side == turn)).step_by(2);
        let increment = i64::from(self.control.increment_seconds) * 1000;
        let gained: i64 = own.map(|&spent| increment - i64::from(spent)).sum();
        let running = if side == turn { i64::from(self.running_ms) } else { 0 };
        Duration::from_millis((i64::from(self.control.minutes) * 60_000 + gained - running).max(0) as u64)
    }

    pub(crate) fn run(&mut self, milliseconds: u32) {
        self.running_ms = self.running_ms.saturating_add(milliseconds);
    }

    /// Ends the move that follows so many plies.
    pub(crate) fn punch(&mut self, plies: usize) {
        if self.spent_ms.len() <= plies {
            self.spent_ms.resize(plies + 1, 0);
        }
        self.spent_ms[plies] = std::mem::take(&mut self.running_ms);
    }

    /// Starts the move in progress afresh.
    pub(crate) fn restart_move(&mut self) {
        self.running_ms = 0;
    }
}
