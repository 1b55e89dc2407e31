//! A lesson's step, a puzzle, a problem or an annotated line, played out on the board.

mod marking;
mod problem_set;
mod subject;
mod workout;

pub use problem_set::ProblemSet;
pub(crate) use subject::daily_puzzle;
pub use subject::{Pile, Subject};
pub use workout::Workout;

use crate::board::{Arrow, Scene};
use crate::learner::Attempt;
use crate::worker::Task;
use crate::{Context, Cue, Effect, Page, Route, Screen};
use checkers_coach::{Habit, Note, Progress};
use checkers_rules::{Game, Move, SquareSet};
use marking::Sitting;
use std::time::Duration;

/// How much of the answer has been given away, in the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    None,
    Piece,
    Move,
}

/// How the game stands, and after a failure what the opponent can now do, if that is the reason.
type Judgement = (Progress, Option<Note>);

enum Phase {
    /// There is no task while the screen is out of view.
    Judging(Option<Task<Judgement>>),
    Judged(Progress),
}

pub struct Drill {
    subject: Subject,
    sitting: Sitting,
    /// The set that the subject is part of, which then decides what follows.
    workout: Option<Workout>,
    game: Game,
    phase: Phase,
    flaw: Option<Note>,
    reply_at: Duration,
    help: Help,
    /// The move that a hint is about, and the search for it.
    answer: Option<Move>,
    seeking: Option<Task<Option<Move>>>,
}

impl Drill {
    const REPLY_PAUSE: Duration = Duration::from_millis(650);

    pub fn open(subject: Subject, cx: &mut Context) {
        cx.change_settings(|settings| settings.welcomed = true);
        cx.go(Route::Drill(subject));
    }

    /// Opens the lesson for a kind of mistake, and then positions on it.
    pub fn practise(habit: Habit, cx: &mut Context) {
        cx.go(Route::Practice(habit));
    }

    pub(crate) fn of_habit(habit: Habit, cx: &mut Context) -> Option<Drill> {
        let mut workout = Workout::new(habit, cx);
        let subject = workout.next()?;
        Some(Drill::new(subject, Some(workout), cx))
    }

