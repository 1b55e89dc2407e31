//! `--import` and `--export`, through the real program with no display.

use crate::tour::ANNOTATED;
use std::{fs, path::Path, process::Command};

/// The exit code, stdout and stderr.
fn run(home: &Path, flag: &str, file: &str) -> (i32, String, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_checkers"));
    program.current_dir(home).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let output = program.args([flag, file, "--data-dir", "data"]).output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn games_are_imported_once_and_exported() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    fs::write(home.join("club.pdn"), ANNOTATED).unwrap();
    let done = |report: &str| (0, format!("{report}\n"), String::new());
    assert_eq!(run(home, "--import", "club.pdn"), done("1 added, 0 skipped as already here, 0 refused"));
    assert_eq!(run(home, "--export", "all.pdn"), done("1 exported"));
    assert!(fs::read_to_string(home.join("all.pdn")).unwrap().contains("{The most common reply.}"));
    assert_eq!(run(home, "--import", "all.pdn"), done("0 added, 1 skipped as already here, 0 refused"));
}

#[test]
fn a_job_that_is_not_done_in_full_exits_with_1_and_its_cause() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    fs::write(home.join("mixed.pdn"), "[Event \"A\"]\n1. 11-15 *\n[GameType \"20\"]\n1. 32-28 *\n").unwrap();
    let fails = |flag: &str, file: &str, cause: &str| {
        let (code, _, complaint) = run(home, flag, file);
        assert!(code == 1 && complaint.contains(cause), "{code}: {complaint}");
    };
    fails("--import", "none.pdn", "cannot read none.pdn");
    fails("--import", "mixed.pdn", "game 2, line 3: this is another kind of draughts");
    fails("--export", "nowhere/all.pdn", "cannot write nowhere/all.pdn");
    fs::create_dir(home.join("data/games")).unwrap();
    fs::write(home.join("data/games/later.json"), r#"{"version":3}"#).unwrap();
    fails("--export", "all.pdn", "games/later.json is from a newer version");
    assert!(fs::read_to_string(home.join("all.pdn")).unwrap().contains("11-15"));
}
