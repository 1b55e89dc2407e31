//! The list of lessons, the choice of puzzles, and the screen on which either is played.

use super::{board, coach, linked, moves, synced};
use crate::app::Link;
use checkers_coach::{
    Progress,
    lessons::{Chapter, Goal, Lesson},
    puzzles::Theme,
};
use checkers_model::{
    Model, Page,
    drill::{Drill, Pile, Subject, daily_puzzle},
};
use checkers_rules::Side;
use checkers_ui::{
    self as ui, AppWindow, DrillAction, DrillGoal, DrillStage, DrillState, LearnState, LessonRow, PuzzleTheme, Tone,
};
use slint::ComponentHandle;

const PILES: [(Pile, ui::Pile); 3] =
    [(Pile::Rated, ui::Pile::Rated), (Pile::Daily, ui::Pile::Daily), (Pile::Practice, ui::Pile::Practice)];

pub fn connect(ui: &AppWindow, link: &Link) {
    let state = ui.global::<LearnState>();
    state.on_open_lesson(linked!(link, |id| link.act(|model, _| {
        Lesson::from_id(&id).inspect(|&lesson| Drill::open(Subject::Lesson(lesson, 0), &mut model.cx));
    })));
    state.on_open_puzzle(linked!(link, |pile| link.act(|model, _| {
        let pile = PILES.iter().find(|pair| pair.1 == pile);
        if let Some(subject) = pile.and_then(|pair| Subject::from_pile(pair.0, None, &model.cx)) {
            Drill::open(subject, &mut model.cx);
        }
    })));
    ui.global::<DrillState>().on_act(linked!(link, |action| link.on(|drill: &mut Drill, cx| match action {
        DrillAction::Restart => drill.restart(),
        DrillAction::TakeBack => drill.take_back(),
        DrillAction::Hint => drill.show_hint(cx),
        DrillAction::Next => drill.advance(cx),
    })));
}

pub fn render(ui: &AppWindow, model: &Model) {
    if !matches!(model.page(), Page::Learn | Page::Puzzles | Page::Drill) {
        return;
    }
    let (state, learner) = (ui.global::<LearnState>(), &model.cx.learner);
    let rows = |chapter: Chapter| {
        let lessons = Lesson::ALL.into_iter().filter(move |lesson| lesson.chapter() == chapter);
        lessons.map(|lesson| LessonRow { id: lesson.id().into(), finished: learner.has_finished(lesson) })
    };
    state.set_rules(synced(state.get_rules(), rows(Chapter::Rules)));
    state.set_strategy(synced(state.get_strategy(), rows(Chapter::Strategy)));
    state.set_endings(synced(state.get_endings(), rows(Chapter::Endings)));
    state.set_finished(Lesson::ALL.into_iter().filter(|&lesson| learner.has_finished(lesson)).count() as i32);
    state.set_rating(learner.puzzle_rating.into());
    state.set_solved(learner.puzzles_solved as i32);
    state.set_to_practise(learner.practice().count() as i32);
    if model.page() == Page::Puzzles {
        state.set_daily(synced(state.get_daily(), board::diagram(daily_puzzle(&model.cx).start)));
    }
    state.set_daily_solved(learner.has_solved_daily(model.cx.today()));
    model.screen().inspect(|drill| render_drill(&ui.global(), drill));
}

fn render_drill(state: &DrillState, drill: &Drill) {
    match drill.subject() {
        Subject::Lesson(lesson, step) => {
            state.set_lesson(lesson.id().into());
            state.set_step(*step as i32);
            state.set_steps(lesson.steps().len() as i32);
        }
        Subject::Puzzle(puzzle, pile) => {
            state.set_lesson("".into());
            state.set_pile(PILES.iter().find(|pair| pair.0 == *pile).map(|pair| pair.1).unwrap_or_default());
            state.set_theme(match puzzle.theme {
                Theme::TwoForOne => PuzzleTheme::TwoForOne,
                Theme::Stroke => PuzzleTheme::Stroke,
                Theme::Fork => PuzzleTheme::Fork,
                Theme::Breeches => PuzzleTheme::Breeches,
                Theme::Trap => PuzzleTheme::Trap,
                Theme::Squeeze => PuzzleTheme::Squeeze,
                Theme::OwnGame => PuzzleTheme::OwnGame,
            });
        }
    }
    let game = drill.game();
    state.set_goal(match drill.subject().step().map(|step| step.goal) {
        Some(Goal::Win) => DrillGoal::Win,
        Some(Goal::Hold(_)) => DrillGoal::Hold,
        Some(Goal::Play(_)) | None => DrillGoal::Find,
    });
    state.set_flaw(drill.flaw().map(|note| coach::mistake(note, game.start().turn())).unwrap_or_default());
    state.set_can_be_jumped(drill.threat().is_some_and(|mv| mv.is_capture()));
    state.set_rating_change(drill.rating_change().unwrap_or(0));
    state.set_red_to_move(game.start().turn() == Side::Red);
    state.set_moves(moves::list(state.get_moves(), game, game.moves().len(), |_| ("", Tone::Muted)));
    state.set_stage(match drill.progress() {
        Some(Progress::Solved) => DrillStage::Solved,
        Some(Progress::Failed) => DrillStage::Failed,
        _ => DrillStage::Playing,
    });
}
