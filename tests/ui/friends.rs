//! Two people on one device: seatings, the score, draw offers, clocks and the ballot.

use crate::driver::{Driver, START, centre};
use checkers_rules::Side;
use i_slint_backend_testing::AccessibleRole;

/// Presses a control in one player's own strip.
fn press_at(ui: &Driver, seat: &str, label: &str) {
    let place = ui
        .elements(AccessibleRole::Groupbox)
        .into_iter()
        .find(|group| group.accessible_id().is_some_and(|id| id == seat));
    let controls = place.unwrap().query_descendants().match_accessible_role(AccessibleRole::Button).find_all();
    ui.touch(centre(controls.iter().find(|control| control.accessible_label().unwrap() == label).expect(label)));
}

fn start_with(ui: &Driver, option: &str) {
    ui.menu("New game…");
    ui.press(option);
    ui.press("Start");
}

#[test]
fn passing_the_device_turns_the_board_once_the_move_has_landed() {
    let ui = Driver::with_game(START, "", "friend");
    ui.press("Pass it");
    ui.tap("11-15");
    assert!(ui.square(1).y > ui.square(32).y);
    ui.settle();
    assert!(ui.square(1).y < ui.square(32).y);
    ui.press("Computer");
    ui.expect("Black · Your move");
}

#[test]
fn face_to_face_the_other_player_answers_a_draw_offer() {
    let ui = Driver::with_game(START, "11-15", "friend");
    ui.press("Face to face");
    press_at(&ui, "near", "Draw?");
    press_at(&ui, "far", "Decline");
    press_at(&ui, "far", "Resign");
    assert!(!ui.shows("A draw") && !ui.shows("resigned"), "a double tap does not resign");
    press_at(&ui, "far", "Draw?");
    press_at(&ui, "near", "Accept");
    press_at(&ui, "near", "Rematch");
    ui.expect("Both players agreed");
}

#[test]
fn a_rematch_swaps_colours_and_the_score_follows_the_seats() {
    let ui = Driver::with_game(START, "11-15", "friend");
    ui.press("Face to face");
    for _ in 0..2 {
        press_at(&ui, "far", "Resign");
        press_at(&ui, "near", "Rematch");
    }
    press_at(&ui, "near", "Resign");
    press_at(&ui, "near", "Rematch");
    let ui = ui.restart();
    ui.expect("2 games won");
    ui.expect("1 game won");
    assert!(ui.square(32).y > ui.square(1).y, "after three swaps the near seat is Black");
}

#[test]
fn clocks_add_their_increment_pause_survive_a_restart_and_end_the_game() {
    let ui = Driver::with_game(START, "", "friend");
    start_with(&ui, "1+1");
    ui.wait(30_000);
    ui.tap("11-15");
    ui.expect("1:01");
    ui.wait(20_000);
    ui.expect("0:40");
    for minimised in [true, false] {
        ui.app.window().set_minimized(minimised);
        ui.wait(0);
        ui.wait(if minimised { 600_000 } else { 0 });
    }
    ui.wait(5_000);
    let ui = ui.restart();
    ui.expect("0:35");
    ui.wait(35_000);
    ui.expect("Black ran out of time");
}

#[test]
fn a_ballot_deals_three_moves_that_cannot_be_undone_against_the_computer_too() {
    let ui = Driver::new();
    start_with(&ui, "Three-move ballot");
    let dealt = ui.position(Side::Black);
    assert!(checkers_engine::openings::ballots().iter().any(|ballot| ballot.game.position() == dealt));
    ui.settle();
    ui.expect("Black · Played");
    assert_eq!(ui.control("Undo").unwrap().accessible_enabled(), Some(false));
}
