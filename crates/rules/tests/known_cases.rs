//! The rules against published counts, reported faults and worked examples.

use checkers_rules::{Game, Outcome, Position, Side, perft};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap());
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    game
}

#[test]
fn perft_matches_the_known_counts() {
    for row in rows(include_str!("data/perft.tsv")) {
        let position: Position = row[1].parse().unwrap();
        for (depth, count) in (1..=11).zip(row[2].split(' ')) {
            assert_eq!(perft(&position, depth).to_string(), count, "{} at depth {depth}", row[0]);
        }
    }
}

#[test]
fn every_rule_case_has_exactly_its_moves() {
    for row in rows(include_str!("data/rule-cases.tsv")) {
        let game = game(row[1], "");
        let mut moves: Vec<String> = game.position().legal_moves().iter().map(ToString::to_string).collect();
        let mut expected: Vec<&str> = row[2].split(' ').filter(|&text| text != "none").collect();
        moves.sort();
        expected.sort();
        assert_eq!(moves, expected, "{}", row[0]);
        assert_eq!(game.outcome(), expected.is_empty().then_some(Outcome::Win(!game.position().turn())), "{}", row[0]);
    }
}

#[test]
fn a_king_survives_a_loop_and_a_man_is_crowned() {
    assert_eq!(game("B:W14,15,22,23:BK10", "10x17x26x19x10").position().to_string(), "W:W:BK10");
    assert_eq!(game("B:W26,27:B22", "22x31").position().to_string(), "W:W27:BK31");
}

#[test]
fn eighty_quiet_plies_draw_and_a_man_move_starts_the_count_again() {
    let shuffle = "1-6 32-27 6-1 27-32 ";
    let mut long = game("B:WK32:BK1,4", &shuffle.repeat(20));
    assert_eq!(long.outcome(), Some(Outcome::Draw));
    long.undo();
    assert_eq!(long.outcome(), None);
    assert_eq!(game("B:WK32:BK1,4", &(shuffle.repeat(19) + "4-8 32-27")).quiet_plies(), 1);
}

#[test]
fn a_win_on_the_eightieth_ply_is_a_win() {
    // Red's king walks into the double corner on ply 79, and ply 80 shuts it in.
    let moves = "5-1 31-27 1-5 27-31 ".repeat(19) + "5-1 31-27 1-5 6-1";
    let game = game("B:WK6,K9,K10,K14,K31:BK5", &moves);
    assert_eq!((game.quiet_plies(), game.outcome()), (80, Some(Outcome::Win(Side::Black))));
}

#[test]
fn the_third_standing_may_be_claimed_but_ends_nothing() {
    let game = game("B:WK32:BK1", &"1-6 32-27 6-1 27-32 ".repeat(2));
    assert!(game.can_claim_draw());
    assert!(!game.truncated(7).can_claim_draw());
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_blocked_side_loses_and_undo_reopens_the_game() {
    let mut game = game("W:WK27:B28", "27-32");
    assert_eq!(game.outcome(), Some(Outcome::Win(Side::Black)));
    game.undo();
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_bad_move_is_explained() {
    for (fen, text, cause) in [
        ("B:W21-32:B1-12", "hello", "`hello` is not a move"),
        ("B:W21-32:B1-12", "11", "`11` is not a move"),
        ("B:W21-32:B1-12", "11-33", "no square 33"),
        ("B:W21-32:B1-12", "15-19", "no piece on square 15"),
        ("B:W21-32:B1-12", "22-18", "not to move"),
        ("B:W21-32:B1-12", "11-19", "cannot move to 19"),
        ("B:W18,32:B1,14", "1-5", "compulsory: play 14x23"),
        ("B:W14,23:B9", "9x18", "finished: play 9x18x27"),
        ("B:W14,15,22,23:B10", "10x26", "10x17x26 or 10x19x26"),
        ("B:WK32:B28", "28-32", "game is over"),
    ] {
        let error = fen.parse::<Position>().unwrap().parse_move(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_capture_may_be_shortened_when_one_route_fits() {
    assert_eq!(game("B:W14,23:B9", "9x27").moves()[0].to_string(), "9x18x27");
    assert_eq!(game("B:W14,15,22,23:B10", "10-19-26").moves()[0].to_string(), "10x19x26");
}

#[test]
fn a_bad_fen_is_explained() {
    for (fen, cause) in [
        ("", "two lists"),
        ("X:W1:B2", "not `X`"),
        ("B:W5:W6", "one list"),
        ("B:é:B6", "one list"),
        ("B:W33:B1", "`33` is not a square"),
        ("B:W12-9:B1", "`12-9` is not a square"),
        ("B:W9:B9", "square 9 holds two"),
        ("B:W2:B9", "piece on square 2"),
        ("B:W32:B1-13", "13 pieces"),
        ("B:W:B", "empty"),
    ] {
        let error = fen.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{fen}: {error}");
    }
}
