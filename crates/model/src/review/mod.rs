//! The review screen: the story of a game, a verdict on each move, and another try at each mistake.

mod moments;
mod share;
mod work;

pub use moments::Moment;
pub use share::mark;

use crate::{
    Context, Page, Route, Screen,
    board::{Arrow, Scene},
    checkup,
    saved::Opponent,
    store::Handle,
    worker::Task,
};
use checkers_coach::{Note, Stage};
use checkers_rules::{Game, Move, Outcome, Position, Side, pdn::Record};
use std::time::Duration;
use work::Finding;

/// What the board shows of the move under review.
#[derive(Clone, Debug, PartialEq)]
pub enum View {
    Played,
    Best,
    /// The line that shows the reason, and how many of its moves are on the board.
    Line(usize),
    /// The player is looking for a better move.
    Retry,
    /// They have chosen this one, and the coach is judging it.
    Tried(Move),
    Judged(Box<Note>),
}

pub struct Review {
    work: checkers_coach::Review,
    /// The game as it would be exported.
    record: Record,
    bottom: Side,
    /// Whom the side at the bottom faced, if the game was played here.
    opponent: Option<Opponent>,
    /// Red's and Black's, where they are known.
    names: [Option<String>; 2],
    /// The move that the player has turned to. Until they do, the review shows the first moment of its story.
    chosen: Option<usize>,
    view: View,
    /// Reviewing, or judging a retry.
    task: Option<Task<Finding>>,
    next_step: Duration,
}

impl Review {
    const STEP_TIME: Duration = Duration::from_millis(1000);

    pub fn open(handle: &Handle, cx: &mut Context) {
        cx.go(Route::Review(handle.clone()));
    }

    pub(crate) fn of(handle: &Handle, cx: &mut Context) -> Option<Review> {
        let stored = cx.stored(handle).filter(|stored| !stored.tree().game().moves().is_empty())?;
        cx.mark_helped_if_unfinished(handle);
        let name = |side: Side| {
            let given = stored.played().map(|played| played.names.of(played.seat(side)));
            let name = stored.tree().record().tags.get(side.standard_name()).or(given)?;
            (!matches!(name, "" | "?")).then(|| name.to_owned())
        };
        Some(Review {
            work: checkers_coach::Review::new(stored.tree().game().clone(), stored.result()),
            record: stored.exported(),
            bottom: stored.near(),
            opponent: stored.played().map(|played| played.rival()),
            names: Side::ALL.map(name),
            chosen: None,
            view: View::Played,
            task: None,
            next_step: Duration::ZERO,
        })
    }

    pub fn game(&self) -> &Game {
        self.work.game()
    }

    pub fn result(&self) -> Option<Outcome> {
        self.work.result()
    }

    pub fn percent_done(&self) -> usize {
        self.work.percent()
    }

    pub fn bottom(&self) -> Side {
        self.bottom
    }

    /// The computer's level, or a friend if both sides were people.
    pub fn opponent(&self) -> Opponent {
        self.opponent.unwrap_or(Opponent::Friend)
    }

    /// The side that a person played against the computer.
    fn person(&self) -> Option<Side> {
        (self.opponent() != Opponent::Friend).then_some(self.bottom)
    }

    pub fn name(&self, side: Side) -> Option<&str> {
        self.names[side as usize].as_deref()
    }

    /// One for each move, or none as yet.
    pub fn notes(&self) -> &[Note] {
        self.work.notes()
    }

    /// The move under review, counted from 0.
    pub fn ply(&self) -> usize {
        let opening = || self.moments().first().map_or(self.game().moves().len() - 1, |&(_, ply)| ply);
        self.chosen.unwrap_or_else(opening)
    }

    /// The position before the move under review.
    pub fn position(&self) -> Position {
        self.game().positions()[self.ply()]
    }

