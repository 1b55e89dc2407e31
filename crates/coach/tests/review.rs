//! Verdicts, motifs, hints and the guard, on positions whose truth no evaluation can change.

use checkers_coach::{Coach, Line, Motif, Note, Reason, StoredNote, Tactic, Verdict, hint, turning_points};
use checkers_engine::{Engine, Limits, Stop, tables::Tables};
use checkers_rules::{Game, Square, SquareSet, pdn::Record};

/// After this, Red has 10-14 and takes two for one.
const TWO_FOR_ONE: &str = "W:W17,23,29:B1,6,10 23-19";

fn game(text: &str) -> Game {
    text.parse::<Record>().unwrap().game()
}

fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

fn squares(numbers: &[u8]) -> SquareSet {
    numbers.iter().copied().map(square).collect()
}

fn last_note(text: &str) -> Note {
    let game = game(text);
    Coach::with_nodes(30_000).review(&game, game.moves().len() - 1, &Stop::new()).unwrap()
}

#[test]
fn tactics_are_named_from_their_lines() {
    for (text, tactic) in [
        ("B:W10,18,32:B7 7x23", Some(Tactic::Capture { pieces: squares(&[10, 18]) })),
        ("B:W17,19,29:B1,6,10 10-14 17x10 6x24", Some(Tactic::Shot { given: 1, taken: 2 })),
        ("B:W14,15:B1,K23 23-18 14-10 18x11", Some(Tactic::Fork { attacker: square(18), targets: squares(&[14, 15]) })),
        (
            "B:W15,22:B1,K23 23-18 15-10 18x25",
            Some(Tactic::Breeches { attacker: square(18), targets: squares(&[15, 22]) }),
        ),
        ("B:W29:B18 18-22 29-25 22x29", Some(Tactic::Squeeze)),
        ("B:W29:B21,22 21-25", Some(Tactic::Block)),
        ("B:W17,29:B1,6,10 10-14 17x10 6x15", None),
    ] {
        let game = game(text);
        assert_eq!(Tactic::find(&Line::new(game.start(), game.moves())).map(|found| found.0), tactic, "{text}");
    }
}

#[test]
fn a_mistake_gets_its_reason_and_line() {
    let allowed = last_note(TWO_FOR_ONE);
    assert!(allowed.verdict.is_mistake() && allowed.red_chance > 70, "{allowed:?}");
    assert_eq!(allowed.motif, Some(Motif::Allowed(Tactic::Shot { given: 1, taken: 2 })));
    assert_eq!(format!("{:?}", allowed.shown_line()), "[23-19, 10-14, 17x10, 6x15x24]");
    let missed = last_note(&format!("{TWO_FOR_ONE} 1-5"));
    assert_eq!(missed.motif, Some(Motif::Missed(Tactic::Shot { given: 1, taken: 2 })));
    assert_eq!(format!("{:?}", missed.shown_line()), "[10-14, 17x10, 6x15x24]");
}

#[test]
fn forced_moves_and_lost_games_are_not_blamed() {
    assert_eq!(last_note(&format!("{TWO_FOR_ONE} 10-14 17x10")).verdict, Verdict::Forced);
    assert!(last_note("W:W22,32:B1-11,14 22-18").verdict.is_sound());
}

#[test]
fn the_tables_decide_where_they_reach() {
    let (mut coach, tables) = (Coach::with_nodes(100), Tables::bundled());
    for fen in ["W:WK19,K23:B12,K28", "W:WK22,K26:B13,K14,K15", "B:WK14,K22:B5,K13,K21", "B:WK6,K9:BK15"] {
        let position = fen.parse().unwrap();
        let result = tables.probe(&position).unwrap().sign();
        for mv in &position.legal_moves() {
            let kept = tables.probe_move(&position, mv).unwrap().sign() == result;
            let verdict = coach.judge(position, mv, &Stop::new()).unwrap().verdict;
            assert_eq!((verdict.is_sound(), verdict.is_mistake()), (kept, !kept), "{fen} {mv}");
        }
    }
}

