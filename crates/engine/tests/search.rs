//! What callers rely on from the full search. Any strong network must pass these.

use checkers_engine::tables::Tables;
use checkers_engine::{Engine, Limits, Report, Score, Stop, bench};
use checkers_rules::{Game, Outcome, Side};
use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap());
    moves.split_whitespace().for_each(|text| game.play(game.position().parse_move(text).unwrap()).unwrap());
    game
}

fn without_knowledge() -> Engine {
    let mut engine = Engine::with_tables(Tables::none());
    engine.set_book(false);
    engine
}

fn search(engine: &mut Engine, game: &Game, limits: Limits) -> Report {
    let report = engine.search(game, limits, &Stop::new(), &mut |report| assert_legal(game, report)).unwrap();
    assert_legal(game, &report);
    report
}

fn assert_legal(game: &Game, report: &Report) {
    let mut game = game.clone();
    assert!(!report.pv.is_empty());
    report.pv.iter().for_each(|&mv| game.play(mv).unwrap());
}

#[test]
fn it_finds_a_shot_and_counts_the_plies_to_the_end() {
    let report = search(&mut without_knowledge(), &game("W:W18,27,31:B10,11,19", ""), Limits::NONE);
    assert_eq!((report.score, report.pv.len()), (Score::win_in(5), 5));
}

#[test]
fn there_is_a_legal_answer_under_any_limit() {
    let stopped = Stop::new();
    stopped.stop();
    let mut engine = Engine::new();
    engine.set_book(false);
    for game in bench::games() {
        for limits in [Limits::time(Duration::ZERO), Limits::nodes(0), Limits::depth(0), Limits::nodes(3000)] {
            search(&mut engine, &game, limits);
        }
        assert_legal(&game, &engine.search(&game, Limits::NONE, &stopped, &mut |_| {}).unwrap());
    }
}

#[test]
fn there_is_no_answer_without_a_move() {
    assert_eq!(Engine::new().search(&game("B:W5:B", ""), Limits::NONE, &Stop::new(), &mut |_| {}), None);
}

#[test]
fn an_only_move_is_played_at_once_but_can_be_analysed() {
    let game = game(&Game::default().start().to_string(), "11-15 22-18");
    assert!(search(&mut without_knowledge(), &game, Limits::NONE).nodes < 1000);
    assert_eq!(Engine::new().analyse(&game, 3, Limits::depth(7), &Stop::new(), &mut |_| {})[0].depth, 7);
}

#[test]
fn a_search_by_nodes_repeats_exactly_and_keeps_to_them() {
    let mut engine = without_knowledge();
    engine.set_threads(2);
    for game in bench::games() {
        let [first, second] = [(); 2].map(|()| {
            engine.new_game();
            search(&mut engine, &game, Limits::nodes(20_000))
        });
        assert!(first.nodes < 21_000);
        assert_eq!((first.nodes, first.score, first.pv), (second.nodes, second.score, second.pv));
    }
}

#[test]
fn a_stop_ends_an_endless_search_on_every_thread() {
    let (mut engine, stop) = (without_knowledge(), Stop::new());
    engine.set_threads(3);
    let mut stop_at_depth_8 = |report: &Report| {
        if report.depth == 8 {
            stop.stop();
        }
    };
    assert_eq!(engine.search(&Game::default(), Limits::NONE, &stop, &mut stop_at_depth_8).unwrap().depth, 8);
}

#[test]
fn a_lost_side_steers_into_a_repetition() {
    let fen = "B:WK29,K30,K31,K32:BK1";
    assert!(search(&mut without_knowledge(), &game(fen, ""), Limits::depth(4)).score < Score::DRAW);
    let report = search(&mut without_knowledge(), &game(fen, "1-5 29-25 5-1 25-29"), Limits::depth(4));
    assert_eq!((report.score, report.best_move().to_string()), (Score::DRAW, "1-5".to_owned()));
}

#[test]
fn the_forty_move_rule_draws_unless_a_man_moves() {
    let shuffled = |fen| game(fen, &("1-5 29-25 5-1 25-29 ".repeat(19) + "1-6 30-26 6-2"));
    let only_kings = search(&mut without_knowledge(), &shuffled("B:WK29,K30,K31,K32:BK1"), Limits::depth(4));
    assert_eq!(only_kings.score, Score::DRAW);
    let with_a_man = search(&mut without_knowledge(), &shuffled("B:WK29,K30,K31,32:BK1"), Limits::depth(4));
    assert_eq!(with_a_man.best_move().from().number(), 32);
    assert!(with_a_man.score > Score::DRAW);
}

#[test]
fn several_lines_are_different_moves_best_first() {
    for game in bench::games() {
        let lines = Engine::new().analyse(&game, 3, Limits::nodes(10_000), &Stop::new(), &mut |_| {});
        let moves: HashSet<_> = lines.iter().map(Report::best_move).collect();
        assert_eq!(moves.len(), game.position().legal_moves().len().min(3));
        assert!(lines.is_sorted_by_key(|line| -line.score));
        lines.iter().for_each(|line| assert_legal(&game, line));
    }
}

#[test]
fn one_move_gets_its_own_score() {
    let game = game("W:W18,27,31:B10,11,19", "");
    let analyse = |mv| Engine::new().analyse_move(&game, mv, Limits::depth(8), &Stop::new());
    let scores: Vec<Score> = game.position().legal_moves().iter().map(|&mv| analyse(mv).unwrap().score).collect();
    assert_eq!(scores.iter().filter(|&&score| score == Score::win_in(5)).count(), 1);
    assert_eq!(analyse(Game::default().position().legal_moves()[0]), None);
}

