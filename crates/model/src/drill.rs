//! A lesson's step or a puzzle, played out on the board.

use crate::{
    Context, Cue, Effect, Page, Screen,
    board::{Arrow, Scene},
    worker::Task,
};
use checkers_coach::{
    Coach, Note, Progress,
    lessons::{Lesson, Step},
    puzzles::{self, Puzzle},
};
use checkers_rules::{Game, Move};
use chrono::Datelike;
use std::time::Duration;

/// Where puzzles come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Rated,
    Daily,
    Practice,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Lesson(Lesson, usize),
    Puzzle(Puzzle, Pile),
}

/// Today's, by the local date.
pub fn daily_puzzle(cx: &Context) -> &'static Puzzle {
    puzzles::daily(cx.today().num_days_from_ce().into())
}

impl Subject {
    /// The puzzle that a pile offers now, other than the one just seen.
    pub fn from_pile(pile: Pile, seen: Option<&Puzzle>, cx: &Context) -> Option<Subject> {
        let is_seen = |puzzle: &Puzzle| seen.is_some_and(|seen| seen.start == puzzle.start);
        let puzzle = match pile {
            Pile::Daily => daily_puzzle(cx).clone(),
            Pile::Practice => cx.learner.practice().find(|puzzle| !is_seen(puzzle))?,
            Pile::Rated => {
                let rating = cx.learner.puzzle_rating;
                let fresh = puzzles::next(rating, &|puzzle| is_seen(puzzle) || cx.learner.has_tried(puzzle));
                fresh.or_else(|| fastrand::choice(puzzles::all()))?.clone()
            }
        };
        Some(Subject::Puzzle(puzzle, pile))
    }

    pub fn step(&self) -> Option<Step> {
        if let Subject::Lesson(lesson, step) = self { lesson.steps().get(*step).copied() } else { None }
    }

    fn start(&self) -> Game {
        match self {
            Subject::Lesson(..) => self.step().map(|step| Game::new(step.start())).unwrap_or_default(),
            Subject::Puzzle(puzzle, _) => Game::new(puzzle.start),
        }
    }

    fn following(&self, cx: &Context) -> Option<Subject> {
        match self {
            Subject::Lesson(lesson, step) if step + 1 < lesson.steps().len() => {
                Some(Subject::Lesson(*lesson, step + 1))
            }
            Subject::Lesson(lesson, _) => {
                Lesson::ALL.iter().skip_while(|&other| other != lesson).nth(1).map(|&next| Subject::Lesson(next, 0))
            }
            Subject::Puzzle(puzzle, Pile::Practice) => Subject::from_pile(Pile::Practice, Some(puzzle), cx),
            Subject::Puzzle(puzzle, _) => Subject::from_pile(Pile::Rated, Some(puzzle), cx),
        }
    }
}

pub struct Drill {
    subject: Subject,
    game: Game,
    /// `None` while the last move is being judged.
    progress: Option<Progress>,
    judging: Option<Task<(Progress, Option<Note>)>>,
    /// What the opponent can do after a move that failed.
    flaw: Option<Note>,
    reply_at: Duration,
    hint: Option<Move>,
    /// How the first attempt at a puzzle moved the rating, once that attempt is over.
    rating_change: Option<i32>,
}

impl Drill {
    const REPLY_PAUSE: Duration = Duration::from_millis(650);
    const FLAW_NODES: u64 = 50_000;

    pub fn open(subject: Subject, cx: &mut Context) {
        cx.change_settings(|settings| settings.welcomed = true);
        cx.open(Drill::new(subject));
    }

