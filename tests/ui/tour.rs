//! A way to reach every screen and sheet, for the layout tests and the screenshots.

use crate::{
    device::Device,
    driver::{Driver, START},
};
use checkers::{
    platform::Application,
    ui::{Nav, SheetKind},
};
use checkers_coach::puzzles::{self, Puzzle};
use checkers_rules::Side;
use slint::{
    ComponentHandle,
    platform::{Key, WindowEvent},
};
use std::path::Path;

pub const MIDDLE: &str = "11-15 22-18 15x22 25x18 8-11 29-25 4-8 24-20 10-14 28-24 11-15";

/// Red's ninth move allows a two-for-one.
pub const LOST: &str = "10-15 24-19 15x24 27x20 9-14 23-19 11-15 19x10 6x15 28-24 7-10 26-23 5-9 32-28 8-11 31-26 \
    12-16 23-18 14x23 26x19x12 9-14 24-19 15x24 28x19 11-15 19-16";
/// Red wins on the board.
pub const WON: &str = "11-15 24-19 15x24 28x19 8-11 21-17 10-15 19x10 7x14x21 23-18 4-8 27-23 3-7 23-19 9-13 26-23 \
    6-10 18-15 11x18x27 32x23 8-11 23-18 11-15 18x11 7x16x23 22-18 10-14 18x9 5x14 25-22 1-6 22-18 13-17 18x9 6x13 \
    30-25 21x30 31-27 23x32 29-25 30x21";
/// A whole game, and the jump that wins it for Red.
pub const ALL_BUT_WON: (&str, &str) = (
    "10-15 22-18 15x22 26x17 9-13 31-26 13x22x31 23-18 6-9 30-26 31x22x15 24-19 15x24x31 32-27 31x24 28x19 11-15 19x10 \
     7x14 21-17 14x21x30 29-25",
    "30x21",
);
/// A position, and the moves in which Red jumps two and Black replies.
pub const DOUBLE_JUMP: (&str, &str) = ("B:W14,23,25,28,29,30:B1,2,3,5,8,9", "9x18x27 25-21");
pub const TWO_ROUTES: &str = "B:W14,15,22,23,32:B10";
/// A move that is worse than another for no simple reason, and the reply to it.
const SUBTLE: (&str, &str) = ("B:W19,21,22,24,25,27-32:B1-8,10,11,12", "10-15 19x10");
/// A position, and a move in it that allows a two-for-one.
pub const SHOT: (&str, &str) = ("B:W23,24,28:B10,15,16", "10-14");
pub const ANNOTATED: &str = r#"[Event "Club night"] [Date "2026.03.14"] [Black "First player"] [White "Second player"]
1. 11-15 23-19 {The most common reply.} 2. 8-11 (2. 9-14 27-23) 22-17 3. 4-8 1/2-1/2"#;

const CLOCKED: &str = "1. 11-15 {[%clk 0:04:59] [%eval 0.08]} 23-19 {[%clk 0:04:51] Solid.} 2. 8-11 22-17 *";

pub const FROM_A_BOOK: &str =
    "Black: 10, 15, 16\nWhite: 23, 24, 28\nBlack to play\n10 to 14, 24 to 19, 15 to 24, 28 to 12. White wins.";

const BACKUP: &str = "crates/model/tests/fixtures/backup-v1.zip";

/// Opens some of the rules' sample links, by name.
fn by_post(names: &[&str]) -> Driver {
    let (ui, samples) = (Driver::new(), include_str!("../../crates/rules/tests/link/v1.tsv"));
    names.iter().for_each(|name| ui.receive(samples.lines().find(|sample| sample.starts_with(name)).unwrap()));
    ui
}

pub type Visit = fn() -> Driver;

