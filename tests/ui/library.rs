//! My games, PDN in and out, the analysis board and setting up.

use crate::{
    device::Device,
    driver::{Driver, START},
    tour::{ANNOTATED, MIDDLE, library, pasting},
};
use checkers_rules::{Side, pdn::Reader};
use slint::{LogicalPosition, platform::Key};
use std::fs;

fn my_games(ui: Driver) -> Driver {
    ui.tab("Games");
    ui.finish_work();
    ui
}

fn more(ui: &Driver, entry: &str) {
    ui.press("More");
    ui.press(entry);
    ui.look_briefly();
}

#[test]
fn the_list_shows_the_record_and_filters_by_result_and_opponent() {
    let ui = my_games(library());
    ui.expect("5 games");
    ui.expect("Won 1 (1 with help) · drawn 1 · lost 0");
    ui.press("Filter");
    ui.press("Won");
    ui.expect("2 of 5 games");
    ui.press("Easy");
    ui.expect("1 of 5 games");
}

#[test]
fn a_game_counts_at_the_lowest_level_used_and_undo_marks_it() {
    let ui = Driver::with_game(START, "", "medium");
    ui.tap("9-13");
    ui.settle();
    ui.press("Undo");
    ui.press("Hard");
    ui.tap("9-13");
    ui.settle();
    ui.menu("Resign");
    ui.press("Easy");
    let ui = my_games(ui);
    ui.expect("You v Medium");
    ui.expect("You lost · with help");
}

#[test]
fn an_old_game_is_resumed_and_a_deleted_one_brought_back() {
    let ui = Driver::with_game(START, MIDDLE, "friend");
    let position = ui.position(Side::Black);
    ui.press("New game");
    let ui = my_games(ui);
    ui.press("With a friend");
    ui.press("Delete");
    ui.finish_work();
    assert!(ui.control("With a friend").is_none());
    ui.press("Take back");
    ui.finish_work();
    ui.press("With a friend");
    ui.press("Resume");
    assert_eq!(ui.restart().position(Side::Black), position);
}

#[test]
fn an_export_reads_back_the_same_and_importing_it_adds_nothing() {
    let ui = my_games(library());
    ui.device.clipboard.replace(Some(ANNOTATED.into()));
    more(&ui, "Paste a game or a FEN");
    ui.app.back();
    ui.finish_work();
    more(&ui, "Export all as PDN");
    ui.expect("The games were saved");
    let path = ui.device.home.path().join("checkers.pdn");
    let text = fs::read_to_string(&path).unwrap();
    let records: Vec<String> = Reader::new(text.as_bytes()).map(|entry| entry.record().unwrap().to_string()).collect();
    assert_eq!((records.len(), records.join("\n")), (6, text.clone()));
    assert!(text.contains("{The most common reply.}") && text.contains("(2. 9-14 27-23)"), "{text}");
    ui.device.picked.replace(Some(path));
    more(&ui, "Import a PDN file");
    ui.expect("6 games were here already");
}

#[test]
fn one_bad_game_does_not_cost_the_others_and_the_inbox_is_emptied() {
    let device = Device::new();
    let text = "[Event \"A\"]\n1. 11-15 *\n[GameType \"20\"]\n1. 32-28 *\n[Event \"C\"]\n1. 9-13 22-17 2. 5-9 *\n";
    fs::write(device.home.path().join("inbox/1.pdn"), text).unwrap();
    let ui = Driver::on(device.into());
    ui.finish_work();
    ui.expect("2 games added");
    ui.expect("Game 2, line 3: This is another kind of draughts");
    ui.expect("Game 3, line 6: 5-9 ignores a compulsory jump. The moves before that were kept.");
    assert_eq!(fs::read_dir(ui.device.home.path().join("inbox")).unwrap().count(), 0);
}

