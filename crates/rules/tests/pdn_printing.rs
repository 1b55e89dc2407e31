//! Random games, printed in random styles, read back as they were played, and a misprint is never passed over.

use checkers_rules::{
    Game, Move, Position, Square,
    pdn::{Cause, Entry, Reader},
};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

fn games() -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec(any::<Index>(), 6..70).prop_map(|choices| {
        let mut game = Game::new(Position::START);
        for choice in choices {
            let moves = game.position().legal_moves();
            if !moves.is_empty() {
                game.play(*choice.get(&moves)).unwrap();
            }
        }
        game.moves().to_vec()
    })
}

fn spell(mv: Move, link: &str) -> String {
    let name = |square: Square| format!("{}{}", char::from(b'a' + square.column()), square.row() + 1);
    match link {
        "site" if mv.is_capture() => {
            let path: Vec<String> = mv.path().map(name).collect();
            path.windows(2).map(|hop| hop.join("x")).collect::<Vec<_>>().join(" ")
        }
        "site" => format!("{}-{}", name(mv.from()), name(mv.to())),
        // With spaces alone, `9 18 25 29 22` could be parted in two ways.
        " " if mv.path().count() > 2 => mv.to_string(),
        _ => mv.path().map(|square| square.to_string()).collect::<Vec<_>>().join(link),
    }
}

fn links() -> impl Strategy<Value = &'static str> {
    prop::sample::select(&["-", "—", ".", " ", " to ", "site"][..])
}

/// The moves of each whole record, and the cause of each other's fault.
fn read(text: &str) -> Vec<Result<Vec<Move>, Cause>> {
    let moves = |entry| match entry {
        Entry::Whole(record) => Ok(record.game().moves().to_vec()),
        Entry::Partial(_, fault) | Entry::Refused(fault) => Err(fault.cause),
    };
    Reader::new(text.as_bytes()).map(moves).collect()
}

fn print(words: &[String], number: &str, comma: &str, width: usize) -> String {
    let word = |(ply, word): (usize, &String)| {
        let number = if ply % 2 == 0 { number.replace('N', &(ply / 2 + 1).to_string()) } else { String::new() };
        format!("{number}{word}{comma}{}", if ply % width == width - 1 { "\n" } else { " " })
    };
    words.iter().enumerate().map(word).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn rows_read_as_played(
        moves in games(),
        link in links(),
        number in prop::sample::select(&["", "N. ", "(N) ", "N) ", "N "][..]),
        comma in prop::sample::select(&["", ","][..]),
        width in 1..14usize,
        mark in prop::sample::select(&["", "!", "---A", "---3", " (a)", " [9-13 is weak]", " (11-15 is no better)"][..]),
        marked in any::<Index>(),
    ) {
        let mut words: Vec<String> = moves.iter().map(|&mv| spell(mv, link)).collect();
        *marked.get_mut(&mut words) += mark;
        let text = print(&words, number, comma, width);
        prop_assert_eq!(read(&text), [Ok(moves.clone())], "{}", text);
        let book = format!("Game 1\n{text}Resigns.\n\nA---11-15 23-19 is sound.\n\nGame 2\n{text}");
        prop_assert_eq!(read(&book), [Ok(moves.clone()), Ok(moves)], "{}", book);
    }

    #[test]
    fn columns_read_as_played_or_say_why_not(
        moves in games(),
        link in links(),
        number in prop::sample::select(&["", "N. ", "N "][..]),
        cell in 1..3usize,
        height in 2..12usize,
    ) {
        // With spaces alone, a number out of sequence cannot be told from a square.
prop_assume!((link, number) != (" ", "N "));
let words: Vec<String> = moves.iter().map(|&mv| spell(mv, if link == "site" { "-" } else { link })).collect();
        let cells = print(&words, if cell == 2 { number } else { "" }, "", cell);
        let row = |row| cells.lines().skip(row).step_by(height).collect::<Vec<_>>().join("     ");
        let text = (0..height).map(row).collect::<Vec<_>>().join("\n");
        let entries = read(&text);
        prop_assert!(entries == [Ok(moves)] || entries == [Err(Cause::Columns)], "{}\n{:?}", text, entries);
    }

    #[test]
    fn a_misprint_is_reported(moves in games(), link in links(), width in 1..14usize, wrong in any::<Index>()) {
        let mut words: Vec<String> = moves.iter().map(|&mv| spell(mv, link)).collect();
        // The same move twice is never legal.
        let ply = 1 + wrong.index(words.len() - 1);
        words[ply] = words[ply - 1].clone();
        let text = print(&words, "", ",", width);
        prop_assert!(read(&text).iter().any(Result::is_err), "{}", text);
    }
}