pub const STOPS: &[(&str, Visit)] = &[
    ("first", Driver::new),
    ("play", || then(playing("11-15 22-18 15x22 25x18 8-11 29-25 4-8 24-20 10-14 28-24"), |ui| ui.tap("11"))),
    ("hint", || then(playing("11-15 23-19"), |ui| ui.press("Hint"))),
    ("remark", || Driver::with_game(DOUBLE_JUMP.0, DOUBLE_JUMP.1, "medium")),
    ("house-rule", || then(playing("11-15 22-18"), |ui| ui.tap("9"))),
    ("backward", || then(playing("11-15 23-19"), |ui| ui.tap("15-11"))),
    ("routes", || then(Driver::with_game(TWO_ROUTES, "", "easy"), |ui| ui.tap("10 26"))),
    ("won", || then(Driver::with_game(START, ALL_BUT_WON.0, "medium"), |ui| ui.tap(ALL_BUT_WON.1))),
    ("lost", || then(playing(LOST), |ui| ui.menu("Resign"))),
    ("over", || then(then(playing("11-15 23-19"), |ui| ui.menu("Resign")), |ui| ui.press("Close"))),
    ("friend", || then(timed("pass"), |ui| ui.menu("Offer draw"))),
    ("paused", || then(timed("side_by_side"), |ui| ui.press("Pause"))),
    ("series", || then(timed("side_by_side"), |ui| ui.menu("Resign"))),
    ("table", || then(timed("face_to_face"), |ui| ui.tap("18"))),
    ("refused", || then(timed("face_to_face"), |ui| ui.tap("21 21"))),
    ("offered", || then(timed("face_to_face"), |ui| ui.menu("Offer draw"))),
    ("far-menu", || then(timed("face_to_face"), |ui| ui.press_at("far", "More"))),
    ("result", || then(timed("face_to_face"), |ui| ui.menu("Resign"))),
    ("menu", || then(playing(""), |ui| ui.press("More"))),
    ("tabs", || then(short(), |ui| ui.press("Menu"))),
    ("opponent", || then(playing(""), |ui| ui.press("Choose your opponent"))),
    ("new-game", || new_game(&[])),
    ("new-family", || new_game(&["Friend", "More choices", "Clock", "A different time for each", "2"])),
    ("ballots", || new_game(&["More choices", "Choose"])),
    ("post-start", Driver::far_away),
    ("post-turn", || by_post(&["invitation", "ballot"])),
    ("post-ready", || then(by_post(&["invitation", "ballot"]), |ui| ui.tap("11-15"))),
    ("post-waiting", || then(then(by_post(&["ballot"]), |ui| ui.tap("11-15")), |ui| ui.press("Send move"))),
    ("post-offer", || by_post(&["offer"])),
    ("post-over", || by_post(&["red-resigns"])),
    ("post-fork", || by_post(&["offer", "black-resigns"])),
    ("post-menu", || then(by_post(&["invitation", "ballot"]), |ui| ui.press("More"))),
    ("post-new", || then(then(Driver::far_away(), |ui| ui.press("New game")), |ui| ui.press("More choices"))),
    ("post-cut", || then(Driver::new(), |ui| ui.receive("#ck10R5Zp45"))),
    ("post-puzzle", || by_post(&["puzzle"])),
    ("post-share", || then(playing("11-15 23-19"), |ui| ui.menu("Share"))),
    ("wood", wooden),
    ("moves", || then(Driver::with_game(START, MIDDLE, "friend"), |ui| ui.menu("Moves"))),
    ("guard", guarded),
    ("games", || then(library(), |ui| ui.tab("Games"))),
    ("empty", || then(Driver::new(), |ui| ui.tab("Games"))),
    ("game", || then(then(library(), |ui| ui.tab("Games")), |ui| ui.press("You v Rusty"))),
    ("filter", || then(then(library(), |ui| ui.tab("Games")), |ui| ui.press("Filter"))),
    ("import", || pasting(&format!("{ANNOTATED}\n[Event \"?\"]\n1. 11-15 22-18 2. 9-13 *"))),
    ("analysis", || then(pasting(ANNOTATED), |ui| (0..2).for_each(|_| ui.press("Next")))),
    ("analysis-engine", || then(pasting(ANNOTATED), |ui| ui.press("Engine"))),
    ("analysis-explorer", || then(pasting(ANNOTATED), |ui| ui.press("Explorer"))),
    ("analysis-annotate", || {
        then(pasting(ANNOTATED), |ui| ["Next", "Annotate"].into_iter().for_each(|label| ui.press(label)))
    }),
    ("analysis-details", || {
        then(pasting(ANNOTATED), |ui| {
            ["Annotate", "Players, event, date and result"].into_iter().for_each(|label| ui.press(label))
        })
    }),
    ("analysis-tried", || then(pasting(CLOCKED), |ui| ui.tap("11-15 22-17"))),
    ("analysis-keep", || then(pasting(ANNOTATED), |ui| ui.menu("Collect or print"))),
    ("analysis-problem", || {
        then(pasting("B:W14,16,29,32:B1,2,7,28 7-10 14x7 2x11x20"), |ui| {
            ui.menu("Collect or print");
            ui.press("Set a problem");
        })
    }),
    ("repertoire", || {
        then(pasting(ANNOTATED), |ui| {
            ui.press("Last");
            ui.menu("Collect or print");
            ui.press("Add this line to your repertoire as Red");
            ui.app.back();
            ui.finish_work();
            ui.menu("Repertoire");
        })
    }),
    ("problems", problems),
    ("problem", || then(problems(), |ui| ui.press("Solve these problems"))),
    ("line-drill", || then(pasting(ANNOTATED), |ui| ui.menu("Practice these lines as Red"))),
    ("preview", || pasting(FROM_A_BOOK)),
    ("search", || then(then(library(), |ui| ui.tab("Games")), |ui| ui.press("Search"))),
    ("ending", || pasting("W:WK6,K9:BK15")),
    ("analysis-menu", || then(pasting("W:WK6,K9:BK15"), |ui| ui.press("More"))),
    ("setup", || then(then(playing(MIDDLE), |ui| ui.menu("Set up")), |ui| ui.tap("29"))),
    ("review", || reviewing(turned(), "hard", true)),
    ("walk", || then(walking(SHOT), |ui| ui.press("Next"))),
    ("comparison", || walking(SUBTLE)),
    ("review-share", || then(reviewing(turned(), "hard", true), |ui| ui.press("Share"))),
    ("review-won", || reviewing(WON, "easy", false)),
    ("review-level", || reviewing("11-15 23-19 8-11 22-17", "friend", false)),
    ("learn", || then(Driver::new(), |ui| ui.tab("Learn"))),
    ("rules", || lesson("The rules on one page")),
    ("path", nearly_a_chapter),
    ("lesson", || lesson("Jumping")),
    ("task", || then(lesson("Moving"), |ui| ui.press("My turn"))),
    ("stars", last_step_of_a_chapter),
    ("prize", || then(last_step_of_a_chapter(), |ui| ui.press("Continue"))),
    ("wrong", || then(then(lesson("Travel in pairs"), |ui| ui.press("My turn")), |ui| ui.tap("15-18"))),
    ("set-summary", finished_set),
    ("rush-ready", rush),
    ("rush-on", || then(then(rush(), |ui| ui.press("Start")), play_solution)),
    ("puzzles", || {
        then(puzzle(), |ui| {
            solve(ui);
            ui.app.back();
        })
    }),
    ("puzzle", puzzle),
    ("solved", || then(then(puzzle(), |ui| ui.press("Hint")), solve)),
    ("newcomer", || then(Driver::new(), |ui| ui.tab("You"))),
    ("progress", progress),
    ("practice", || then(then(progress(), |ui| ui.tab("Puzzles")), |ui| ui.press("Your mistakes"))),
    ("settings", || then(playing(""), |ui| ui.menu("Settings"))),
    ("restored", || then(restoring(&Path::new(env!("CARGO_MANIFEST_DIR")).join(BACKUP)), |_| {})),
    ("people", family),
    ("people-person", || then(family(), |ui| ui.press("About Grandad"))),
    ("people-remove", || {
        then(family(), |ui| ["About Grandad", "Remove this person"].into_iter().for_each(|label| ui.press(label)))
    }),
    ("people-seat", || {
        then(then(family(), |ui| ui.tab("Play")), |ui| {
            ["Friend", "Name of Mia"].into_iter().for_each(|label| ui.press(label))
        })
    }),
    ("people-table", || {
        then(then(family(), |ui| ui.tab("Play")), |ui| {
            ["Friend", "Face to face", "Start"].into_iter().for_each(|label| ui.press(label))
        })
    }),
    ("unsaved", unsaved),
    ("unkept", || then(Driver::new(), |ui| ui.app.ui().global::<Nav>().invoke_show(SheetKind::Unkept))),
    ("gaps", || {
        then(then(with_gaps(), |ui| ui.press("Dismiss")), |ui| ui.press("Some games are missing from this list"))
    }),
    ("long-comment", long_comment),
    ("you", || then(playing(""), |ui| ui.tab("You"))),
    ("about", || then(then(playing(""), |ui| ui.tab("You")), |ui| ui.press("About"))),
];

