//! The coach during a game: hints, and the guard's warnings.

use super::{Activity, Play};
use crate::{
    Context,
    board::{Arrow, Scene},
};
use checkers_coach::{Coach, Hint, Note, Reason};
use checkers_engine::Limits;
use std::time::Duration;

/// A hint comes in two steps: its idea, and then its move.
pub struct ShownHint {
    pub hint: Hint,
    pub shows_move: bool,
}

impl ShownHint {
    /// With one legal move there is no idea to find.
    fn first_step(hint: Hint) -> ShownHint {
        ShownHint { shows_move: hint.reason == Reason::Forced, hint }
    }
}

impl Play {
    const HINT_LIMITS: Limits = Limits::time(Duration::from_millis(600));

    pub fn is_finding_hint(&self) -> bool {
        matches!(self.activity, Activity::FindingHint(_))
    }

    pub fn hint(&self) -> Option<&ShownHint> {
        if let Activity::ShowingHint(hint) = &self.activity { Some(hint) } else { None }
    }

    pub fn warning(&self) -> Option<&Note> {
        if let Activity::Warning(note) = &self.activity { Some(note) } else { None }
    }

    /// Asks for a hint, then for its move, and then puts it away.
    pub fn advance_hint(&mut self, cx: &mut Context) {
        if let Activity::ShowingHint(shown) = &mut self.activity {
            if shown.shows_move {
                self.activity = Activity::None;
            } else {
                shown.shows_move = true;
            }
        } else if Play::is_persons_turn(cx) && !Play::is_paused(cx) && !self.is_finding_hint() {
            let game = cx.current.saved.game().clone();
            self.activity = Activity::FindingHint(cx.worker.think(move |engine, replies| {
                if let Some(hint) = checkers_coach::hint(engine, &game, Play::HINT_LIMITS, &replies.stop) {
                    replies.send(hint);
                }
            }));
        }
    }

    /// Lets the computer reply in spite of a warning.
    pub fn play_on(&mut self) {
        if self.warning().is_some() {
            self.activity = Activity::Cleared;
        }
    }

    /// Has the guard look at the person's last move, whenever the computer is about to answer it. So a warning that
    /// was interrupted, by another screen or a restart, is given again.
    pub(super) fn start_guard(&mut self, cx: &mut Context) {
        let saved = &cx.current.saved;
        self.activity = if cx.settings.guard && saved.undo_target().is_some() {
            let game = saved.game().clone();
            Activity::Guarding(
                cx.worker.think(move |_, replies| replies.send(Coach::new().guard(&game, &replies.stop))),
            )
        } else {
            Activity::Cleared
        };
    }

    /// The board with whatever the coach is pointing at.
    pub(super) fn coached(&self, scene: Scene) -> Scene {
        let ShownHint { hint, shows_move } = match &self.activity {
            Activity::ShowingHint(shown) => shown,
            Activity::Warning(note) => return scene.pointing(note),
            _ => return scene,
        };
        let arrow = if *shows_move { Some(Arrow::Advice(hint.mv)) } else { hint.threat.map(Arrow::Threat) };
        match hint.threat {
            Some(_) => Scene { arrow, threatened: hint.rings, ..scene },
            None => Scene { arrow, advised: hint.rings, ..scene },
        }
    }

    pub(super) fn hear_coach(&mut self, cx: &mut Context) {
        let heard = match &self.activity {
            Activity::FindingHint(task) => task.poll().map(ShownHint::first_step).map(Activity::ShowingHint),
            Activity::Guarding(task) => task.poll().map(|note| note.map_or(Activity::Cleared, Activity::Warning)),
            _ => None,
        };
        if let Some(activity) = heard {
            self.change(cx, |saved| saved.helped |= !matches!(activity, Activity::Cleared));
            self.activity = activity;
        }
    }
}
