//! The commands about positions and play, through the real program.

mod common;

use checkers_engine::tables::file::{Content, Stored, encode};
use checkers_engine::tables::index::{Layout, Material};
use common::run;

fn out(args: &[&str], input: &str) -> String {
    let run = run(args, input);
    assert_eq!(run.code, 0, "{args:?}: {}", run.err);
    run.out
}

#[test]
fn moves_lists_each_legal_move_or_nothing() {
    assert_eq!(out(&["moves"], ""), "9-13\n9-14\n10-14\n10-15\n11-15\n11-16\n12-16\n");
    assert_eq!(out(&["moves", "--fen", "B:W15,23:B10"], ""), "10x19x26\n");
    assert_eq!(out(&["moves", "--fen", "W:W29:B22,25"], ""), "");
}

#[test]
fn perft_prints_only_the_count() {
    assert_eq!(out(&["perft", "7"], ""), "179740\n");
    assert_eq!(out(&["perft", "0"], ""), "1\n");
    assert_eq!(out(&["perft", "3", "--fen", "W:W29:B22,25"], ""), "0\n");
}

#[test]
fn bad_input_exits_with_1_and_names_the_cause() {
    for command in [&["moves"][..], &["perft", "1"], &["analyse"], &["play"]] {
        let run = run(&[command, &["--fen", "B:W33:B1"]].concat(), "");
        assert_eq!((run.code, run.out.as_str()), (1, ""));
        assert!(run.err.contains("`33` is not a square"), "{}", run.err);
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for args in ["", "dance", "perft", "perft x", "moves --what", "play --level grand", "analyse --time -1"] {
        let run = run(&args.split_terminator(' ').collect::<Vec<_>>(), "");
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{args}");
    }
}

#[test]
fn probe_answers_each_line_and_carries_on_past_a_bad_one() {
    let fens = "W:WK19,K23:B12,K28\nB:WK19,K23:B12,K28\r\n\nB:WK14,K22:B5,K13,K21\nW:W29:B22,25\nB:W21-32:B1-12";
    assert_eq!(out(&["probe"], fens), "win 61\ndraw\nwin\nloss 0\nunknown\n");
    let run = run(&["probe"], b"\xff\xfe\nB:WK21:BK9\n");
    assert_eq!((run.code, run.out.as_str()), (1, "error\nwin 7\n"));
    assert!(run.err.contains("line 1: bad FEN"), "{}", run.err);
}

#[test]
fn a_folder_of_tables_is_used_unless_it_is_damaged() {
    // A made-up table in which four kings always beat two.
    let layout = Layout::new(Material([0, 4, 0, 2]), [0, 1, 2, 3]).unwrap();
    let blocks = vec![Stored::Uniform(0b1010_1010); Content::Outcome.blocks(&layout)];
    let (mut bytes, folder) = (encode(Content::Outcome, &layout, &blocks), tempfile::tempdir().unwrap());
    let (file, fen) = (folder.path().join("made-up.ckt"), "B:WK31,K32:BK1,K2,K3,K4");
    let args = ["probe", "--tables", folder.path().to_str().unwrap()];
    std::fs::write(&file, &bytes).unwrap();
    assert_eq!([out(&["probe"], fen), out(&args, fen)], ["unknown\n", "win\n"]);
    bytes[100] ^= 1;
    std::fs::write(&file, &bytes).unwrap();
    let run = run(&args, fen);
    assert_eq!((run.code, run.out.as_str()), (1, ""));
    assert!(run.err.contains("made-up.ckt is damaged"), "{}", run.err);
}

#[test]
fn analyse_deepens_and_finds_a_stroke() {
    let text = out(&["analyse", "--fen", "W:W18,27,31:B10,11,19", "--depth", "9", "--time", "60000"], "");
    assert!(
        text.starts_with("depth  1") && text.lines().last().unwrap().contains("18-15 11x18") && text.contains("win"),
        "{text}"
    );
    assert!(out(&["analyse", "--time", "0"], "").starts_with("depth"));
    assert!(out(&["analyse", "--fen", "W:W29:B22,25"], "").contains("no legal move"));
}

#[test]
fn bench_counts_the_same_nodes_every_time() {
    let [first, second] = [(); 2].map(|()| out(&["bench", "--depth", "5"], ""));
    assert!(first.ends_with(" nodes/s\n"), "{first}");
    assert_eq!(first.lines().next(), second.lines().next());
}

#[test]
fn play_explains_a_bad_move_takes_one_back_and_ends_with_the_result() {
    let text = out(&["play", "--fen", "B:W27:B15,16", "--seed", "1"], "undo\n15-24\nmoves\n15-18\nundo\nresign\n");
    for words in ["no move of yours", "cannot move to 24", "16-20", "Black plays", "Black wins: Red resigns."] {
        assert!(text.contains(words), "{words} is not in {text}");
    }
    let boards: Vec<&str> = text.split("Red> ").filter_map(|part| part.find('+').map(|at| &part[at..])).collect();
    assert!(boards.len() == 3 && boards[0] != boards[1] && boards[0] == boards[2], "{text}");
    assert!(out(&["play", "--fen", "B:W15,23:B10"], "10x26\n").ends_with("Red wins: Black has no move left.\n"));
    assert!(out(&["play", "--black", "--level", "hard"], "").contains("Red plays"));
}

#[test]
fn the_house_rule_reaches_every_command_that_takes_a_position() {
    let optional = |args: &[&str], input| out(&[args, &["--captures", "optional"]].concat(), input);
    assert_eq!(optional(&["moves", "--fen", "B:W15,23:B10"], ""), "10-14\n10x19x26\n");
    assert_eq!(optional(&["perft", "1", "--fen", "B:W15,23:B10"], ""), "2\n");
    assert!(!optional(&["play", "--fen", "B:W15,23:B10"], "10-14\n").contains("Not played"));
    let first_position = ["analyse", "--depth", "4", "--fen", "W:WK19,K23:B12,K28"];
    assert!(out(&first_position, "").contains("win") && !optional(&first_position, "").contains("win"));
    assert_eq!(run(&["moves", "--captures", "huff"], "").code, 2);
}

#[test]
fn analyse_tells_a_proved_draw_from_a_level_game() {
    assert!(out(&["analyse", "--depth", "4", "--fen", "W:WK22,K26:B13,K14,K15"], "").contains("draw"));
    assert!(!out(&["analyse", "--depth", "8"], "").contains("draw"));
}

#[test]
fn a_closed_pipe_is_no_crash_and_a_closed_stderr_costs_no_result() {
    let closed = || std::io::pipe().unwrap().1;
    let mut input = tempfile::NamedTempFile::new().unwrap();
    std::io::Write::write_all(&mut input, b"1. 11-15 22-18 2. 9-13 *\n\n1. 9-13 *\n").unwrap();
    let commands = "moves|perft 3|analyse --depth 3|bench --depth 2|probe|pdn -|review -|play|engine|puzzles|\
        moves --fen x|dance|--help";
    for line in commands.split('|') {
        let command = || {
            let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_checkers-cli"));
            command.args(line.split(' ')).stdin(input.reopen().unwrap());
            command
        };
        let (usual, unheard) = (command().output().unwrap(), command().stderr(closed()).output().unwrap());
        let lines = |bytes: &[u8]| String::from_utf8_lossy(bytes).lines().count();
        assert_eq!((unheard.status, lines(&unheard.stdout)), (usual.status, lines(&usual.stdout)), "{line}");
        let unread = command().stdout(closed()).stderr(closed()).status().unwrap();
        assert!(unread.success() || unread == usual.status, "{line}: {unread}");
    }
}