/// [`LOST`], up to the end of its two-for-one.
pub fn turned() -> &'static str {
    &LOST[..LOST.rfind(" 9-14").unwrap()]
}

/// The review of a game, which Red may have resigned.
pub fn reviewing(moves: &str, opponent: &str, resigned: bool) -> Driver {
    let ui = Driver::with_game(START, moves, opponent);
    if resigned {
        ui.menu("Resign");
    }
    ui.menu("Review");
    ui.settle();
    ui
}

/// The line that shows why a game's first move was a mistake.
fn walking((fen, moves): (&str, &str)) -> Driver {
    let ui = Driver::with_game(fen, moves, "friend");
    ui.menu("Review");
    ui.finish_work();
    ui.key(Key::LeftArrow);
    then(ui, |ui| ui.press("Show me"))
}

fn then(driver: Driver, act: impl FnOnce(&Driver)) -> Driver {
    act(&driver);
    driver.look_briefly();
    driver
}

fn playing(moves: &str) -> Driver {
    Driver::with_game(START, moves, "hard")
}

/// The play screen where the tabs and the levels have folded away.
fn short() -> Driver {
    then(playing(""), |ui| ui.resize(320.0, 568.0))
}

fn new_game(choices: &[&str]) -> Driver {
    then(then(playing(""), |ui| ui.press("New game")), |ui| choices.iter().for_each(|choice| ui.press(choice)))
}

