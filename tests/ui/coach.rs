//! The coach: reviews, hints, the guard, lessons, puzzles and Match me.

use crate::{
    driver::{Driver, START},
    tour::{SHOT, guarded},
};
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
fn a_review_explains_the_blunder_shows_it_lets_it_be_retried_and_is_stored() {
    let ui = Driver::with_game(SHOT.0, SHOT.1, "hard");
    ui.menu("Resign");
    ui.press("Review");
    ui.settle();
    ui.expect("was a blunder");
    ui.expect("This allows a two-for-one");
    let blundered = ui.position(Side::Black);
    ui.press("Show me");
    (0..3).for_each(|_| ui.settle());
    assert_eq!(ui.position(Side::Red).pieces(Side::Red).len() + 2, blundered.pieces(Side::Red).len());
    ui.press("Best move");
    let best =
        ui.texts().into_iter().find_map(|text| Some(text.strip_prefix("The best move was ")?.to_owned())).unwrap();
    ui.press("Try again");
    ui.tap(&best);
    ui.settle();
    ui.expect("is the best move");

    let ui = ui.restart();
    assert_eq!(ui.device.games()[0]["review"][0]["verdict"], "blunder");
    ui.press("Review");
    assert!(!ui.app.is_busy());
    ui.expect("This allows a two-for-one");
    ui.app.back();
    ui.tab("Puzzles");
    ui.press("Practice");
    ui.expect_board(SHOT.0);
}

#[test]
fn a_hint_is_an_arrow_with_a_reason() {
    let ui = Driver::with_game("B:W14,22,23:B2,6,15", "", "easy");
    ui.press("Hint");
    ui.settle();
    assert!(ui.has_arrow());
    let hinted =
        |text: &String| ui.position(Side::Red).legal_moves().iter().any(|mv| text.starts_with(&format!("{mv} ")));
    assert!(ui.texts().iter().any(hinted), "{:?}", ui.texts());
    assert_eq!(ui.device.games()[0]["helped"], true);
}

#[test]
fn the_guard_holds_the_computer_until_the_player_decides() {
    let ui = guarded();
    ui.expect("This allows a two-for-one");
    ui.press("Take back");
    ui.expect_board(SHOT.0);
    let ui = guarded();
    ui.press("Play on");
    ui.settle();
    ui.expect("You must jump");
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
    ui.expect("This leaves a piece for Black to take.");
}

#[test]
fn a_review_does_not_praise_the_moves_of_a_lost_game() {
    let ui = Driver::with_game("B:W18,21-31:B1,2,10", "10-14", "hard");
    ui.menu("Review");
    ui.settle();
    ui.expect("10-14 came when the game was already lost");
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
    ui.press("Rematch");
    ui.tap("11-15");
    ui.press("Undo");
    lose(&ui);
    assert_eq!(progress(&ui)["strength"], eased);
}
