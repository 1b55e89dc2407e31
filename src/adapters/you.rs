//! The You tab.

use super::{coach, linked, pick, play::opponent, synced};
use crate::app::Link;
use crate::ui::{AppWindow, HabitRow, History, LevelRow, Trends, YouState};
use checkers_coach::lessons::Lesson;
use checkers_model::you::{Tally, You};
use checkers_model::{Context, Learner, Model, drill::Drill};
use slint::{ComponentHandle, Model as _, ModelRc, SharedString};

/// More would be a list of faults, and no advice.
const HABITS_SHOWN: usize = 3;

pub fn connect(ui: &AppWindow, link: &Link) {
    ui.global::<Trends>().on_trace(trace);
    ui.global::<YouState>().on_practise(linked!(link, |index| link.on(|you: &mut You, cx| {
        if let Some(cost) = pick(&you.checkup.costs(cx), index) {
            Drill::practise(cost.habit, cx);
        }
    })));
}

pub fn render(ui: &AppWindow, model: &Model) {
    let Some(you) = model.screen::<You>() else { return };
    let (state, learner) = (ui.global::<YouState>(), &model.cx.learner);
    render_record(&state, &model.cx);
    render_habits(&state, you, &model.cx);
    state.set_match_step(learner.match_step() as i32);
    state.set_match_steps(Learner::MATCH_STEPS as i32);
    state.set_match_level(opponent(learner.strength().nearest_level().into()));
    state.set_match_history(history(state.get_match_history(), learner.match_steps()));
    state.set_rating(learner.puzzle_rating.into());
    let ratings = learner.puzzle_ratings().into_iter().map(u32::from).collect();
    state.set_rating_history(history(state.get_rating_history(), ratings));
    state.set_puzzles_solved(learner.puzzles_solved as i32);
    state.set_lessons_finished(learner.lessons_finished() as i32);
    state.set_lessons(Lesson::ALL.len() as i32);
}

fn render_record(state: &YouState, cx: &Context) {
    let record = You::results(cx);
    let row = |tally: &Tally| LevelRow {
        level: opponent(tally.opponent),
        won: tally.won as i32,
        drawn: tally.drawn as i32,
        lost: tally.lost as i32,
        helped: tally.helped as i32,
    };
    state.set_levels(synced(state.get_levels(), record.levels().iter().map(row)));
    state.set_next_level(record.next_level().map_or(-1, |index| index as i32));
    state.set_record(synced(state.get_record(), record.standard.iter().map(row)));
    state.set_house_record(synced(state.get_house_record(), record.house.iter().map(row)));
}

fn render_habits(state: &YouState, you: &You, cx: &Context) {
    let costs = you.checkup.costs(cx);
    let most = costs.first().map_or(1, |cost| cost.weight());
    let rows = costs.iter().take(HABITS_SHOWN).map(|cost| HabitRow {
        habit: coach::habit(cost.habit),
        games_lost: cost.games_lost as i32,
        times: cost.times as i32,
        share: cost.weight() as f32 / most as f32,
    });
    state.set_habits(synced(state.get_habits(), rows));
    state.set_games_checked(you.checkup.games() as i32);
    state.set_games_to_check(you.checkup.games_left(cx) as i32);
}

fn history(shown: History, values: Vec<u32>) -> History {
    let low = values.iter().copied().min().unwrap_or(0);
    let high = values.iter().copied().max().unwrap_or(0).max(low + 1);
    let heights: Vec<f32> = values.iter().map(|value| (value - low) as f32 / (high - low) as f32).collect();
    // A new list, and not a changed one, is what makes the markup trace it again.
    let heights = if shown.heights.iter().eq(heights.iter().copied()) { shown.heights } else { heights[..].into() };
    History { heights, low: low as i32, high: high as i32 }
}

fn trace(heights: ModelRc<f32>, width: f32, height: f32, inset: f32) -> SharedString {
    let pitch = (width - 2.0 * inset) / heights.row_count().saturating_sub(1).max(1) as f32;
    let point = |(index, share): (usize, f32)| {
        format!("{} {}", inset + index as f32 * pitch, inset + (1.0 - share) * (height - 2.0 * inset))
    };
    slint::format!("M{}", heights.iter().enumerate().map(point).collect::<Vec<_>>().join("L"))
}