    fn new(subject: Subject) -> Drill {
        let (game, progress) = (subject.start(), Some(Progress::YourMove));
        Drill {
            subject,
            game,
            progress,
            judging: None,
            flaw: None,
            reply_at: Duration::ZERO,
            hint: None,
            rating_change: None,
        }
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn progress(&self) -> Option<Progress> {
        self.progress
    }

    pub fn flaw(&self) -> Option<&Note> {
        self.flaw.as_ref()
    }

    /// The answer that shows why a move failed: the coach's, or else a jump.
    pub fn threat(&self) -> Option<Move> {
        let jump = self.game.position().legal_moves().into_iter().find(|mv| mv.is_capture());
        self.flaw().and_then(Note::punishment).or(jump).filter(|_| self.progress == Some(Progress::Failed))
    }

    pub fn rating_change(&self) -> Option<i32> {
        self.rating_change
    }

    pub fn restart(&mut self) {
        *self = Drill { rating_change: self.rating_change, ..Drill::new(self.subject.clone()) };
    }

    /// Takes back the player's last move, and any reply to it.
    pub fn take_back(&mut self) {
        let game = self.game.truncated(self.game.moves().len().saturating_sub(1) / 2 * 2);
        self.restart();
        self.game = game;
    }

    /// Shows the next move. A puzzle then counts as missed.
    pub fn show_hint(&mut self, cx: &mut Context) {
        if self.progress == Some(Progress::Failed) {
            self.take_back();
        }
        if self.progress == Some(Progress::YourMove) {
            self.hint = match &self.subject {
                Subject::Lesson(..) => self.subject.step().and_then(|step| step.best_move(&self.game)),
                Subject::Puzzle(puzzle, _) => puzzle.solution.get(self.game.moves().len()).copied(),
            };
            self.record(false, cx);
        }
    }

    /// Goes on to the next step or puzzle, or leaves the screen after the last.
    pub fn advance(&mut self, cx: &mut Context) {
        if let (Subject::Puzzle(puzzle, pile), None) = (&self.subject, self.rating_change) {
            // A puzzle that is skipped costs nothing, but must not be offered again at once.
            let (puzzle, in_practice) = (puzzle.clone(), *pile == Pile::Practice);
            cx.change_learner(move |learner| learner.skip(&puzzle, in_practice));
        }
        match self.subject.following(cx) {
            Some(subject) => *self = Drill::new(subject),
            None => cx.close(),
        }
    }

    fn record(&mut self, solved: bool, cx: &mut Context) {
        match &self.subject {
            &Subject::Lesson(lesson, step) if solved && step + 1 == lesson.steps().len() => {
                cx.change_learner(move |learner| learner.finish(lesson));
            }
            Subject::Lesson(..) => {}
            Subject::Puzzle(puzzle, pile) => {
                let before = i32::from(cx.learner.puzzle_rating);
                let (puzzle, pile, is_first, today) = (puzzle.clone(), *pile, self.rating_change.is_none(), cx.today());
                cx.change_learner(move |learner| {
                    if is_first {
                        learner.record_attempt(&puzzle, solved);
                    }
                    if solved && pile == Pile::Daily {
                        learner.daily_solved = Some(today);
                    }
                });
                self.rating_change.get_or_insert(i32::from(cx.learner.puzzle_rating) - before);
            }
        }
    }

    fn judge(&self, cx: &Context) -> Task<(Progress, Option<Note>)> {
        let (subject, game) = (self.subject.clone(), self.game.clone());
        cx.worker.think(move |_, replies| {
            let progress = match &subject {
                Subject::Lesson(..) => subject.step().map(|step| step.progress(&game)),
                Subject::Puzzle(puzzle, _) => Coach::new().attempt(puzzle, &game, &replies.stop),
            };
            let Some(progress) = progress else { return };
            let review = || Coach::with_nodes(Drill::FLAW_NODES).review(&game, game.moves().len() - 1, &replies.stop);
            // Any other reason would name the better move, and so give the answer away.
            let is_flaw = |note: &Note| note.habit().is_some() && !note.points_before();
            replies.send((progress, (progress == Progress::Failed).then(review).flatten().filter(is_flaw)));
        })
    }
}

impl Screen for Drill {
    fn page(&self) -> Page {
        Page::Drill
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some((progress, flaw)) = self.judging.as_ref().and_then(Task::poll) {
            (self.progress, self.flaw, self.judging) = (Some(progress), flaw, None);
            if matches!(progress, Progress::Solved | Progress::Failed) {
                self.record(progress == Progress::Solved, cx);
            }
            cx.effects.extend((progress == Progress::Solved).then_some(Effect::Cue(Cue::End)));
        }
        if let Some(Progress::Reply(mv)) = self.progress
            && cx.has_come(self.reply_at)
            && cx.board_at_rest
        {
            self.play(mv, cx);
        }
        if self.progress.is_none() && self.judging.is_none() {
            self.judging = Some(self.judge(cx));
        }
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.judging = None;
    }

    fn scene(&self, _cx: &Context) -> Option<Scene> {
        Some(Scene {
            playable: (self.progress == Some(Progress::YourMove)).then_some(self.game.position()),
            arrow: self.hint.map(Arrow::Advice).or(self.threat().map(Arrow::Threat)),
            threatened: self.flaw().map(|note| note.rings).unwrap_or_default(),
            ..Scene::of(&self.game, self.game.start().turn())
        })
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        if self.game.play(mv).is_ok() {
            (self.progress, self.hint, self.reply_at) = (None, None, cx.now + Drill::REPLY_PAUSE);
        }
    }
}