#[test]
fn a_review_is_the_same_in_any_order_and_after_a_stop() {
    let game = game("11-15 23-19 15-18 22x15 9-14 25-22 14-18 22-17");
    let (mut coach, go, stopped) = (Coach::with_nodes(5_000), Stop::new(), Stop::new());
    stopped.stop();
    let notes: Vec<Note> = (0..8).map(|ply| coach.review(&game, ply, &go).unwrap()).collect();
    for ply in (0..8).rev() {
        assert_eq!(coach.review(&game, ply, &stopped), None);
        assert_eq!(coach.review(&game, ply, &go).as_ref(), Some(&notes[ply]));
        assert_eq!(notes[ply].stored().restore(game.positions()[ply], game.moves()[ply]).as_ref(), Some(&notes[ply]));
    }
    assert_eq!(coach.review(&game, 8, &go), None);
}

#[test]
fn turning_points_are_the_costliest_mistakes_in_order() {
    let note = last_note(TWO_FOR_ONE);
    let costing = |(verdict, cost)| Note { verdict, cost, ..note.clone() };
    let notes =
        [(Verdict::Mistake, 20), (Verdict::Inaccuracy, 9), (Verdict::Mistake, 16), (Verdict::Blunder, 50)].map(costing);
    assert_eq!(turning_points(notes.iter().enumerate(), 2), [0, 3]);
    assert_eq!(turning_points(notes.iter().enumerate(), 9), [0, 2, 3]);
}

#[test]
fn stored_forms_never_change() {
    let motifs = r#"[{"allowed":{"capture":{"pieces":[9,18]}}},{"missed":{"shot":{"given":1,"taken":2}}},
        {"allowed":{"fork":{"attacker":18,"targets":[22,23]}}},{"allowed":{"breeches":{"attacker":18,"targets":[15,22]}}},
        {"allowed":{"trap":{"piece":5}}},{"allowed":"squeeze"},{"missed":"block"},{"allowed":{"crown":{"square":1}}},
        {"missed":{"material":{"pieces":1,"moves":4}}},{"back_row":{"square":3}},"opposition","trade","deeper"]"#;
    let verdicts = r#"["forced","best","good","inaccuracy","mistake","blunder"]"#;
    let note = r#"{"verdict":"blunder","red":90,"cost":40,"motif":"deeper","line":"10-14 17x10","best":"29-25"}"#;
    fn rewritten<T: serde::Serialize + serde::de::DeserializeOwned>(text: &str) {
        let written = serde_json::to_string(&serde_json::from_str::<T>(text).unwrap()).unwrap();
        assert_eq!(written, text.replace([' ', '\n'], "").replace("1417", "14 17"));
    }
    rewritten::<Vec<Motif>>(motifs);
    rewritten::<Vec<Verdict>>(verdicts);
    rewritten::<StoredNote>(note);
    assert!(serde_json::from_str::<Motif>(r#"{"back_row":{"square":33}}"#).is_err());
    let (stored, game): (StoredNote, _) = (serde_json::from_str(note).unwrap(), game(TWO_FOR_ONE));
    assert_eq!(stored.restore(game.start(), game.moves()[0]).unwrap().line.len(), 2);
    assert_eq!(stored.restore(game.position(), game.moves()[0]), None);
}

#[test]
fn the_guard_warns_of_a_shot_and_not_of_a_trade() {
    let guard = |text| Coach::new().guard(&game(text), &Stop::new()).and_then(|note| note.motif);
    assert_eq!(guard(TWO_FOR_ONE), Some(Motif::Allowed(Tactic::Shot { given: 1, taken: 2 })));
    for text in ["11-15 22-18", "11-15", "B:W21-32:B1-12"] {
        assert_eq!(guard(text), None, "{text}");
    }
}

#[test]
fn a_hint_says_why() {
    let ask = |text| hint(&mut Engine::new(), &game(text), Limits::nodes(30_000), &Stop::new());
    for (text, reason) in [
        ("11-15 22-18", Reason::Forced),
        (TWO_FOR_ONE, Reason::Tactic(Tactic::Shot { given: 1, taken: 2 })),
        ("W:WK19,K23:B12,K28", Reason::Wins { moves: Some(31) }),
        ("W:WK22,K26:B13,K14,K15", Reason::HoldsDraw),
        ("B:W19,22,24,30:B2,3,6,15", Reason::Saves(square(15))),
    ] {
        let hint = ask(text).unwrap();
        assert_eq!((hint.reason, hint.line[0]), (reason, hint.mv), "{text}");
    }
    assert_eq!(ask("B:W29:B21,22 21-25"), None);
}
