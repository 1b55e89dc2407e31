//! PDN as people really have it: every untidy form reads as the clean one, and every fault is named.

use checkers_rules::{
    Captures, FenError, MoveError, Outcome, Side,
    pdn::{self, Cause, Entry, Reader, Record, Tree},
};

const MOVES: &str = "1. 11-15 22-18 2. 15x22 25x18 3. 8-11 29-25";
const TAGS: &str = "[Event \"Café “Open”\"]\n[Black \"O'Hara\"]\n[Result \"1/2-1/2\"]\n";
/// Red's man on 2 can reach 18 by way of 9 or of 11.
const TWO_ROUTES: &str = "[FEN \"B:W6,7,14,15,32:B2\"]";

fn read(text: &str) -> Vec<Entry> {
    Reader::new(text.as_bytes()).collect()
}

fn whole(text: &str) -> Record {
    match &read(text)[..] {
        [Entry::Whole(record)] => record.clone(),
        entries => panic!("{text:?} gave {entries:?}"),
    }
}

fn movetext(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

/// The plies kept, or `None` for a refusal, and the cause.
fn fault(text: &str) -> (Option<usize>, Cause) {
    let entry = read(text).remove(0);
    let cause = entry.fault().unwrap_or_else(|| panic!("{text:?} was read whole")).cause.clone();
    (entry.record().map(|record| record.game().moves().len()), cause)
}

#[test]
fn untidy_move_lists_read_as_the_clean_one() {
    for text in [
        "11-15 22-18 15x22 25x18 8-11 29-25",
        "11-15,22-18,15-22,25-18,8x11,29x25.",
        "11–15; 22—18; 15×22; 25X18; 8‑11; 29−25",
        "1.11-15 22-18 2.15:22 25:18 3.08-11 29-25*",
        "1) 11-15 22-18 2) 15x22 25x18 3) 8-11 29-25",
        "1 11-15 22-18\n2 15x22 25x18\n3 8-11 29-25",
        "1: 11-15 22-18\n2: 15x22 25x18\n3: 8-11 29-25",
        "01.\t11 - 15\u{A0}22 - 18 2.\u{2009}15 x 22 25 x 18 3. 8- 11 29-\n25",
        "1. 11-15 1... 22-18 2. 15x22 2. ... 25x18 3. 8-11 3… 29-25",
        "11-15 - 22-18 - 15x22 - 25x18 - 8-11 - 29-25",
        "| 1 | 11-15 | 22-18 |\n| 2 | 15x22 | 25x18 |\n| 3 | 8-11 | 29-25 |",
        "\u{FEFF}11-15 22-18\r15x22 25x18\r\n8-11\u{2028}29-25\r\n\u{1A}\0\0",
        "% exported\n11-15 22-18 % a note 9-13\n15x22 25x18 8-11 29-25",
        "Moves: 11-15 22-18 15x22 25x18 8-11 29-25",
        "\"11-15 22-18 15x22 25x18 8-11 29-25\"",
        "```\n11-15 22-18 15x22 25x18 8-11 29-25\n```",
    ] {
        assert_eq!(whole(text), whole(MOVES), "{text:?}");
    }
}

#[test]
fn titles_are_passed_over() {
    for title in [
        "Single Corner",
        "1994 World Championship, game 2 (1-0",
        "Single Corner: 11-15 22-18",
        "11-15 Single Corner",
        "3-move ballot 12",
        "Played 2024-01-05 at 17:20\n=========\n",
        "17-08-92",
        "1. The match, won 3-2",
        "1-0 in the first round",
    ] {
        for game in [MOVES.to_owned(), format!("{TAGS}{MOVES}")] {
            assert_eq!(whole(&format!("{title}\n{game}")), whole(&game), "{title:?}");
        }
        if !title.contains('\n') {
            let subtitled = whole(&format!("{TAGS}{title}\n{MOVES}"));
            assert_eq!((subtitled.game(), subtitled.tree.comment(Tree::ROOT)), (whole(MOVES).game(), title));
        }
    }
}

#[test]
fn every_encoding_gives_the_same_record() {
    let text = format!("{TAGS}{MOVES} {{très bien…}} ½–½").replace('x', "×").replace('\n', "\r\n");
    let utf16 = |mark: &str, unit: fn(u16) -> [u8; 2]| format!("{mark}{text}").encode_utf16().flat_map(unit).collect();
    let windows =
        |c| [('“', 0x93), ('”', 0x94), ('…', 0x85), ('–', 0x96)].iter().find(|p| p.0 == c).map_or(c as u8, |p| p.1);
    let files: [Vec<u8>; 3] =
        [utf16("\u{FEFF}", u16::to_le_bytes), utf16("\u{FEFF}", u16::to_be_bytes), text.chars().map(windows).collect()];
    assert_eq!(whole(&text).tags.get("event"), Some("Café “Open”"));
    for bytes in files {
        assert_eq!(Reader::new(&bytes).collect::<Vec<_>>(), read(&text));
    }
    // UTF-16 with no mark, and files joined from two encodings, may garble a name but keep their moves.
    let joined =
        [&text.chars().map(windows).collect::<Vec<_>>(), &b"\n"[..], text.replace('-', "–").as_bytes()].concat();
    for (bytes, count) in [(utf16("", u16::to_le_bytes), 1), (utf16("", u16::to_be_bytes), 1), (joined, 2)] {
        let games: Vec<_> = Reader::new(&bytes).map(|entry| entry.record().map(Record::game)).collect();
        assert_eq!(games, vec![Some(whole(MOVES).game()); count]);
    }
}

#[test]
fn other_scripts_keep_their_letters() {
    for (encoding, name, comment) in [
        (encoding_rs::WINDOWS_1251, "Моисеев", "хороший ход"),
        (encoding_rs::KOI8_R, "Моисеев", "хороший ход"),
        (encoding_rs::WINDOWS_1250, "Łukasz Wójcik", "świetny ruch, później błąd"),
        (encoding_rs::SHIFT_JIS, "たなか", "これはいい手です"),
    ] {
        let text = format!("[Black \"{name}\"]\n1. 11-15 {{{comment}}} 22-18");
        assert_eq!(Reader::new(&encoding.encode(&text).0).collect::<Vec<_>>(), read(&text));
    }
}

#[test]
fn untidy_tags_read_as_clean_ones() {
    for tags in [
        "[event “Café “Open””] [BLACK ‘O'Hara’][result \"½–½\"]",
        "[ Event\u{A0}\"Café\n“Open”\" ]\n\n[Black \"O'Hara\"\n\n[Result Draw]\n[GameType \"21,B,8,8,N1,0\"]",
    ] {
        assert_eq!(whole(&format!("{tags}\n{MOVES}")), whole(&format!("{TAGS}{MOVES}")), "{tags}");
    }
    let record =
        whole(r#"[Black "J. "Doc" [x] {y}"] [White "a \"b\""] [Site "C:\games\"]"#.replace("] [W", "]\n[W").as_str());
    let values: Vec<_> = record.tags.iter().map(|(_, value)| value).collect();
    assert_eq!(values, [r#"J. "Doc" [x] {y}"#, r#"a "b""#, r"C:\games\"]);
}

#[test]
fn a_fen_may_stand_alone() {
    let clean = whole("[SetUp \"1\"]\n[FEN \"W:W18,K27:B1,2,3\"]");
    for text in
        ["W:W18,K27:B1,2,3", "FEN: “w : b1–3 : w18, k27.”", "[fen W:W18,K27:B01,02,03]", "/FEN \"W:W18,K27:B1-3\"/"]
    {
        assert_eq!(whole(text), clean, "{text}");
    }
    assert_eq!(movetext(&whole("W:W18,K27:B1,2,3 18-15 1-5")), "1... 18-15 2. 1-5 *");
    assert_eq!(read("W:W18:B1\nB:W18:B2\n").len(), 2);
}

#[test]
fn remarks_and_variations_are_kept() {
    for (text, written) in [
        ("{a\r\n b} 11-15 !? $3 {c} {d} 22-18(?)", "{a b} 1. 11-15!? $3 {c d} 1... 22-18(?) *"),
        ("11-15 ({or} 9-13 22-18 (21-17) 1-0) 23-19", "1. 11-15 ({or} 1. 9-13 22-18 {1-0} (1... 21-17)) 1... 23-19 *"),
        ("11-15 (11-15 22-18) 23-19", "1. 11-15 (1. 11-15 22-18) 1... 23-19 *"),
        (
            "11-15* 23-19 (a) 8-11Red lost on time. 0-1 {sad}",
            "1. 11-15 $7 23-19 {(a)} 2. 8-11 {Red lost on time sad} *",
        ),
    ] {
        assert_eq!(movetext(&whole(text)), written);
    }
}

#[test]
fn the_result_comes_from_the_tag_or_else_the_ending() {
    assert_eq!(whole("11-15 1-0").result, Some(Outcome::Win(Side::Red)));
    assert_eq!(whole("[Result \"*\"] 11-15 0-2").result, Some(Outcome::Win(Side::Black)));
    assert_eq!(whole("[Result \"1/2-1/2\"] 11-15 *").result, Some(Outcome::Draw));
    assert_eq!(fault("[Result \"1-0\"] 11-15 0-1"), (Some(1), Cause::TwoResults));
}

#[test]
fn the_house_rule_is_a_tag() {
    let declined = "1. 11-15 22-18 2. 9-13";
    let record = whole(&format!("[captures \"Optional\"] {declined}"));
    assert_eq!(record.start().capture_rule(), Captures::Optional);
    assert_eq!(
        record.to_string(),
        format!("[Result \"*\"]\n[GameType \"21\"]\n[Captures \"optional\"]\n\n{declined} *\n")
    );
    assert_eq!(whole("[FEN \"B:W18:B15\"] [Captures \"optional\"] 15-19").game().moves().len(), 1);
    assert_eq!(whole(&format!("[Captures \"compulsory\"] {MOVES}")), whole(MOVES));
    assert_eq!(fault("[Captures \"huff\"] 11-15"), (None, Cause::CaptureRule("huff".into())));
}

#[test]
fn games_are_told_apart_without_results() {
    assert_eq!(read(&format!("{MOVES}\n{MOVES}\n{TAGS}{MOVES}\n{TAGS}\n{TAGS}")).len(), 5);
    assert_eq!(whole("[Event \"a\"]\n[Event \"b\"]\n11-15").tags.iter().count(), 2);
}

#[test]
fn later_moves_settle_a_short_capture() {
    assert_eq!(
        movetext(&whole(&format!("{TWO_ROUTES} 2x18 32-28 (32-27) 18-22 7-3"))).split(' ').nth(1),
        Some("2x9x18")
    );
    assert_eq!(movetext(&whole(&format!("{TWO_ROUTES} 2x18 6-1"))), "1. 2x11x18 6-1 *");
    let (kept, cause) = fault(&format!("{TWO_ROUTES} 2x18 32-28"));
    assert_eq!(kept, Some(0));
    assert!(["2x9x18", "2x11x18"].iter().all(|route| cause.to_string().contains(route)), "{cause}");
}

#[test]
fn a_bad_game_costs_only_itself() {
    for (bad, kept) in [
        ("11-15 22-18 9-13 18x11 1-0", 2),
        ("11-15 22-18 l5x22", 2),
        ("11-15 22 19 15x22", 1),
        ("11-15 2218", 1),
        ("11-15 22-", 1),
        ("11-15 22-81", 1),
        ("11-15 {never closed 22-18", 1),
        ("11-15 (9-13 22-18 *", 1),
        ("11-15 ) 22-18", 2),
        ("11-15 (9-15 22-18) 22-18 15x22", 3),
        ("11-15 /FEN \"W:W22:B1\"/ 22-18", 1),
    ] {
        let good = format!("{TAGS}{MOVES} {{fine}} *\n");
        let entries = read(&format!("{good}{TAGS}{bad}\n{good}"));
        let [Entry::Whole(first), Entry::Partial(record, fault), Entry::Whole(last)] = &entries[..] else {
            panic!("{bad} gave {entries:?}")
        };
        assert_eq!((first, fault.game, fault.line, record.game().moves().len()), (last, 2, 8, kept), "{bad}");
    }
    assert!(matches!(fault("11-15 22-18 9-13").1, Cause::Move { error: MoveError::MustCapture(_), .. }));
}

#[test]
fn refusals_name_their_cause() {
    for (text, cause) in [
        ("", Cause::NoGame),
        ("Dear Sam,\nsee you at 7.", Cause::NoGame),
        ("[FEN \"\"] 11-15", Cause::EmptySetup),
        ("[SetUp \"1\"] 11-15", Cause::EmptySetup),
        ("B:W18,33:B1", Cause::Setup(FenError::Square("33".into()))),
        ("[GameType \"22\"] 21-17", Cause::OtherGame),
        ("1. 32-28 19-23", Cause::OtherGame),
        ("[FEN \"W:W31-50:B1-20\"]", Cause::OtherGame),
        ("[Event \"?\"] [Variant \"Russian\"] 1. c3-d4 f6-g5", Cause::OtherGame),
        ("1. e4 e5 2. Nf3", Cause::OtherGame),
    ] {
        assert_eq!(fault(text), (None, cause), "{text}");
    }
    assert!(matches!(fault("[FEN \"W:W:B\"]"), (None, Cause::Setup(_))));
    assert!(fault("[FEN \"W:W3:B9\"]").1.to_string().contains("square 3"));
}

#[test]
fn an_opening_in_the_variant_tag_is_not_another_game() {
    assert_eq!(whole("[Variant \"Liverpool\"] 11-15 23-19").game().moves().len(), 2);
}

#[test]
fn limits_are_exact() {
    let nested = |depth| format!("11-15 {}{}", "(9-13 ".repeat(depth), ")".repeat(depth));
    assert_eq!(whole(&nested(pdn::MAX_DEPTH)).tree.children(Tree::ROOT).count(), pdn::MAX_DEPTH + 1);
    assert_eq!(fault(&nested(pdn::MAX_DEPTH + 1)), (None, Cause::TooDeep));
    let kings = format!("B:WK32:BK1 {}", "1-5 32-28 5-1 28-32 ".repeat(pdn::MAX_MOVES / 4));
    let longest = whole(&kings);
    assert!(whole(&longest.to_string()) == longest);
    assert_eq!(fault(&format!("{kings} 1-5")), (None, Cause::TooLong));
    assert_eq!(fault(&"[A \"b\"]".repeat(pdn::MAX_TAGS + 1)), (None, Cause::TooLong));
    assert_eq!(fault(&" ".repeat(pdn::MAX_BYTES + 1)), (None, Cause::TooLarge));
}

#[test]
fn progress_rises_to_one() {
    let mut reader = Reader::new(format!("{MOVES} *\n").repeat(4).as_bytes());
    let quarters: Vec<f32> = std::iter::from_fn(|| reader.next().map(|_| (reader.progress() * 4.0).round())).collect();
    assert_eq!((quarters, reader.progress()), (vec![1.0, 2.0, 3.0, 4.0], 1.0));
}

#[test]
#[ignore = "needs the public files in the folder that PDN_CORPUS names"]
fn public_files_replay_to_their_known_ends() {
    let folder = std::path::PathBuf::from(std::env::var_os("PDN_CORPUS").expect("PDN_CORPUS is not set"));
    let files = |folder: &std::path::Path| {
        let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
        let pdn = paths.filter(|path| path.extension().is_some_and(|extension| extension == "pdn"));
        pdn.map(|path| (Reader::new(&std::fs::read(&path).unwrap()), path)).collect::<Vec<_>>()
    };
    let mut records = 0;
    for (reader, path) in files(&folder) {
        let end = |entry: Entry| {
            let Some(record) = entry.record() else { return "error".to_owned() };
            assert_eq!(&whole(&record.to_string()), record);
            record.game().position().to_string()
        };
        let ends: Vec<String> = reader.map(end).collect();
        let known = std::fs::read_to_string(path.with_extension("final")).unwrap();
        assert_eq!(ends, known.lines().collect::<Vec<_>>(), "{}", path.display());
        records += ends.len();
    }
    assert!(records > 0, "no PDN file in {}", folder.display());
    for entry in files(&folder.join("other-games")).into_iter().flat_map(|(reader, _)| reader) {
        assert!(matches!(entry, Entry::Refused(fault) if fault.cause == Cause::OtherGame));
    }
}
