//! The Learn tab, and the rules on one page.

use super::{board, linked, synced};
use crate::app::Link;
use crate::ui::{AppWindow, LearnState, LessonRow};
use checkers_coach::lessons::{Chapter, Lesson};
use checkers_model::drill::{Drill, Subject};
use checkers_model::{Model, Page};
use checkers_rules::Position;
use slint::ComponentHandle;

pub fn connect(ui: &AppWindow, link: &Link) {
    let state = ui.global::<LearnState>();
    state.set_start_position(synced(state.get_start_position(), board::diagram(Position::START)));
    state.set_total(Lesson::ALL.len() as i32);
    state.on_open_lesson(linked!(link, |id| link.act(|model, _| {
        if let Some(lesson) = Lesson::from_id(&id) {
            Drill::open(Subject::lesson(lesson, &model.cx), &mut model.cx);
        }
    })));
}

pub fn render(ui: &AppWindow, model: &Model) {
    if model.page() != Page::Learn {
        return;
    }
    let (state, learner) = (ui.global::<LearnState>(), &model.cx.learner);
    let row = |lesson: Lesson| LessonRow {
        id: lesson.id().into(),
        solved: learner.steps_solved(lesson) as i32,
        steps: lesson.steps().len() as i32,
    };
    let rows = |chapter| Lesson::ALL.into_iter().filter(move |lesson| lesson.chapter() == chapter).map(row);
    state.set_rules(synced(state.get_rules(), rows(Chapter::Rules)));
    state.set_strategy(synced(state.get_strategy(), rows(Chapter::Strategy)));
    state.set_endings(synced(state.get_endings(), rows(Chapter::Endings)));
    state.set_finished(learner.lessons_finished() as i32);
    state.set_next(learner.next_lesson().map(row).unwrap_or_default());
    if let Some(lesson) = learner.next_lesson() {
        let position = lesson.steps()[learner.step_to_resume(lesson)].start();
        state.set_next_position(synced(state.get_next_position(), board::diagram(position)));
    }
}
