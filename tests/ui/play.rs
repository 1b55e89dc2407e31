//! Playing a game: entering moves, the computer's replies, Undo, and how games end.

use crate::driver::{Driver, START};
use checkers::platform::Cue;
use checkers_engine::{Engine, Limits, Stop};
use checkers_rules::{Game, Side};
use slint::LogicalPosition;

const TWO_ROUTES: &str = "B:W14,15,22,23,32:B10";
const AFTER_11_15: &str = "W:W21-32:B1-10,12,15";

#[test]
fn a_whole_game_against_easy_is_won_and_a_rematch_offered() {
    let (ui, mut engine) = (Driver::new(), Engine::new());
    for _ in 0..150 {
        if ui.shows("You win!") {
            break;
        }
        let game = Game::new(ui.position(Side::Red));
        ui.tap(
            &engine.search(&game, Limits::nodes(20_000), &Stop::new(), &mut |_| {}).unwrap().best_move().to_string(),
        );
        ui.settle();
    }
    ui.expect("You win!");
    ui.expect("Black has no");
    assert_eq!(ui.device.sounds.borrow().iter().filter(|&&cue| cue == Cue::End).count(), 1);
    assert!(!ui.device.awake.get());
    ui.press("Rematch");
    ui.expect_board(START);
    assert_eq!(ui.device.games().len(), 2);
}

#[test]
fn a_jump_with_two_routes_is_tapped_landing_by_landing_and_can_be_cancelled() {
    let ui = Driver::with_game(TWO_ROUTES, "", "friend");
    ui.tap("10");
    assert_eq!(ui.lit(), [17, 19]);
    ui.tap("17");
    assert_eq!(ui.lit(), [26]);
    ui.press("Cancel");
    ui.expect_board(TWO_ROUTES);
    ui.tap("10x19x26");
    ui.expect_board("W:W14,22,32:B26");
}

#[test]
fn a_king_can_jump_round_to_its_own_square() {
    let ui = Driver::with_game("B:W14,15,22,23,32:BK10", "", "friend");
    ui.tap("10x17x26x19x10");
    ui.expect_board("W:W32:BK10");
}

#[test]
fn the_hops_of_a_jump_come_in_turn_and_the_last_one_crowns() {
    let ui = Driver::with_game("B:W18,27,21:B14", "", "friend");
    ui.type_text("14x32\n");
    assert_eq!(*ui.device.sounds.borrow(), [Cue::Capture]);
    ui.settle();
    assert_eq!(*ui.device.sounds.borrow(), [Cue::Capture, Cue::Capture, Cue::Crown]);
    ui.expect_board("W:W21:BK32");
}

#[test]
fn a_tap_on_the_wrong_piece_says_that_a_jump_is_compulsory() {
    let ui = Driver::with_game("B:W18,32:B1,14", "", "easy");
    ui.tap("1");
    ui.expect("When you can jump, you have to");
    assert!(ui.lit().is_empty());
}

#[test]
fn a_move_can_be_dragged_typed_or_tapped_just_off_its_squares() {
    let off = |at: LogicalPosition| LogicalPosition::new(at.x + 30.0, at.y);
    let ways: [&dyn Fn(&Driver); 3] =
        [&|ui| ui.drag(ui.square(11), ui.square(15)), &|ui| ui.type_text("11-15\n"), &|ui| {
            [11, 15].into_iter().for_each(|number| ui.touch(off(ui.square(number))))
        }];
    for way in ways {
        let ui = Driver::new();
        way(&ui);
        ui.expect_board(AFTER_11_15);
    }
}

#[test]
fn a_bad_typed_move_is_explained() {
    let ui = Driver::with_game(TWO_ROUTES, "", "friend");
    ui.type_text("10x26\n");
    ui.expect("10x17x26, 10x19x26");
    ui.type_text("5-9\n");
    ui.expect("no piece on square 5");
}

#[test]
fn a_cancelled_touch_makes_no_move() {
    let ui = Driver::new();
    ui.tap("11");
    ui.finger_down(ui.square(15));
    ui.app.cancel_touch();
    ui.finger_up(ui.square(15));
    ui.expect_board(START);
}

#[test]
fn undo_during_a_search_takes_effect_at_once_and_no_late_reply_lands() {
    let ui = Driver::with_game(START, "", "master");
    ui.tap("11-15");
    ui.expect("Thinking");
    ui.press("Undo");
    ui.expect_board(START);
    ui.settle();
    ui.expect_board(START);
}