    pub(crate) fn new(subject: Subject, workout: Option<Workout>, cx: &Context) -> Drill {
        let mut drill = Drill {
            sitting: Sitting::new(&subject, cx),
            subject,
            workout,
            game: Game::default(),
            phase: Phase::Judging(None),
            flaw: None,
            reply_at: Duration::ZERO,
            help: Help::None,
            answer: None,
            seeking: None,
        };
        drill.restart(cx);
        drill
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    pub fn workout(&self) -> Option<&Workout> {
        self.workout.as_ref()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// `None` while the last move is being judged.
    pub fn progress(&self) -> Option<Progress> {
        if let Phase::Judged(progress) = self.phase { Some(progress) } else { None }
    }

    fn is(&self, progress: Progress) -> bool {
        self.progress() == Some(progress)
    }

    /// How many moves the player has made.
    pub fn moves_made(&self) -> usize {
        self.own_plies().count()
    }

    fn own_plies(&self) -> impl Iterator<Item = usize> {
        let player = self.subject.player();
        (0..self.game.moves().len()).filter(move |&ply| self.game.positions()[ply].turn() == player)
    }

    pub fn flaw(&self) -> Option<&Note> {
        self.flaw.as_ref()
    }

    /// The answer that shows why a move failed: the coach's, or else a jump.
    pub fn threat(&self) -> Option<Move> {
        if !self.is(Progress::Failed) || self.subject.is_from_notes() {
            return None;
        }
        let jump = self.game.position().legal_moves().into_iter().find(|mv| mv.is_capture());
        self.flaw().and_then(Note::punishment).or(jump)
    }

    /// Whether a problem had gone wrong before the move that failed, so that taking that back is no use.
    pub fn failed_earlier(&self) -> bool {
        let (Subject::Problem(set), Some(Progress::Failed)) = (&self.subject, self.progress()) else { return false };
        self.own_plies().last().is_some_and(|ply| set.problem().is_out_of_reach(&self.game.positions()[ply]))
    }

    pub fn help(&self) -> Help {
        self.help
    }

    pub fn attempt(&self) -> Attempt {
        self.sitting.attempt()
    }

    /// How this puzzle has moved the rating.
    pub fn rating_change(&self) -> i32 {
        self.sitting.rating_change()
    }

    pub fn restart(&mut self, cx: &Context) {
        self.set_game(Game::new(self.subject.start()), cx);
    }

    /// Takes back the player's last move, and any reply to it.
    pub fn take_back(&mut self, cx: &Context) {
        if let Some(ply) = self.own_plies().last() {
            self.set_game(self.game.truncated(ply), cx);
        }
    }

    /// Goes back to where a failure can be mended.
    pub fn try_again(&mut self, cx: &Context) {
        if self.failed_earlier() { self.restart(cx) } else { self.take_back(cx) }
    }

    fn set_game(&mut self, game: Game, cx: &Context) {
        let is_players_turn = game.position().turn() == self.subject.player();
        self.phase = if is_players_turn { Phase::Judged(Progress::YourMove) } else { Phase::Judging(None) };
        (self.game, self.flaw) = (game, None);
        self.reply_at = cx.now + Drill::REPLY_PAUSE;
        (self.help, self.answer, self.seeking) = (Help::None, None, None);
    }

    /// Rings the piece to move, and the next time shows the move. A lesson shows it at once.
    pub fn show_hint(&mut self, cx: &mut Context) {
        if self.is(Progress::YourMove) {
            let only_points = self.help == Help::None && !matches!(self.subject, Subject::Lesson(..));
            self.help = if only_points { Help::Piece } else { Help::Move };
            if only_points {
                self.sitting.point(&self.subject, cx);
            } else {
                self.sitting.miss(&self.subject, &self.game, cx);
            }
        }
    }

    /// Goes on to what follows, or leaves the screen after the last.
    pub fn advance(&mut self, cx: &mut Context) {
        self.sitting.leave(&mut self.subject, cx);
        let next = match &mut self.workout {
            Some(workout) => workout.next(),
            None => self.subject.following(cx),
        };
        match next {
            Some(subject) => *self = Drill::new(subject, self.workout.take(), cx),
            None => cx.close(),
        }
    }

    fn judge(&self, cx: &Context) -> Task<Judgement> {
        let (subject, game) = (self.subject.clone(), self.game.clone());
        cx.worker.think(move |_, replies| {
            let Some(progress) = subject.judge(&game, &replies.stop) else { return };
            let flaw = if progress == Progress::Failed { subject.flaw(&game, &replies.stop) } else { None };
            replies.send((progress, flaw));
        })
    }

    fn take_judgement(&mut self, (progress, flaw): Judgement, cx: &mut Context) {
        (self.phase, self.flaw) = (Phase::Judged(progress), flaw);
        if progress == Progress::Solved {
            self.sitting.solve(&self.subject, cx);
            cx.effects.push(Effect::Cue(Cue::End));
        } else if progress == Progress::Failed {
            let before = self.game.truncated(self.own_plies().last().unwrap_or(0));
            self.sitting.miss(&self.subject, &before, cx);
        }
    }

    fn seek_answer(&mut self, cx: &Context) {
        match &self.seeking {
            Some(task) => self.answer = task.poll().flatten(),
            None => {
                let (subject, game) = (self.subject.clone(), self.game.clone());
                let seek = cx.worker.think(move |_, replies| replies.send(subject.answer(&game, &replies.stop)));
                self.seeking = Some(seek);
            }
        }
    }
}

impl Screen for Drill {
    fn page(&self) -> Page {
        Page::Drill
    }

    fn update(&mut self, cx: &mut Context) {
        if let Phase::Judging(Some(task)) = &self.phase
            && let Some(judgement) = task.poll()
        {
            self.take_judgement(judgement, cx);
        }
        if let Some(Progress::Reply(mv)) = self.progress()
            && cx.has_come(self.reply_at)
            && cx.board_at_rest
        {
            self.play(mv, cx);
        }
        if let Phase::Judging(None) = self.phase {
            self.phase = Phase::Judging(Some(self.judge(cx)));
        }
        if self.help != Help::None && self.answer.is_none() {
            self.seek_answer(cx);
        }
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.seeking = None;
        if let Phase::Judging(task) = &mut self.phase {
            *task = None;
        }
    }

    fn scene(&self, _cx: &Context) -> Option<Scene> {
        let is_untouched = self.game.moves().is_empty();
        let advice = self.answer.filter(|_| self.help == Help::Move).map(Arrow::Advice);
        let threat = if is_untouched { self.subject.mistake() } else { self.threat() };
        let advised = match (&self.subject, self.answer) {
            (Subject::Lesson(lesson, step), _) if is_untouched => lesson.rings(*step),
            (_, Some(answer)) => answer.from().into(),
            _ => SquareSet::EMPTY,
        };
        Some(Scene {
            playable: self.is(Progress::YourMove).then_some(self.game.position()),
            arrow: advice.or(threat.map(Arrow::Threat)),
            advised,
            threatened: self.flaw().map_or(SquareSet::EMPTY, |note| note.rings),
            ..Scene::of(&self.game, self.subject.player())
        })
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        let mut game = self.game.clone();
        if game.play(mv).is_err() {
            return;
        }
        if let Subject::Line(repertoire) = &mut self.subject {
            repertoire.follow(&game);
        }
        self.set_game(game, cx);
        self.phase = Phase::Judging(None);
    }
}
