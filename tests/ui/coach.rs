//! The coach: lessons, puzzles and Match me.

use crate::driver::{Driver, START};
use checkers_coach::{
    Progress,
    lessons::{Chapter, Lesson},
    puzzles::{self, Puzzle},
};
use checkers_rules::{Game, Side};
use std::fs;

fn progress(ui: &Driver) -> serde_json::Value {
    serde_json::from_slice(&fs::read(ui.device.data("progress.json")).unwrap_or(b"{}".into())).unwrap()
}

#[test]
fn a_first_launch_offers_the_rules_and_they_can_be_played_through() {
    let ui = Driver::new();
    ui.press("New to checkers? Learn the rules");
    ui.press("Moving");
    let rules: Vec<Lesson> = Lesson::ALL.into_iter().filter(|lesson| lesson.chapter() == Chapter::Rules).collect();
    for step in rules.iter().flat_map(|lesson| lesson.steps()) {
        let mut game = Game::new(step.start());
        loop {
            let mv = match step.progress(&game) {
                Progress::YourMove => step.best_move(&game).inspect(|mv| ui.tap(&mv.to_string())).unwrap(),
                Progress::Reply(mv) => mv,
                _ => break,
            };
            game.play(mv).unwrap();
            ui.settle();
        }
        ui.expect("Well done!");
        ui.press("Continue");
    }
    let ui = ui.restart();
    assert!(!ui.shows("New to checkers?"));
    ui.tab("Learn");
    ui.expect(&format!("{} of {} lessons finished", rules.len(), Lesson::ALL.len()));
}

#[test]
fn a_wrong_move_in_a_lesson_is_explained() {
    let ui = Driver::new();
    ui.tab("Learn");
    ui.press("You must jump");
    ui.press("Skip");
    ui.tap("10x17");
    ui.settle();
    ui.expect("Now Black can jump you.");
    assert!(ui.has_arrow());
    ui.press("Try again");
    assert!(!ui.has_arrow());
    ui.expect("Pick the one where Black cannot jump you back.");
    ui.app.back();
    ui.press("Travel in pairs");
    ui.tap("15-18");
    ui.settle();
    ui.expect("This move leaves the ringed piece for Black to take.");
}

fn shown_puzzle(ui: &Driver) -> &'static Puzzle {
    puzzles::find(ui.position(Side::Red)).unwrap()
}

fn solve(ui: &Driver) {
    for mv in shown_puzzle(ui).solution.iter().step_by(2) {
        ui.tap(&mv.to_string());
        ui.settle();
    }
    ui.expect("Well done!");
}

#[test]
fn puzzles_move_the_rating_and_a_missed_one_comes_back_until_it_is_solved() {
    let ui = Driver::new();
    ui.tab("Puzzles");
    ui.press("Next puzzle");
    solve(&ui);
    ui.expect("(+");
    ui.press("Continue");
    let missed = shown_puzzle(&ui);
    ui.press("Hint");
    ui.expect("(−");
    let ui = ui.restart();
    ui.tab("Puzzles");
    ui.press("Practice");
    assert_eq!(shown_puzzle(&ui), missed);
    solve(&ui);
    ui.press("Continue");
    ui.expect("Missed puzzles and blunders");
    ui.press("Daily puzzle");
    solve(&ui);
    ui.app.back();
    ui.expect("There is a new one tomorrow");
}

#[test]
fn match_me_eases_off_after_an_unaided_loss_only() {
    let lose = |ui: &Driver| {
        ui.tap("9-13");
        ui.settle();
        ui.menu("Resign");
    };
    let ui = Driver::with_game(START, "", "match_me");
    lose(&ui);
    let eased = progress(&ui)["strength"].as_u64().unwrap();
    assert!(eased < checkers_engine::adaptive::Strength::START.value().into());
    ui.press("Play again");
    ui.tap("11-15");
    ui.press("Undo");
    lose(&ui);
    assert_eq!(progress(&ui)["strength"], eased);
}
