//! The five levels: how far each sees, how they vary, and what they make of a draw.

use checkers_engine::{Engine, Level, Limits, Stop};
use checkers_rules::{Captures, Game, Outcome, Position, Side};
use std::collections::HashSet;
use std::time::Duration;

fn engine(seed: u64) -> Engine {
    let mut engine = Engine::new();
    engine.set_seed(seed);
    engine.set_master_time(Duration::from_millis(5));
    engine
}

/// The moves that a level chooses under many seeds.
fn choices(level: Level, game: &Game) -> HashSet<String> {
    (0..20).map(|seed| engine(seed).play(game, level, &Stop::new(), &mut |_| {}).unwrap().to_string()).collect()
}

fn play_out(start: Position, levels: [Level; 2], seed: u64) -> Game {
    let (mut game, mut engine) = (Game::new(start), engine(seed));
    while game.outcome().is_none() {
        let level = levels[game.position().turn() as usize];
        game.play(engine.play(&game, level, &Stop::new(), &mut |_| {}).unwrap()).unwrap();
    }
    game
}

#[test]
fn names_parse_back_and_others_are_refused() {
    assert!(Level::ALL.iter().all(|level| level.to_string().parse() == Ok(*level)));
    assert!("grandmaster".parse::<Level>().unwrap_err().to_string().contains("grandmaster"));
}

#[test]
fn easy_walks_into_a_jump_that_medium_sees() {
    let game = Game::new("B:W23,32:B1,15".parse().unwrap());
    assert!(choices(Level::Easy, &game).contains("15-18"));
    assert!(choices(Level::Medium, &game).is_disjoint(&["15-18", "15-19"].map(String::from).into()));
}

#[test]
fn the_classic_levels_look_one_three_and_six_plies_ahead() {
    for (level, plies) in [(Level::Easy, 1), (Level::Medium, 3), (Level::Hard, 6)] {
        let mut depth = 0;
        engine(1).play(&Game::default(), level, &Stop::new(), &mut |report| depth = report.depth);
        assert_eq!(depth, plies);
    }
}

#[test]
fn a_seed_repeats_a_game_and_another_changes_it() {
    let play = |seed| play_out(Position::START, [Level::Medium, Level::Easy], seed);
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[test]
fn each_level_up_to_expert_beats_the_one_below_under_either_rule() {
    let starts = [Captures::Compulsory, Captures::Optional].map(|rule| Position::START.with_capture_rule(rule));
    for (pair, start) in Level::ALL[..4].windows(2).flat_map(|pair| starts.map(|start| (pair, start))) {
        let winners = (0..8).map(|seed| play_out(start, [pair[0], pair[1]], seed).outcome());
        let lead: i32 = winners
            .map(|outcome| match outcome {
                Some(Outcome::Win(Side::Black)) => 1,
                Some(Outcome::Win(Side::Red)) => -1,
                _ => 0,
            })
            .sum();
        assert!(lead >= 4, "{} leads by {lead} with {} captures", pair[1], start.capture_rule());
    }
}

#[test]
fn no_two_of_twenty_games_by_medium_or_hard_open_alike() {
    for level in [Level::Medium, Level::Hard] {
        let opening = |seed| {
            let (mut game, mut engine) = (Game::default(), engine(seed));
            for _ in 0..8 {
                game.play(engine.play(&game, level, &Stop::new(), &mut |_| {}).unwrap()).unwrap();
            }
            game.moves().to_vec()
        };
        assert_eq!((0..20).map(opening).collect::<HashSet<_>>().len(), 20, "{level}");
    }
}

/// How many of 20 games a level wins against the full engine, which claims any repetition.
fn wins_of_twenty(level: Level, start: Position) -> usize {
    let wins = |&seed: &u64| {
        let (mut game, mut engine, stop) = (Game::new(start), engine(seed), Stop::new());
        while game.outcome().is_none() && !game.can_claim_draw() {
            let mv = if game.position().turn() == start.turn() {
                engine.play(&game, level, &stop, &mut |_| {})
            } else {
                engine.search(&game, Limits::nodes(1500), &stop, &mut |_| {}).map(|report| report.best_move())
            };
            game.play(mv.unwrap()).unwrap();
        }
        game.outcome() == Some(Outcome::Win(start.turn()))
    };
    (0..20).filter(wins).count()
}

#[test]
fn the_levels_finish_off_a_lone_king_under_either_rule() {
    let (two_kings, three_kings) = ("B:WK32:BK1,K2", "B:WK32:BK1,K2,K3");
    for (level, fen) in [(Level::Medium, three_kings), (Level::Hard, two_kings), (Level::Expert, two_kings)] {
        for rule in [Captures::Compulsory, Captures::Optional] {
            let wins = wins_of_twenty(level, fen.parse::<Position>().unwrap().with_capture_rule(rule));
            assert!(wins >= 19, "{level} wins {wins} from {fen} with {rule} captures");
        }
    }
}

#[test]
fn hard_usually_wins_three_kings_against_two_in_their_double_corner() {
    assert!(wins_of_twenty(Level::Hard, "B:WK28,K32:BK1,K2,K3".parse().unwrap()) > 10);
}

#[test]
fn expert_and_master_vary_their_opening_from_the_book() {
    assert!(choices(Level::Expert, &Game::default()).len() > 1);
    assert!(choices(Level::Master, &Game::default()).len() > 1);
}

#[test]
fn every_level_answers_when_stopped_and_not_when_the_game_is_over() {
    let (stop, lost) = (Stop::new(), Game::new("B:W5:B".parse().unwrap()));
    stop.stop();
    for level in Level::ALL {
        assert!(engine(1).play(&Game::default(), level, &stop, &mut |_| {}).is_some());
        assert_eq!(engine(1).play(&lost, level, &Stop::new(), &mut |_| {}), None);
    }
}

#[test]
fn only_a_strong_level_that_is_not_ahead_claims_a_repetition() {
    let mut game = Game::new("B:WK29,K30,K31,K32:BK1,K2".parse().unwrap());
    for text in ["1-5", "29-25", "5-1", "25-29"].repeat(2) {
        assert!(!engine(1).claims_draw(&game, Side::Red, Level::Master));
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    let claims = |side| Level::ALL.map(|level| engine(1).claims_draw(&game, side, level));
    assert_eq!(claims(Side::Red), [false, false, false, true, true]);
    assert_eq!(claims(Side::Black), [false; 5]);
    assert!(Side::ALL.iter().all(|&side| engine(1).accepts_draw(&Game::default(), side)));
}
