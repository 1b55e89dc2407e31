//! The Puzzles tab.

use super::{board, linked, synced};
use crate::app::Link;
use crate::ui::{self, AppWindow, PuzzleGoal, PuzzleTheme, PuzzlesState, ThemeRow};
use checkers_coach::puzzles::{Prize, Puzzle, Theme};
use checkers_model::drill::{Drill, Pile, Subject};
use checkers_model::{Model, puzzles::Puzzles};
use slint::ComponentHandle;

pub fn connect(ui: &AppWindow, link: &Link) {
    ui.global::<PuzzlesState>().on_open(linked!(link, |pile, chosen| link.act(|model, _| {
        let pile = match pile {
            ui::Pile::Rated => Some(Pile::Rated),
            ui::Pile::Daily => Some(Pile::Daily),
            ui::Pile::Mistakes => Some(Pile::Mistakes),
            ui::Pile::Theme => Theme::BUNDLED.into_iter().find(|&known| theme(known) == chosen).map(Pile::Theme),
        };
        if let Some(subject) = pile.and_then(|pile| Subject::puzzle(pile, &mut model.cx)) {
            Drill::open(subject, &mut model.cx);
        }
    })));
}

pub fn render(ui: &AppWindow, model: &Model) {
    let Some(tab) = model.screen::<Puzzles>() else { return };
    let (state, learner, today) = (ui.global::<PuzzlesState>(), &model.cx.learner, model.cx.today());
    let daily = learner.daily_puzzle(today);
    state.set_rating(learner.puzzle_rating.into());
    state.set_daily(synced(state.get_daily(), board::diagram(daily.start)));
    state.set_daily_goal(goal(daily));
    state.set_daily_solved(learner.has_solved_daily(today));
    let (week, weekday) = learner.week(today);
    state.set_week(synced(state.get_week(), week));
    state.set_weekday(weekday as i32);
    state.set_streak(learner.streak(today) as i32);
    state.set_due(learner.due(today).count() as i32);
    state.set_days_until_due(learner.days_until_due(today).map_or(-1, |days| days as i32));
    state.set_games_to_check(tab.checkup.games_left(&model.cx) as i32);
    let themes = Theme::BUNDLED.map(|known| {
        let (solved, total) = learner.solved_of(known);
        ThemeRow { theme: theme(known), solved: solved as i32, total: total as i32 }
    });
    state.set_themes(synced(state.get_themes(), themes));
}

pub fn goal(puzzle: &Puzzle) -> PuzzleGoal {
    let pieces = match puzzle.prize() {
        Prize::Pieces(pieces) => pieces as i32,
        Prize::Game => 0,
    };
    PuzzleGoal { pieces, moves: puzzle.length() as i32 }
}

pub fn theme(theme: Theme) -> PuzzleTheme {
    match theme {
        Theme::TwoForOne => PuzzleTheme::TwoForOne,
        Theme::Stroke => PuzzleTheme::Stroke,
        Theme::Fork => PuzzleTheme::Fork,
        Theme::Breeches => PuzzleTheme::Breeches,
        Theme::Trap => PuzzleTheme::Trap,
        Theme::Squeeze => PuzzleTheme::Squeeze,
        Theme::OwnGame => PuzzleTheme::OwnGame,
    }
}
