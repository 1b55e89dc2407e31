//! A game that has just ended: when to announce it, and what there is to say.

use super::Play;
use crate::{
    Context, Cue, Effect,
    saved::{Ending, Opponent},
    settings::Speed,
    worker::Task,
};
use checkers_coach::{Coach, Performance, Stage};
use checkers_rules::{Outcome, Position};
use std::time::Duration;

pub struct Occasion {
    phase: Phase,
    /// How far the game moved Match me.
    pub steps_moved: i32,
    /// Whether this is the one loss after which the guard is offered.
    pub offers_guard: bool,
    /// How the person played, once the coach has looked at their win.
    pub performance: Option<Performance>,
    looking: Option<Task<Performance>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// The last move is still sliding.
    Landing,
    /// The final position has a moment to itself, until this time.
    Settling(Duration),
    Celebrating(Duration),
    Announced,
}

impl Occasion {
    const SETTLING: Duration = Duration::from_millis(500);
    const CELEBRATION: Duration = Duration::from_millis(2200);

    /// Takes in the game that has just ended.
    pub(super) fn begin(cx: &mut Context) -> Occasion {
        cx.clear_notice();
        cx.effects.push(Effect::Cue(Cue::End));
        let step_before = cx.learner.match_step();
        let saved = &mut cx.current.saved;
        // The result stays with this opponent, whichever is chosen for the next game.
        if saved.faced.is_empty() {
            saved.faced.insert(saved.opponent);
        }
        let winner = saved.ending().and_then(Ending::winner);
        let was_played = saved.undo_target().is_some();
        let lost = was_played && winner == Some(!saved.near) && saved.rival() != Opponent::Friend;
        let fair = was_played && !saved.helped && saved.game().start() == Position::START;
        if fair && saved.faced.iter().eq(&[Opponent::MatchMe]) {
            let result = (winner == Some(saved.near)).cmp(&(winner == Some(!saved.near)));
            cx.change_learner(move |learner| learner.record_match(result));
        }
        let offers_guard = lost && !cx.settings.guard && !cx.settings.guard_offered;
        if offers_guard {
            cx.change_settings(|settings| settings.guard_offered = true);
        }
        let steps_moved = cx.learner.match_step() as i32 - step_before as i32;
        Occasion { phase: Phase::Landing, steps_moved, offers_guard, performance: None, looking: None }
    }

    pub fn is_announced(&self) -> bool {
        matches!(self.phase, Phase::Celebrating(_) | Phase::Announced)
    }

    pub fn is_celebrating(&self) -> bool {
        matches!(self.phase, Phase::Celebrating(_))
    }

    pub(super) fn update(&mut self, cx: &mut Context) {
        if self.phase == Phase::Landing && cx.board_at_rest {
            self.phase = Phase::Settling(cx.now + Occasion::SETTLING);
        }
        if let Phase::Settling(until) = self.phase
            && cx.has_come(until)
        {
            let saved = &cx.current.saved;
            let a_person_won = Play::has_beaten_the_computer(cx)
                || saved.rival() == Opponent::Friend && saved.ending().and_then(Ending::winner).is_some();
            let celebrates = a_person_won && cx.settings.animation != Speed::None;
            self.phase = if celebrates { Phase::Celebrating(cx.now + Occasion::CELEBRATION) } else { Phase::Announced };
        }
        if let Phase::Celebrating(until) = self.phase
            && cx.has_come(until)
        {
            self.phase = Phase::Announced;
        }
        if self.performance.is_none() && Play::has_beaten_the_computer(cx) {
            self.performance = self.looking.get_or_insert_with(|| look_at_the_win(cx)).poll();
        }
    }

    pub(super) fn suspend(&mut self) {
        self.looking = None;
        if self.is_celebrating() {
            self.phase = Phase::Announced;
        }
    }
}

fn look_at_the_win(cx: &mut Context) -> Task<Performance> {
    let (game, side) = (cx.current.saved.game().clone(), cx.current.saved.near);
    let cache = cx.reviews();
    cx.worker.think(move |_, replies| {
        let mut review = cache.review(game, Some(Outcome::Win(side)));
        Coach::new().review_until(&mut review, Stage::Draft, &replies.stop);
        // The review screen goes on from here.
        cache.save(review.game(), &review.stored());
        if let Some(story) = review.story() {
            replies.send(story.of(side).clone());
        }
    })
}

impl Play {
    /// What there is to say of the game, if it ended while it was on the board.
    pub fn occasion(&self) -> Option<&Occasion> {
        self.occasion.as_ref()
    }

    fn has_beaten_the_computer(cx: &Context) -> bool {
        let saved = &cx.current.saved;
        saved.ending().and_then(Ending::winner) == Some(saved.near) && saved.rival() != Opponent::Friend
    }

    /// The level to try after a win, if there is one above the opponent's.
    pub fn next_level(cx: &Context) -> Option<Opponent> {
        match cx.current.saved.rival() {
            Opponent::Easy => Some(Opponent::Medium),
            Opponent::Medium => Some(Opponent::Hard),
            Opponent::Hard => Some(Opponent::Expert),
            Opponent::Expert => Some(Opponent::Master),
            Opponent::Master | Opponent::MatchMe | Opponent::Friend => None,
        }
    }
}
