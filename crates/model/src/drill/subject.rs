//! What a drill is about: a lesson's step, a puzzle, a problem or an annotated line, and what follows each.

use super::ProblemSet;
use crate::Context;
use crate::learner::{Card, Origin};
use checkers_coach::lessons::{Lesson, Step};
use checkers_coach::puzzles::{self, Puzzle, Theme};
use checkers_coach::{Coach, Motif, Note, Progress, Repertoire};
use checkers_engine::Stop;
use checkers_rules::pdn::{NodeId, Record, Tree};
use checkers_rules::{Game, Move, Position, Side};

/// Where puzzles come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Rated,
    Daily,
    Theme(Theme),
    /// What the player got wrong, and is due to try again.
    Mistakes,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Lesson(Lesson, usize),
    Puzzle(Card, Pile),
    Problem(ProblemSet),
    Line(Repertoire),
}

impl Subject {
    /// A lesson, from where it was left.
    pub fn lesson(lesson: Lesson, cx: &Context) -> Subject {
        Subject::Lesson(lesson, cx.learner.step_to_resume(lesson))
    }

    /// The puzzle that a pile offers now.
    pub fn puzzle(pile: Pile, cx: &mut Context) -> Option<Subject> {
        Subject::puzzle_after(None, pile, cx)
    }

    /// The problems among some records, from the one at `first`, or else from the first that is not solved.
    pub fn problems(records: Vec<Record>, first: Option<usize>, cx: &Context) -> Option<Subject> {
        ProblemSet::new(records, first, &cx.learner).map(Subject::Problem)
    }

    /// The lines after a move of a tree, from one side, unless that side has nothing to play in them.
    pub fn line(tree: Tree, from: NodeId, side: Side) -> Option<Subject> {
        Repertoire::new(tree, from, side).map(Subject::Line)
    }

    fn puzzle_after(seen: Option<Position>, pile: Pile, cx: &mut Context) -> Option<Subject> {
        let daily = daily_puzzle(cx);
        let is_other = |puzzle: &Puzzle| Some(puzzle.start) != seen;
        let card = match pile {
            Pile::Daily => daily.into(),
            Pile::Mistakes => cx.learner.due(cx.today()).find(|card| is_other(&card.puzzle))?,
            Pile::Rated => next_puzzle(cx, &is_other)?.into(),
            Pile::Theme(theme) => next_puzzle(cx, &|puzzle| puzzle.theme == theme && is_other(puzzle))?.into(),
        };
        Some(Subject::Puzzle(card, pile))
    }

    /// What comes next, if anything does.
    pub(super) fn following(&self, cx: &mut Context) -> Option<Subject> {
        match self {
            Subject::Lesson(lesson, _) => self.next_step().or_else(|| Some(Subject::lesson(lesson.next()?, cx))),
            Subject::Puzzle(_, Pile::Daily) => None,
            Subject::Puzzle(card, pile) => Subject::puzzle_after(Some(card.puzzle.start), *pile, cx),
            Subject::Problem(set) => set.next().map(Subject::Problem),
            Subject::Line(repertoire) => (repertoire.left() > 0).then(|| self.clone()),
        }
    }

    fn next_step(&self) -> Option<Subject> {
        let Subject::Lesson(lesson, step) = *self else { return None };
        (step + 1 < lesson.steps().len()).then_some(Subject::Lesson(lesson, step + 1))
    }

    pub fn step(&self) -> Option<Step> {
        if let Subject::Lesson(lesson, step) = self { lesson.steps().get(*step).copied() } else { None }
    }

    pub(super) fn start(&self) -> Position {
        match self {
            Subject::Lesson(..) => self.step().map_or(Position::START, |step| step.start()),
            Subject::Puzzle(card, _) => card.puzzle.start,
            Subject::Problem(set) => set.problem().start,
            Subject::Line(repertoire) => repertoire.start(),
        }
    }