    /// The note on the move under review, or on the try that took its place.
    pub fn note(&self) -> Option<&Note> {
        match &self.view {
            View::Judged(note) => Some(note),
            _ => self.notes().get(self.ply()),
        }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn go_to(&mut self, ply: usize) {
        self.set_view(View::Played);
        self.chosen = Some(ply.min(self.game().moves().len() - 1));
    }

    pub fn show_best(&mut self) {
        if self.notes().get(self.ply()).is_some_and(|note| note.best() != note.played) {
            self.set_view(View::Best);
        }
    }

    pub fn show_line(&mut self, cx: &Context) {
        self.set_view(View::Line(0));
        self.next_step = cx.now + Review::STEP_TIME;
    }

    pub fn retry(&mut self) {
        self.set_view(View::Retry);
    }

    fn set_view(&mut self, view: View) {
        if matches!(self.view, View::Tried(_)) || matches!(view, View::Tried(_)) {
            self.task = None;
        }
        self.chosen = Some(self.ply());
        self.view = if self.notes().is_empty() { View::Played } else { view };
    }

    fn take(&mut self, finding: Finding) {
        let shown = self.note().cloned();
        match finding {
            Finding::Restored(work) => self.work = *work,
            Finding::Step(step) => self.work.add(step),
            Finding::Judged(note) => return self.set_view(View::Judged(note.into())),
        }
        // The full pass may have another line to show than the draft had.
        let lines = |note: &Note| (note.shown_line(), note.best());
        if matches!(self.view, View::Line(_) | View::Best) && shown.as_ref().map(lines) != self.note().map(lines) {
            self.view = View::Played;
        }
    }
}

impl Screen for Review {
    fn page(&self) -> Page {
        Page::Review
    }

    fn update(&mut self, cx: &mut Context) {
        while let Some(finding) = self.task.as_ref().and_then(Task::poll) {
            let was_final = self.work.stage() == Stage::Final;
            self.take(finding);
            if let Some(person) = self.person().filter(|_| !was_final && self.work.stage() == Stage::Final) {
                checkup::take_review(&self.work, person, cx);
            }
        }
        if self.task.is_none() {
            self.task = match (&self.view, self.note()) {
                (View::Tried(mv), Some(note)) => Some(work::judge(self.position(), note.clone(), *mv, cx)),
                _ if self.work.stage() < Stage::Final => Some(work::resume(self.work.clone(), cx)),
                _ => None,
            };
        }
        if let View::Line(shown) = self.view
            && self.note().is_some_and(|note| shown < note.shown_line().len())
            && cx.has_come(self.next_step)
            && cx.board_at_rest
        {
            self.view = View::Line(shown + 1);
            self.next_step = cx.now + Review::STEP_TIME;
            cx.has_come(self.next_step);
        }
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.task = None;
    }

    fn scene(&self, _cx: &Context) -> Option<Scene> {
        let (before, played) = (self.position(), self.game().moves()[self.ply()]);
        let after = |moves: &[Move]| {
            let mut game = self.game().truncated(self.ply());
            moves.iter().try_for_each(|&mv| game.play(mv)).ok()?;
            Some(Scene::of(&game, self.bottom))
        };
        let Some(note) = self.note() else { return after(&[played]) };
        Some(match self.view {
            View::Retry => Scene { playable: Some(before), ..after(&[])? },
            View::Tried(mv) => after(&[mv])?,
            View::Best if note.points_before() => after(&[])?.pointing(note),
            View::Best => Scene { arrow: Some(Arrow::Advice(note.best())), ..after(&[])? },
            View::Line(shown) => after(&note.shown_line()[..shown])?.ringed(note, note.rings_after(before, shown)),
            // Pointing at what a try missed would give the answer away.
            View::Judged(_) if note.motif.is_some() && note.points_before() => after(&[note.played])?,
            View::Played if self.moment().is_some_and(Moment::is_end) => after(&[played])?,
            _ if note.points_before() => after(&[])?.pointing(note),
            _ => after(&[note.played])?.pointing(note),
        })
    }

    fn play(&mut self, mv: Move, _cx: &mut Context) {
        self.set_view(View::Tried(mv));
    }

    fn back(&mut self, _cx: &mut Context) -> bool {
        let exploring = self.view != View::Played;
        self.set_view(View::Played);
        exploring
    }
}
