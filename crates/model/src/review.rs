//! The review of a game: a verdict on each move, filled in as the coach gets to it and stored with the game.

use crate::{
    Context, Page, Screen,
    board::{Arrow, Scene},
    saved::Opponent,
    store::Handle,
    worker::Task,
};
use checkers_coach::{Coach, Note, StoredNote, Verdict, puzzles::Puzzle, turning_points};
use checkers_rules::{Game, Move, Side};
use std::time::Duration;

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
    game: Game,
    bottom: Side,
    /// The side that a person played against the computer.
    person: Option<Side>,
    /// The plies of the ballot, which nobody chose.
    dealt: usize,
    /// One for each of the first plies.
    notes: Vec<Note>,
    /// The move that the player has turned to. Until they do, the review shows its first turning point.
    chosen: Option<usize>,
    view: View,
    /// Filling in the notes, or judging a retry.
    task: Option<Task<Note>>,
    next_step: Duration,
}

impl Review {
    const TURNING_POINTS: usize = 3;
    const STEP_TIME: Duration = Duration::from_millis(1000);

    pub fn open(handle: &Handle, cx: &mut Context) {
        let Some(stored) = cx.stored(handle).filter(|stored| !stored.tree().game().moves().is_empty()) else { return };
        cx.mark_helped_if_unfinished(handle);
        let played = stored.played();
        cx.open(Review {
            game: stored.tree().game().clone(),
            bottom: stored.near(),
            person: played.filter(|played| played.counted_against() != Opponent::Friend).map(|played| played.near),
            dealt: played.map_or(0, |played| played.dealt),
            notes: Vec::new(),
            chosen: None,
            view: View::Played,
            task: None,
            next_step: Duration::ZERO,
        });
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn bottom(&self) -> Side {
        self.bottom
    }

    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The notes on the person's moves, or on both sides' if neither was the computer.
    pub fn own_notes(&self) -> impl Iterator<Item = (usize, &Note)> {
        self.notes
            .iter()
            .enumerate()
            .skip(self.dealt)
            .filter(|&(ply, _)| self.person.is_none_or(|side| side == self.mover(ply)))
    }

    pub fn mover(&self, ply: usize) -> Side {
        self.game.positions()[ply].turn()
    }

    pub fn turning_points(&self) -> Vec<usize> {
        turning_points(self.own_notes(), Review::TURNING_POINTS)
    }

    /// The move under review, counted from 0.
    pub fn ply(&self) -> usize {
        self.chosen.or(self.turning_points().first().copied()).unwrap_or(0)
    }

    pub fn note(&self) -> Option<&Note> {
        self.notes.get(self.ply())
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn go_to(&mut self, ply: usize) {
        self.set_view(View::Played);
        self.chosen = Some(ply.min(self.game.moves().len() - 1));
    }

    pub fn next_turning_point(&mut self) {
        let points = self.turning_points();
        points.iter().find(|&&ply| ply > self.ply()).or(points.first()).inspect(|&&ply| self.go_to(ply));
    }

    pub fn toggle_best(&mut self) {
        self.set_view(if self.view == View::Best { View::Played } else { View::Best });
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
        self.view = if self.note().is_some() { view } else { View::Played };
    }

    fn start_task(&mut self, cx: &Context) {
        let (game, from, before) = (self.game.clone(), self.notes.len(), self.game.positions()[self.ply()]);
        let tried = if let View::Tried(mv) = self.view { Some(mv) } else { None };
        let cache = cx.reviews();
        self.task = Some(cx.worker.think(move |_, replies| {
            let (mut coach, stop) = (Coach::new(), &replies.stop);
            if let Some(mv) = tried {
                return coach.judge(before, mv, stop).into_iter().for_each(|note| replies.send(note));
            }
            let mut stored: Vec<StoredNote> = cache.load(&game).unwrap_or_default();
            for (ply, (&before, &mv)) in game.positions().iter().zip(game.moves()).enumerate() {
                let known = stored.get(ply).and_then(|note| note.restore(before, mv));
                let Some(note) = known.or_else(|| coach.review(&game, ply, stop)) else { break };
                if ply == stored.len() {
                    stored.push(note.stored());
                }
                if ply >= from {
                    replies.send(note);
                }
            }
            cache.save(&game, &stored);
        }));
    }

    /// Puts a blunder of the person's among the puzzles to practise.
    fn take_note(&mut self, note: Note, cx: &mut Context) {
        let ply = self.notes.len();
        if note.verdict == Verdict::Blunder
            && self.person == Some(self.mover(ply))
            && let Some(puzzle) = Puzzle::from_mistake(self.game.positions()[ply], &note)
        {
            cx.change_learner(move |learner| learner.practise_later(&puzzle));
        }
        self.notes.push(note);
    }
}

impl Screen for Review {
    fn page(&self) -> Page {
        Page::Review
    }

    fn update(&mut self, cx: &mut Context) {
        while let Some(note) = self.task.as_ref().and_then(Task::poll) {
            match self.view {
                View::Tried(_) => self.set_view(View::Judged(note.into())),
                _ => self.take_note(note, cx),
            }
        }
        let complete = self.notes.len() == self.game.moves().len();
        if self.task.is_none() && (!complete || matches!(self.view, View::Tried(_))) {
            self.start_task(cx);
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
        let (mut game, played) = (self.game.truncated(self.ply()), self.game.moves()[self.ply()]);
        let playable = (self.view == View::Retry).then_some(game.position());
        let threat = |note: &Note| note.punishment().map(Arrow::Threat);
        let (moves, arrow) = match (&self.view, self.note()) {
            (View::Best, Some(note)) => (Vec::new(), Some(Arrow::Advice(note.best()))),
            (View::Line(shown), Some(note)) => (note.shown_line()[..*shown].to_vec(), None),
            (View::Retry, _) => (Vec::new(), None),
            (View::Tried(mv), _) => (vec![*mv], None),
            (View::Judged(note), _) => (vec![note.played], threat(note)),
            (_, note) => (vec![played], note.and_then(threat)),
        };
        moves.into_iter().try_for_each(|mv| game.play(mv)).ok()?;
        Some(Scene { playable, arrow, ..Scene::of(&game, self.bottom) })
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