#[test]
fn a_reply_that_is_ready_does_not_land_after_a_change_of_mode() {
    let ui = Driver::new();
    ui.tap("11-15");
    ui.finish_work();
    ui.press("Friend");
    ui.settle();
    ui.expect_board(AFTER_11_15);
}

#[test]
fn undo_and_redo_cover_a_move_and_its_reply() {
    let ui = Driver::new();
    ui.tap("11-15");
    ui.settle();
    let replied = ui.position(Side::Red);
    assert_ne!(replied.pieces(Side::Black), checkers_rules::Position::START.pieces(Side::Black));
    ui.press("Undo");
    ui.expect_board(START);
    ui.press("Redo");
    assert_eq!(ui.position(Side::Red), replied);
}

#[test]
fn undo_works_after_the_game_has_ended() {
    let ui = Driver::with_game("W:WK27:B28", "27-32", "friend");
    ui.expect("Red has no legal move");
    ui.press("Undo");
    ui.expect_board("W:WK27:B28");
    assert!(!ui.shows("wins"));
}

#[test]
fn playing_black_turns_the_board_and_the_computer_opens() {
    let ui = Driver::new();
    ui.menu("New game…");
    ui.press("Black");
    ui.press("Start");
    ui.settle();
    ui.expect("Black · Your move");
    assert!(ui.square(32).y > ui.square(1).y);
    ui.menu("Flip board");
    assert!(ui.square(32).y < ui.square(1).y);
}

#[test]
fn a_new_game_can_be_taken_back_even_after_a_restart() {
    let ui = Driver::with_game(START, "11-15", "friend");
    ui.press("New game");
    ui.expect_board(START);
    ui.press("Take back");
    ui.expect_board(AFTER_11_15);
    ui.press("New game");
    ui.press("New game");
    let ui = ui.restart();
    ui.press("Undo");
    ui.expect_board(AFTER_11_15);
    assert_eq!(ui.device.games().len(), 1);
}

#[test]
fn the_computer_takes_a_draw_only_after_move_20_and_when_it_is_not_ahead() {
    let shuffle = "1-6 32-27 6-2 27-31 2-7 31-26 7-3 26-30 3-8 30-25 8-4 25-29 4-8 29-25 8-3 25-30 3-7 30-26 7-2 26-31 2-6 31-27 6-1 27-32 \
                   1-5 32-28 5-9 28-24 9-13 24-20 13-17 20-16 17-21 16-12 21-25 12-8 25-29 8-4 29-25 4-8 25-30 8-12";
    for (fen, moves, answer) in [
        (START, "11-15 23-19", "only after move 20"),
        ("B:WK32,K15:BK1", shuffle, "declined"),
        ("B:WK32:BK1", shuffle, "Both players agreed"),
    ] {
        let ui = Driver::with_game(fen, moves, "easy");
        assert_eq!(ui.shows("Draw count 21/40"), moves == shuffle);
        ui.menu("Offer draw");
        ui.finish_work();
        ui.expect(answer);
    }
}

#[test]
fn a_third_repetition_may_be_claimed() {
    let ui = Driver::with_game("B:WK32:BK1", &"1-6 32-27 6-1 27-32 ".repeat(2), "easy");
    ui.press("Claim draw");
    ui.expect("The same position stood three times");
}

#[test]
fn in_the_background_the_computer_waits_and_then_goes_on() {
    let ui = Driver::new();
    ui.tap("11-15");
    assert!(ui.device.awake.get());
    ui.app.pause();
    ui.settle();
    ui.expect_board(AFTER_11_15);
    assert!(!ui.device.awake.get());
    ui.app.resume();
    ui.settle();
    ui.expect("Black · Played");
}

#[test]
fn back_closes_a_sheet_then_a_screen_and_then_leaves() {
    let ui = Driver::new();
    ui.menu("Set up");
    ui.press("More");
    assert_eq!([(); 3].map(|()| ui.app.back()), [true, true, false]);
}

#[test]
fn choosing_the_next_opponent_does_not_rewrite_the_last_result() {
    let ui = Driver::with_game(START, "11-15 23-19", "easy");
    ui.menu("Resign");
    ui.press("Hard");
    ui.expect("Easy wins");
    ui.press("Friend");
    assert!(ui.shows("Easy wins") && !ui.shows("game won"));
}