    /// The side that the player takes.
    pub fn player(&self) -> Side {
        match self {
            Subject::Lesson(..) => Side::Red,
            Subject::Puzzle(card, _) => card.puzzle.start.turn(),
            Subject::Problem(set) => set.problem().solver,
            Subject::Line(repertoire) => repertoire.side(),
        }
    }

    /// Whether the right move is the one that somebody wrote down, however good another is.
    pub fn is_from_notes(&self) -> bool {
        matches!(self, Subject::Line(_) | Subject::Puzzle(Card { origin: Origin::Line, .. }, _))
    }

    /// The move that the player made in this position in a game of their own.
    pub fn mistake(&self) -> Option<Move> {
        let Subject::Puzzle(Card { puzzle, origin: Origin::Game { played, .. } }, _) = self else { return None };
        puzzle.start.parse_move(played).ok()
    }

    /// How a game stands. It may search, and has no answer if it was stopped.
    pub(super) fn judge(&self, game: &Game, stop: &Stop) -> Option<Progress> {
        match self {
            Subject::Lesson(..) => Some(self.step()?.progress(game)),
            Subject::Puzzle(Card { puzzle, origin: Origin::Line }, _) => Some(puzzle.progress(game)),
            Subject::Puzzle(..) if self.mistake().is_some_and(|mv| game.moves() == [mv]) => Some(Progress::Failed),
            Subject::Puzzle(card, _) => Coach::new().attempt(&card.puzzle, game, stop),
            Subject::Problem(set) => set.problem().progress(game, stop),
            Subject::Line(repertoire) => Some(repertoire.progress(game)),
        }
    }

    /// The tactic that the player's last move allows, if there is one. Other reasons might give the answer away.
    pub(super) fn flaw(&self, game: &Game, stop: &Stop) -> Option<Note> {
        const NODES: u64 = 50_000;
        if self.is_from_notes() || game.position().turn() == self.player() {
            return None;
        }
        let ply = game.moves().len().checked_sub(1)?;
        let note = Coach::with_nodes(NODES).judge(game.positions()[ply], game.moves()[ply], stop)?;
        (matches!(note.motif, Some(Motif::Allowed(_))) && !note.points_before()).then_some(note)
    }

    /// A right move. It may search.
    pub(super) fn answer(&self, game: &Game, stop: &Stop) -> Option<Move> {
        match self {
            Subject::Lesson(..) => self.step()?.best_move(game),
            Subject::Puzzle(card, _) => card.puzzle.solution.get(game.moves().len()).copied(),
            Subject::Problem(set) => set.problem().hint(game, stop),
            Subject::Line(repertoire) => repertoire.next_move(game),
        }
    }
}

/// Today's puzzle. It is kept from the first time that it is asked for, so that it stays the same all day.
pub(crate) fn daily_puzzle(cx: &mut Context) -> &'static Puzzle {
    let today = cx.today();
    if cx.learner.kept_daily(today).is_none() {
        cx.change_learner(move |learner| learner.keep_daily(today));
    }
    cx.learner.daily_puzzle(today)
}

/// A wanted puzzle near the player's rating: a new one, or else one that is not solved, or else any.
/// Today's puzzle is left for its own card.
pub(super) fn next_puzzle(cx: &mut Context, is_wanted: &dyn Fn(&Puzzle) -> bool) -> Option<&'static Puzzle> {
    let daily = daily_puzzle(cx);
    let (learner, is_wanted) = (&cx.learner, |puzzle: &Puzzle| puzzle.start != daily.start && is_wanted(puzzle));
    let new = puzzles::nearest(learner.puzzle_rating, &|puzzle| is_wanted(puzzle) && !learner.has_tried(puzzle));
    new.or_else(|| {
        let mut old: Vec<&Puzzle> = puzzles::all().iter().filter(|puzzle| is_wanted(puzzle)).collect();
        cx.random.shuffle(&mut old);
        old.into_iter().min_by_key(|puzzle| learner.has_solved(puzzle))
    })
}