#[test]
fn a_large_import_can_be_cancelled_and_a_missing_file_is_named_as_such() {
    let ui = my_games(Driver::new());
    let path = ui.device.home.path().join("large.pdn");
    ui.app.open_file(path.clone());
    ui.finish_work();
    ui.expect("The file cannot be read");
    fs::write(&path, (0..200_000).map(|round| format!("[Round \"{round}\"]\n1. 11-15 *\n")).collect::<String>())
        .unwrap();
    ui.app.open_file(path);
    ui.press("Cancel");
    ui.finish_work();
    let stored = ui.device.games().len();
    assert!(stored < 200_000);
    ui.expect(&format!("{stored} game"));
}

#[test]
fn a_long_list_scrolls_by_key_and_by_its_mark_and_keeps_its_place() {
    let game = |n: u32| format!("[Black \"P{n}\"] [White \"Q\"] [Event \"Cup\"] [Result \"1-0\"] 11-15 1-0\n");
    let ui = pasting(&(100..400).map(game).collect::<String>());
    ui.press("Done");
    ui.expect("P100 won");
    ui.expect("Cup");
    ui.key(Key::End);
    ui.press("P399 v Q");
    ui.press("Replay and analyse");
    ui.app.back();
    ui.finish_work();
    ui.expect("P399 v Q");
    let mark = |y: f32| LogicalPosition::new(ui.size().width - 6.0, y);
    ui.drag(mark(ui.size().height - 80.0), mark(20.0));
    ui.expect("P100 v Q");
}

#[test]
fn analysis_steps_through_comments_and_keeps_a_tried_move_as_a_variation() {
    let ui = pasting(ANNOTATED);
    ui.press("Next");
    ui.key(Key::RightArrow);
    ui.expect("The most common reply.");
    ui.expect("Old Faithful");
    ui.tap("9-13");
    ui.press("Back to the game");
    ui.press("Last");
    ui.expect("Old Fourteenth");
    let ui = my_games(ui.restart());
    ui.press("First player v Second player");
    ui.press("Copy as PDN");
    assert!(ui.device.clipboard.borrow().as_ref().unwrap().contains("(2. 9-13)"));
}

#[test]
fn analysis_gives_the_tables_verdict_and_rests_when_it_is_left() {
    let ui = pasting("B:WK18:BK24,K27");
    assert!(ui.texts().iter().any(|text| text.starts_with("Red wins in ")), "{:?}", ui.texts());
    let ui = pasting("1. 11-15 23-19");
    assert!(ui.has_arrow() && ui.app.is_busy());
    ui.app.back();
    ui.app.back();
    ui.finish_work();
    ui.expect("Your move");
}

#[test]
fn a_position_is_set_up_explained_copied_and_played_from() {
    let ui = Driver::new();
    ui.menu("Set up");
    ui.press("Clear");
    ui.expect("The board is empty");
    ui.tap("30");
    ui.expect("square 30 stands on its crowning row");
    ui.tap("30 14");
    ui.expect("Black needs at least one piece");
    ui.press("black king");
    ui.tap("32");
    more(&ui, "Copy FEN");
    assert_eq!(ui.device.clipboard.borrow().as_deref(), Some("B:WK32:B14"));
    ui.device.clipboard.replace(Some("W:W18:BK4".into()));
    more(&ui, "Paste FEN");
    ui.press("Computer");
    ui.expect("Black · Your move");
    ui.restart().expect_board("W:W18:BK4");
}

#[test]
fn a_move_in_the_play_screens_list_opens_there_and_a_finished_position_cannot_be_played_from() {
    let ui = Driver::with_game("B:W18,27:B10", "10-14 18x9", "friend");
    ui.resize(1280.0, 800.0);
    ui.press("1. 10-14");
    ui.expect_board("W:W18,27:B14");
    ui.press("Last");
    more(&ui, "Play the computer from here");
    ui.expect("already over");
    assert_eq!(ui.device.games().len(), 1);
}

#[test]
fn a_win_from_a_set_up_position_is_listed_but_not_counted() {
    let ui = my_games(Driver::with_game("B:W17:B14", "14x21", "master"));
    ui.expect("You won");
    assert!(!ui.shows("Won 1"));
}
