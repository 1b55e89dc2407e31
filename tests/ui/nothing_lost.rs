//! The promise that no game is lost: restarts, damaged and newer files, a failing disk, and two copies at once.

use crate::{
    device::Device,
    driver::{Driver, START},
};
use checkers_rules::Side;
use std::fs;

#[test]
fn a_restart_reopens_the_game_its_history_and_the_settings() {
    let ui = Driver::new();
    ui.press("Friend");
    ui.press("Pass it");
    ui.tap("11-15");
    ui.settle();
    ui.tap("22-18");
    ui.press("Undo");
    let ui = ui.restart();
    ui.expect_board("W:W21-32:B1-10,12,15");
    assert_eq!(ui.control("Pass it").unwrap().accessible_checked(), Some(true));
    ui.press("Redo");
    ui.expect_board("B:W18,21,23-32:B1-10,12,15");
    assert_eq!(ui.device.games()[0]["moves"], serde_json::json!(["11-15", "22-18"]));
}

#[test]
fn a_restart_in_mid_search_gets_its_reply() {
    let ui = Driver::new();
    ui.tap("11-15");
    let ui = ui.restart();
    ui.settle();
    ui.expect("Black · Played");
}

#[test]
fn a_damaged_file_is_set_aside_and_the_player_told() {
    let illegal = r#"{"version":1,"date":"2026-12-01T10:00:00Z","start":"B:W21-32:B1-12","moves":["11-19"],"opponent":"easy","near":"red"}"#;
    for (name, text) in
        [("games/left.json", illegal), ("games/left.json", ""), ("settings.json", "{"), ("progress.json", "[]")]
    {
        let device = Device::new();
        device.leave_game(START, "", "easy", "");
        device.write(name, text);
        let ui = Driver::on(device.into());
        ui.expect("was damaged");
        ui.tap("11-15");
        assert_eq!(fs::read_to_string(ui.device.data(&format!("{name}.damaged-1"))).unwrap(), text);
        assert_eq!(ui.device.games()[0]["moves"][0], "11-15");
    }
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    const NEWER: &str = r#"{"version":2,"anything":"else"}"#;
    for name in ["games/left.json", "settings.json", "current.json"] {
        let device = Device::new();
        device.leave_game(START, "", "easy", "");
        device.write(name, NEWER);
        let ui = Driver::on(device.into());
        ui.expect("newer version");
        ui.press("Dismiss");
        ui.tap("11-15");
        ui.press("Hard");
        ui.press("New game");
        assert_eq!(fs::read_to_string(ui.device.data(name)).unwrap(), NEWER);
    }
}

#[test]
fn a_disk_that_fails_gives_a_warning_and_play_goes_on_until_it_is_back() {
    let device = Device::new();
    // A file in the folder's place stops even the superuser from writing.
    device.write("games", "");
    let ui = Driver::on(device.into());
    ui.tap("9-13");
    ui.expect("Saving failed");
    ui.press("Dismiss");
    ui.settle();
    ui.expect("Not saved");
    let position = ui.position(Side::Red);
    ui.press("New game");
    ui.press("Take back");
    assert_eq!(ui.position(Side::Red), position);
    fs::remove_file(ui.device.data("games")).unwrap();
    ui.press("Hard");
    assert!(!ui.shows("Not saved"));
    assert_eq!(ui.restart().position(Side::Red), position);
}

#[test]
fn two_copies_of_the_app_keep_each_others_games() {
    let first = Driver::with_game(START, "11-15", "friend");
    let second = Driver::on(first.device.clone());
    first.tap("22-18");
    second.tap("23-19");
    first.tap("15x22");
    second.press("New game");
    let mut lines: Vec<String> = first.device.games().iter().map(|game| game["moves"].to_string()).collect();
    lines.sort();
    assert_eq!(lines, [r#"["11-15","22-18","15x22"]"#, r#"["11-15","23-19"]"#, "[]"]);
}

#[test]
fn a_game_left_while_the_disk_was_failing_is_saved_once_it_is_back() {
    let device = Device::new();
    device.write("games", "");
    let ui = Driver::on(device.into());
    ui.tap("9-13");
    ui.press("Dismiss");
    ui.press("New game");
    fs::remove_file(ui.device.data("games")).unwrap();
    ui.app.pause();
    assert!(ui.device.games().iter().any(|game| game["moves"][0] == "9-13"));
}

#[test]
fn each_of_several_faults_is_told() {
    let device = Device::new();
    device.write("settings.json", "");
    device.write("progress.json", "");
    let ui = Driver::on(device.into());
    ui.expect("settings.json.damaged-1");
    ui.press("Dismiss");
    ui.expect("progress.json.damaged-1");
}

#[test]
fn a_deletion_can_be_taken_back_from_another_screen() {
    let ui = crate::tour::library();
    ui.tab("Games");
    ui.finish_work();
    for label in ["You v Easy", "Delete", "With a friend", "Resume", "Take back"] {
        ui.press(label);
        ui.finish_work();
    }
    assert_eq!(ui.device.games().len(), 5);
}
