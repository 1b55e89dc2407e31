//! The promise that no game is lost: restarts, and the warnings about the disk as the player meets them.

use crate::{device::Device, driver::Driver};
use checkers_rules::{Position, Side};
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
    assert_ne!(ui.position(Side::Red).pieces(Side::Black), Position::START.pieces(Side::Black));
}

#[test]
fn a_disk_that_fails_gives_a_warning_and_play_goes_on_until_it_is_back() {
    let device = Device::new();
    // A file in the folder's place stops even the superuser from writing.
    device.write("games", "");
    let ui = Driver::on(device.into());
    ui.finish_work();
    ui.expect("cannot be read");
    ui.press("Dismiss");
    ui.tap("9-13");
    ui.wait(0);
    ui.expect("Saving failed");
    ui.press("Dismiss");
    ui.settle();
    ui.expect("Not saved");
    let position = ui.position(Side::Red);
    ui.new_game();
    ui.press("Take back");
    assert_eq!(ui.position(Side::Red), position);
    fs::remove_file(ui.device.data("games")).unwrap();
    ui.press("Hard");
    ui.wait(0);
    assert!(!ui.shows("Not saved"));
    assert_eq!(ui.restart().position(Side::Red), position);
}

#[test]
fn faults_of_one_kind_share_a_warning_and_each_kind_has_its_own() {
    let device = Device::new();
    device.write("settings.json", "");
    device.write("progress.json", "");
    device.write("current.json", r#"{"version":3}"#);
    let ui = Driver::on(device.into());
    ui.expect("2 saved files were damaged. They have been set aside, the first as settings.json.damaged-1");
    ui.press("Dismiss");
    ui.expect("current.json was saved by a newer version");
}