#[test]
fn analysis_agrees_with_the_tables() {
    let score = |fen| Engine::new().analyse(&game(fen, ""), 1, Limits::depth(6), &Stop::new(), &mut |_| {})[0].score;
    assert_eq!(score("W:WK19,K23:B12,K28"), Score::win_in(61));
    assert_eq!(score("W:WK22,K26:B13,K14,K15"), Score::DRAW);
    assert!(score("B:WK14,K22:B5,K13,K21").is_win());
}

#[test]
fn the_chance_of_winning_rises_with_the_score() {
    let scores = [-Score::win_in(2), Score::new(-100), Score::DRAW, Score::new(30), Score::win_in(9)];
    let chances = scores.map(Score::win_chance);
    assert!(chances.is_sorted_by(|a, b| a < b));
    assert_eq!([chances[0], chances[2], chances[4]], [0.0, 0.5, 1.0]);
}

#[test]
fn a_lead_that_is_under_threat_is_searched() {
    // From Fuller v Tinsley, 1946: after 22-18, 12-16 gives a man for a shot that comes only two moves later.
    let game = game("W:W19,21,22,23,25,26,27,31:B1,2,7,9,10,11,12,14", "22-18");
    assert_eq!(search(&mut without_knowledge(), &game, Limits::nodes(300_000)).best_move().to_string(), "12-16");
}

#[test]
fn the_chance_of_winning_is_the_same_from_both_seats_and_high_from_half_a_man() {
    for lead in 0..400 {
        let [chance, other, more] = [lead, -lead, lead + 1].map(|value| Score::new(value).win_chance());
        assert!((chance + other - 1.0).abs() < 1e-6 && more >= chance, "{lead}");
    }
    assert!(Score::new(70).win_chance() > 0.95 && Score::new(15).win_chance() < 0.6);
}

#[test]
fn only_a_draw_by_the_tables_is_called_proved() {
    let lines = |fen| Engine::new().analyse(&game(fen, ""), 20, Limits::depth(6), &Stop::new(), &mut |_| {});
    let paynes = lines("W:WK22,K26:B13,K14,K15");
    assert!(paynes[0].proved_draw && paynes.iter().all(|line| line.proved_draw != line.score.is_loss()));
    let repeated = game("B:WK29,K30,K31,K32:BK1", "1-5 29-25 5-1 25-29");
    let report = search(&mut without_knowledge(), &repeated, Limits::depth(4));
    assert_eq!((report.score, report.proved_draw), (Score::DRAW, false));
}

#[test]
fn the_line_of_a_proved_win_makes_progress() {
    let third_position = game("B:WK14,K22:B5,K13,K21", "");
    for wanted in [1, 3] {
        let lines = Engine::new().study(&third_position, wanted, Limits::nodes(20_000), &Stop::new(), &mut |_| {});
        assert!(lines.len() == wanted && lines.is_sorted_by_key(|line| -line.score));
        lines.iter().for_each(|line| assert_legal(&third_position, line));
        let mut played = third_position.clone();
        lines[0].pv.iter().for_each(|&mv| played.play(mv).unwrap());
        assert_eq!(played.positions().iter().collect::<HashSet<_>>().len(), played.positions().len());
        assert!(played.quiet_plies() < played.moves().len(), "{:?}", lines[0].pv);
    }
}

/// `examples/same_play.rs` holds a browser's build to the same number.
#[test]
fn the_search_visits_as_many_nodes_as_its_signature_says() {
    assert_eq!(bench::signature(Tables::bundled()), bench::SIGNATURE);
}

#[test]
fn a_stop_that_asks_ends_a_search_once_it_hears_yes() {
    static ASKED: AtomicU32 = AtomicU32::new(0);
    let stop = Stop::asking(|| ASKED.fetch_add(1, Ordering::Relaxed) >= 50);
    let lines = Engine::new().analyse(&Game::default(), 1, Limits::nodes(1_000_000), &stop, &mut |_| {});
    assert!((1_000..10_000).contains(&lines[0].nodes), "{}", lines[0].nodes);
}

#[test]
fn four_kings_against_three_are_known_to_win_long_before_a_trade_and_then_do() {
    let starts = [
        "B:WK27,K28,K32:BK1,K2,K3,K4",
        "B:WK22,K28,K31:BK3,K10,K2,K5",
        "B:WK22,K28,K21:BK8,K11,K7,K4",
        "B:WK32,K28,K25:BK7,K12,K10,K1",
        "B:WK26,K21,K31:BK12,K4,K10,K2",
        "B:WK27,K31,K24:BK1,K11,K9,K12",
    ];
    for start in starts {
        let (mut game, mut engine) = (game(start, ""), Engine::new());
        let first = search(&mut engine, &game, Limits::nodes(2_000)).score;
        assert!(first.value() >= 100 && !first.is_win(), "{start}: {first:?}");
        while game.outcome().is_none() {
            game.play(search(&mut engine, &game, Limits::nodes(50_000)).best_move()).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::Win(Side::Red)), "{start}");
    }
}

#[test]
fn fourth_position_is_a_win_with_one_side_to_move_and_no_more_than_a_lead_with_the_other() {
    let score = |turn: char| {
        let game = game(&format!("{turn}:W30,K31,K32:BK20,21,K22,K23"), "");
        search(&mut Engine::new(), &game, Limits::nodes(4_000_000)).score.value()
    };
    let (drawn, won) = (score('W'), score('B'));
    assert!(drawn.abs() < 40 && won >= 60, "{drawn} and {won}");
}
