//! The screen on which a lesson, a puzzle, a problem or a line is played.

use super::{coach, linked, moves, puzzles};
use crate::app::Link;
use crate::ui::{
    self as ui, AppWindow, DrillAction, DrillAttempt, DrillGoal, DrillKind, DrillStage, DrillState, LessonFacts,
    ProblemFacts, PuzzleFacts, Tone,
};
use checkers_coach::problems::{Authority, Problem};
use checkers_coach::{
    Progress,
    lessons::{Goal, Lesson},
};
use checkers_model::drill::{Drill, Help, Pile, ProblemSet, Subject, Workout};
use checkers_model::learner::{Attempt, Card, Origin};
use checkers_model::{Context, Model};
use checkers_rules::{Captures, Outcome, Side};
use slint::ComponentHandle;

pub fn connect(ui: &AppWindow, link: &Link) {
    ui.global::<DrillState>().on_act(linked!(link, |action| link.on(|drill: &mut Drill, cx| match action {
        DrillAction::Restart => drill.restart(cx),
        DrillAction::TakeBack => drill.take_back(cx),
        DrillAction::TryAgain => drill.try_again(cx),
        DrillAction::Hint => drill.show_hint(cx),
        DrillAction::Next => drill.advance(cx),
    })));
}

pub fn render(ui: &AppWindow, model: &Model) {
    let Some(drill) = model.screen::<Drill>() else { return };
    let (state, game, subject) = (ui.global::<DrillState>(), drill.game(), drill.subject());
    render_subject(&state, drill, &model.cx);
    let (round, rounds) = drill.workout().map_or((0, 0), Workout::place);
    state.set_round(round as i32);
    state.set_rounds(rounds as i32);
    state.set_red(subject.player() == Side::Red);
    state.set_jumps_optional(game.start().capture_rule() == Captures::Optional);
    state.set_goal(goal(subject));
    state.set_stage(match drill.progress() {
        Some(Progress::Solved) => DrillStage::Solved,
        Some(Progress::Failed) => DrillStage::Failed,
        _ => DrillStage::Playing,
    });
    state.set_attempt(match drill.attempt() {
        Attempt::Unaided => DrillAttempt::Unaided,
        Attempt::Pointed => DrillAttempt::Pointed,
        Attempt::Missed => DrillAttempt::Missed,
    });
    state.set_pointing(drill.help() == Help::Piece);
    state.set_showing(drill.help() == Help::Move);
    state.set_flaw(drill.flaw().map(coach::why).unwrap_or_default());
    state.set_can_be_jumped(drill.threat().is_some_and(|mv| mv.is_capture()));
    state.set_moves_made(drill.moves_made() as i32);
    let is_study = matches!(subject, Subject::Problem(_) | Subject::Line(_));
    state.set_lists_moves(is_study || model.cx.settings.square_numbers);
    state.set_moves(moves::list(state.get_moves(), game, game.moves().len(), |_| ("", Tone::Muted)));
}

fn render_subject(state: &DrillState, drill: &Drill, cx: &Context) {
    let (kind, (place, places)) = match drill.subject() {
        Subject::Lesson(lesson, step) => {
            state.set_lesson(LessonFacts {
                id: lesson.id().into(),
                finished: cx.learner.has_finished(*lesson),
                ends_rules: *lesson == Lesson::GameEnd,
            });
            (DrillKind::Lesson, (*step, lesson.steps().len()))
        }
        Subject::Puzzle(card, pile) => {
            state.set_puzzle(puzzle(card, *pile, drill, cx));
            let kind = match card.origin {
                Origin::Puzzle => DrillKind::Puzzle,
                Origin::Game { .. } => DrillKind::OwnGame,
                Origin::Line => DrillKind::OwnLine,
            };
            (kind, (0, 1))
        }
        Subject::Problem(set) => {
            state.set_problem(problem(set, drill, cx));
            (DrillKind::Problem, set.place())
        }
        Subject::Line(repertoire) => {
            state.set_comment(repertoire.comment(drill.game().moves().len()).into());
            (DrillKind::Line, (repertoire.learned(), repertoire.learned() + repertoire.left()))
        }
    };
    state.set_kind(kind);
    state.set_place(place as i32);
    state.set_places(places as i32);
}

fn goal(subject: &Subject) -> DrillGoal {
    match (subject, subject.step().map(|step| step.goal)) {
        (Subject::Problem(set), _) if set.problem().goal == Outcome::Draw => DrillGoal::Hold,
        (Subject::Problem(_), _) | (_, Some(Goal::Win)) => DrillGoal::Win,
        (_, Some(Goal::Hold(_))) => DrillGoal::Hold,
        _ => DrillGoal::Find,
    }
}

fn puzzle(card: &Card, pile: Pile, drill: &Drill, cx: &Context) -> PuzzleFacts {
    let stakes = cx.learner.stakes(&card.puzzle);
    PuzzleFacts {
        pile: match pile {
            Pile::Rated => ui::Pile::Rated,
            Pile::Daily => ui::Pile::Daily,
            Pile::Theme(_) => ui::Pile::Theme,
            Pile::Mistakes => ui::Pile::Mistakes,
        },
        theme: puzzles::theme(card.puzzle.theme),
        goal: puzzles::goal(&card.puzzle),
        rating: cx.learner.puzzle_rating.into(),
        rating_change: drill.rating_change(),
        shows_mistake: drill.subject().mistake().is_some(),
        rated: stakes.is_some(),
        unaided: stakes.map_or(0, |stakes| stakes.unaided.into()),
        pointed: stakes.map_or(0, |stakes| stakes.pointed.into()),
        missed: stakes.map_or(0, |stakes| stakes.missed.into()),
        days_until_due: cx.learner.days_until_back(card, cx.today()).map_or(-1, |days| days as i32),
    }
}

fn problem(set: &ProblemSet, drill: &Drill, cx: &Context) -> ProblemFacts {
    ProblemFacts {
        name: set.name().into(),
        authority: match set.problem().authority {
            Authority::Record => ui::Authority::Record,
            Authority::Tables => ui::Authority::Tables,
            Authority::Estimate => ui::Authority::Estimate,
            Authority::TablesAgainst(Outcome::Win(Side::Red)) => ui::Authority::NotRedWin,
            Authority::TablesAgainst(Outcome::Win(Side::Black)) => ui::Authority::NotOtherWin,
            Authority::TablesAgainst(Outcome::Draw) => ui::Authority::NotDraw,
        },
        solved: cx.learner.has_solved_problem(set.problem().start),
        failed_earlier: drill.failed_earlier(),
        moves_to_hold: Problem::MOVES_TO_HOLD as i32,
    }
}