fn wooden() -> Driver {
    let device = Device::new();
    device.leave_game(START, LOST, "medium", "");
    device.write("settings.json", r#"{"version":1,"board":"wood","colours":"red_and_white"}"#);
    Driver::on(device.into())
}

fn lesson(title: &str) -> Driver {
    then(then(Driver::new(), |ui| ui.tab("Learn")), |ui| ui.press(title))
}

/// The You tab of someone who has played for a while.
pub fn progress() -> Driver {
    let device = Device::new();
    let games = [
        ("easy", MIDDLE, r#","declared":{"resigned":"black"}"#),
        ("medium", MIDDLE, r#","declared":{"resigned":"black"},"helped":true"#),
        ("hard", LOST, r#","declared":{"resigned":"red"}"#),
    ];
    store_games(&device, &games);
    let history = r#""past_ratings":[800,824,846,821,845,870,892,868,890],"past_strengths":[100,260,132,238,329,249]"#;
    let standing = r#""lessons":["moving","jumping"],"puzzle_rating":912,"puzzles_solved":7,"strength":320"#;
    device.write("progress.json", &format!(r#"{{"version":2,{standing},{history}}}"#));
    device.leave_game(SHOT.0, SHOT.1, "hard", r#","declared":{"resigned":"red"}"#);
    then(Driver::on(device.into()), |ui| ui.tab("You"))
}

fn store_games(device: &Device, games: &[(&str, &str, &str)]) {
    for (number, (opponent, moves, fields)) in games.iter().enumerate() {
        device.leave_game(START, moves, opponent, fields);
        std::fs::rename(device.data("games/left.json"), device.data(&format!("games/{number}.json"))).unwrap();
    }
}

fn puzzle() -> Driver {
    then(then(Driver::new(), |ui| ui.tab("Puzzles")), |ui| ui.press("Five puzzles"))
}

pub fn shown_puzzle(ui: &Driver) -> &'static Puzzle {
    puzzles::find(ui.position(Side::Red)).unwrap()
}

pub fn solve(ui: &Driver) {
    play_solution(ui);
    ui.expect("Well done!");
}

pub fn play_solution(ui: &Driver) {
    for mv in shown_puzzle(ui).solution.iter().step_by(2) {
        ui.tap(&mv.to_string());
        ui.settle();
    }
}

pub fn finished_set() -> Driver {
    let ui = puzzle();
    for hints in [&[][..], &["Hint"], &["Hint", "Show move"], &[]] {
        hints.iter().for_each(|hint| ui.press(hint));
        solve(&ui);
        ui.press("Continue");
        ui.settle();
    }
    then(ui, |ui| ui.press("Skip"))
}

pub fn rush() -> Driver {
    then(then(Driver::new(), |ui| ui.tab("Puzzles")), |ui| ui.press("Puzzle rush"))
}

/// The Learn tab, with one step of the first chapter left, on a device that has a voice.
fn nearly_a_chapter() -> Driver {
    let device = Device::new();
    let lessons = r#""lessons":["moving","jumping","must-jump","kings","game-end"],"lesson_steps":{"multi-jumps":[0]}"#;
    let stars = r#""step_stars":{"moving":{"0":3,"1":3},"jumping":{"0":2,"1":3}}"#;
    device.write("progress.json", &format!(r#"{{"version":2,{lessons},{stars}}}"#));
    device.voice.set(Some("en"));
    then(Driver::on(device.into()), |ui| ui.tab("Learn"))
}

pub fn last_step_of_a_chapter() -> Driver {
    let ui = then(then(nearly_a_chapter(), |ui| ui.press("Carry on")), |ui| ui.press("My turn"));
    then(ui, |ui| ui.tap("2x11x18x27"))
}

fn timed(seating: &str) -> Driver {
    let device = Device::new();
    let clock = r#""clock":{"minutes":5,"increment_seconds":3,"spent_ms":[0,9000,31000,24000],"running_ms":0}"#;
    let names = r#""names":{"near":"Grandad","far":"Mia"}"#;
    device.leave_game(START, MIDDLE, "friend", &format!(r#",{clock},"series":{{"near":2,"far":1,"draws":1}},{names}"#));
    device.write("settings.json", &format!(r#"{{"version":1,"seating":"{seating}","house_rule_offered":true}}"#));
    Driver::on(device.into())
}

pub fn guarded() -> Driver {
    let device = Device::new();
    device.leave_game(SHOT.0, "", "hard", "");
    device.write("settings.json", r#"{"version":1,"guard":true}"#);
    then(Driver::on(device.into()), |ui| ui.tap(SHOT.1))
}

/// The screen that pasting some text into the Games tab leads to.
pub fn pasting(text: &str) -> Driver {
    let ui = then(Driver::new(), |ui| ui.tab("Games"));
    ui.device.clipboard.replace(Some(text.to_owned()));
    ui.press("Paste a game or a position");
    ui.look_briefly();
    ui
}

fn problems() -> Driver {
    let ui =
        pasting("[Event \"Round 1\"] [FEN \"B:WK18:BK24,K27\"] 1-0\n[Event \"Round 2\"] [FEN \"W:WK6,K9:BK15\"] 0-1");
    ui.press("Done");
    then(ui, Driver::open_pasted_collection)
}

pub fn library() -> Driver {
    let device = Device::new();
    let games = [
        ("medium", MIDDLE, r#","declared":{"resigned":"black"},"helped":true"#),
        ("easy", LOST, r#","declared":{"resigned":"black"}"#),
        ("medium", LOST, r#","declared":"agreed""#),
        ("friend", MIDDLE, ""),
    ];
    store_games(&device, &games);
    device.leave_game(START, LOST, "hard", "");
    Driver::on(device.into())
}

/// The report on restoring a file to a new device.
pub fn restoring(file: &Path) -> Driver {
    let ui = Driver::new();
    ui.menu("Settings");
    ui.device.picked.replace(Some(file.into()));
    then(ui, |ui| ui.press("Restore"))
}

/// The window has been asked to close, with a move that cannot be saved.
pub fn unsaved() -> Driver {
    let ui = Driver::new();
    ui.press("Friend");
    std::fs::remove_dir_all(ui.device.data("games")).unwrap();
    // A file in the folder's place stops even the superuser from writing.
    ui.device.write("games", "");
    ui.tap("11-15");
    then(ui, |ui| ui.send(WindowEvent::CloseRequested))
}

/// The Games tab, with a collection whose file is gone.
pub fn with_gaps() -> Driver {
    let device = Device::new();
    device.leave_game(START, MIDDLE, "friend", "");
    device.write("library.json", r#"{"version":2,"names":{"20261201-100000-0":"Club night"}}"#);
    then(Driver::on(device.into()), |ui| ui.tab("Games"))
}

/// A comment of a megabyte, being edited.
pub fn long_comment() -> Driver {
    let ui = pasting(&format!("[Event \"Notes\"]\n{{{}}} 1. 11-15 *", "A long remark, and more.\n".repeat(42_000)));
    then(ui, |ui| ["Annotate", "Edit the comment"].into_iter().for_each(|label| ui.press(label)))
}

/// The You tab of a device that two people share.
pub fn family() -> Driver {
    let device = Device::new();
    let people = r#""0":{"name":"Grandad","portrait":"glasses"},"1":{"name":"Mia","portrait":"bow"}"#;
    device.write("progress.json", &format!(r#"{{"version":3,"people":{{{people}}}}}"#));
    then(Driver::on(device.into()), |ui| ui.tab("Grandad"))
}
