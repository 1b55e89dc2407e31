//! The analysis board, and finding games.

use crate::{
    app::{App, START},
    transfers::{ANNOTATED, movetext},
};
use checkers_model::{
    Page, Tab,
    analysis::Analysis,
    catalogue::{ByResult, Order, Query},
    library::{Library, Purpose},
    saved::Standing,
    transfer::Source,
};
use checkers_rules::{Side, pdn::Record};

const CLUB: &str = r#"[Event "Open 1955"] [Black "Ågren, É."] [White "Müller"] [Date "1955.??.??"] 11-15 23-19 8-11 22-17 1-0
[Event "Open 1956"] [Black "Müller"] [White "Ågren, É."] [Date "1956.??.??"] 9-13 *
[Event "Cup"] [Black "Muller"] [White "Cole"] [Date "1950.??.??"] 11-15 22-17 8-11 23-19 4-8 0-1
[Event "Cup"] [Black "Cole"] [White "Müller"] [Date "1960.??.??"] 11-15 22-18 1/2-1/2"#;

fn club() -> App {
    let mut app = App::new();
    app.cx.change_settings(|settings| settings.engine = false);
    assert!(app.import_file("Club.pdn", CLUB).is_complete());
    app
}

fn annotated() -> App {
    let mut app = App::new();
    app.cx.change_settings(|settings| settings.engine = false);
    app.import(vec![Source::Text(ANNOTATED.into())]);
    app.wait_until(|app| app.page() == Page::Analysis);
    app
}

fn enter_game(app: &mut App) {
    app.open_tab(Tab::Games);
    Analysis::enter_game(&mut app.cx);
    app.wait(0);
}

/// Each passage as its depth, its moves and its comment.
fn outline(app: &App) -> Vec<String> {
    let analysis = app.view::<Analysis>();
    let text = |&node| analysis.record().tree.last_move(node).unwrap().to_string();
    let passages = analysis.outline().iter().map(|passage| {
        let moves: Vec<String> = passage.nodes.iter().map(text).collect();
        format!("{} {} {}", passage.depth, moves.join(" "), passage.comment).trim().to_owned()
    });
    passages.collect()
}

fn shown(app: &App) -> String {
    movetext(&app.view::<Analysis>().record().to_string())
}

/// The years of the games that a query finds.
fn years(app: &mut App, query: Query) -> String {
    app.open_tab(Tab::Games);
    app.on(|library: &mut Library, _| library.change_query(|old| *old = query));
    app.finish_work();
    let list = app.list();
    list.games().map(|place| list.catalogue.get(place).summary.date()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_outline_has_variations_and_comments_in_place() {
    let mut app = annotated();
    app.on(|analysis: &mut Analysis, _| analysis.last());
    app.play("17-13");
    let expected = ["0 11-15 23-19 The most common reply.", "0 8-11", "1 9-14 27-23", "0 22-17 4-8", "1 17-13"];
    assert_eq!(outline(&app), expected);
}

#[test]
fn a_variation_is_promoted_and_deleted_a_line_is_cut_and_each_is_undone() {
    let mut app = annotated();
    let mut before = vec![shown(&app)];
    app.play("11-15 23-19 9-14");
    app.on(Analysis::promote);
    assert!(shown(&app).ends_with("2. 9-14 (2. 8-11 22-17 3. 4-8) 2... 27-23 *"), "{}", shown(&app));
    assert!(!app.view::<Analysis>().is_in_variation());
    before.push(shown(&app));
    app.on(|analysis: &mut Analysis, _| analysis.previous());
    app.play("8-11 22-17");
    app.on(Analysis::delete_variation);
    assert!(shown(&app).ends_with("2. 9-14 27-23 *"));
    before.push(shown(&app));
    app.on(|analysis: &mut Analysis, _| analysis.previous());
    app.on(Analysis::cut);
    assert_eq!(shown(&app), "1. 11-15 *");
    while let Some(text) = before.pop() {
        app.on(Analysis::undo);
        assert_eq!(shown(&app), text);
    }
    assert!(!app.view::<Analysis>().can_undo());
    assert_eq!(app.restart().export_all().text, ANNOTATED.parse::<Record>().unwrap().to_string());
}

#[test]
fn the_moves_and_result_of_a_game_played_here_cannot_be_rewritten() {
    let mut app = App::with_game(START, "11-15 23-19", "friend");
    Analysis::open(&app.cx.current.handle.clone(), 1, &mut app.cx);
    app.wait(0);
    app.on(Analysis::cut);
    app.play("22-18");
    app.on(Analysis::promote);
    app.on(|analysis: &mut Analysis, cx| analysis.set_result(Standing::RedWon, cx));
    app.on(|analysis: &mut Analysis, cx| analysis.set_mark("!?", cx));
    assert_eq!(movetext(&app.export_all().text), "1. 11-15 23-19 (1... 22-18!?) *");
    assert_eq!(app.restart().moves(), "11-15 23-19");
}

#[test]
fn a_scoresheet_is_a_game_of_its_own_and_what_is_typed_survives_export_and_import() {
    const TYPED: &str = "1-0 [Event \"x\"] 22-18 % \\ (Моисеев) *";
    let mut app = App::new();
    enter_game(&mut app);
    app.play("11-15 23-19");
    app.on(|analysis: &mut Analysis, cx| {
        analysis.set_comment(TYPED, cx);
        analysis.set_mark("!", cx);
        analysis.set_tag(Side::Red.standard_name(), TYPED, cx);
        analysis.set_result(Standing::Drawn, cx);
    });
    assert!(app.view::<Analysis>().can_review());
    let exported = app.restart().export_all().text;

    let mut other = App::new();
    other.import(vec![Source::Text(exported)]);
    other.wait_until(|app| app.page() == Page::Analysis);
    other.on(|analysis: &mut Analysis, _| analysis.last());
    let analysis = other.view::<Analysis>();
    let (record, node) = (analysis.record(), analysis.node());
    assert_eq!(
        (analysis.player(Side::Red), record.tree.comment(node), record.tree.strength(node)),
        (TYPED, TYPED, "!")
    );
    assert_eq!(Standing::from(record.result), Standing::Drawn);
}

#[test]
fn a_scoresheet_that_is_undone_to_nothing_is_not_listed() {
    let mut app = App::new();
    enter_game(&mut app);
    app.play("11-15");
    app.on(Analysis::undo);
    assert_eq!(app.catalogue().count(), 0);
}

#[test]
fn games_are_found_by_words_result_and_position_and_sorted() {
    let mut app = club();
    let words = |text: &str| Query { text: text.into(), ..Query::default() };
    assert_eq!(years(&mut app, words("AGREN v müller")), "1955 1956");
    assert_eq!(years(&mut app, words("cup 1960")), "1960");
    assert_eq!(years(&mut app, words("single corner")), "1960");
    assert_eq!(years(&mut app, Query { result: ByResult::Lost, ..words("muller") }), "1955 1950");
    assert_eq!(years(&mut app, Query { order: Order::Oldest, ..words("muller") }), "1950 1955 1956 1960");
    let position = "11-15 23-19 8-11 22-17".parse::<Record>().unwrap().game().position();
    assert_eq!(years(&mut app, Query { position: Some(position), ..Query::default() }), "1955 1950");
    app.open_row(1, Purpose::Analyse);
    assert_eq!(app.view::<Analysis>().position(), position);
}

#[test]
fn several_games_are_selected_and_deleted_with_undo() {
    let mut app = club();
    years(&mut app, Query { text: "cup".into(), ..Query::default() });
    app.on(|library: &mut Library, cx| {
        library.select_all();
        library.delete_selection(cx);
    });
    app.finish_work();
    assert_eq!(app.list().total(), 2);
    app.take_back();
    app.finish_work();
    app.on(|library: &mut Library, cx| {
        library.start_selecting();
        library.tap(1, cx);
        library.delete_selection(cx);
    });
    assert_eq!(years(&mut app.restart(), Query { text: "m".into(), ..Query::default() }), "1955 1956 1950");
}

#[test]
fn the_explorer_counts_results_by_move_and_leads_to_the_games() {
    let mut app = club();
    enter_game(&mut app);
    app.finish_work();
    let found = app.view::<Analysis>().exploration().unwrap().clone();
    let first = found.moves[0];
    assert_eq!((found.games, first.mv.to_string().as_str(), first.in_book), (4, "11-15", true));
    assert_eq!((first.games, first.red_won, first.drawn, first.black_won), (3, 1, 1, 1));
    app.on(|analysis: &mut Analysis, cx| analysis.list_games(Some(0), cx));
    app.finish_work();
    assert_eq!(app.list().rows.len(), 3);
}

#[test]
fn what_is_written_on_a_second_board_over_the_same_game_is_not_lost_by_the_first() {
    let mut app = annotated();
    app.on(|analysis: &mut Analysis, cx| analysis.list_games(None, cx));
    app.finish_work();
    app.open_row(0, Purpose::Analyse);
    app.on(|analysis: &mut Analysis, cx| analysis.set_comment("From above", cx));
    app.back();
    app.back();
    app.wait(0);
    app.play("9-13");
    assert!(movetext(&app.export_all().text).starts_with("{From above} 1. 11-15 (1. 9-13)"));
}

#[test]
fn what_is_written_on_a_game_that_was_deleted_meanwhile_is_kept() {
    let mut app = annotated();
    app.on(|analysis: &mut Analysis, cx| analysis.list_games(None, cx));
    app.finish_work();
    app.on(|library: &mut Library, cx| {
        library.tap(0, cx);
        library.delete_chosen(cx);
    });
    app.back();
    app.wait(0);
    app.play("9-13");
    assert!(movetext(&app.export_all().text).contains("(1. 9-13)"));
}

#[test]
fn a_tap_plays_into_the_engines_line_and_next_goes_on_along_it() {
    let mut app = App::new();
    enter_game(&mut app);
    app.wait_until(|app| app.view::<Analysis>().search().lines().get(1).is_some_and(|line| line.pv.len() > 2));
    let line = app.on(|analysis: &mut Analysis, cx| {
        let line = analysis.search().lines()[1].pv.clone();
        analysis.play_into_line(1, cx);
        line
    });
    app.on(Analysis::next);
    assert_eq!(app.view::<Analysis>().record().game().moves(), &line[..2]);
}

#[test]
fn a_search_with_no_limit_rests_when_the_screen_is_left_or_the_engine_switched_off() {
    let mut app = App::new();
    for leave in [
        |app: &mut App| assert!(app.back()),
        |app: &mut App| app.cx.change_settings(|settings| settings.engine = false),
    ] {
        enter_game(&mut app);
        app.on(|analysis: &mut Analysis, _| analysis.go_deeper());
        app.wait_until(|app| !app.view::<Analysis>().search().lines().is_empty());
        assert!(app.is_busy());
        leave(&mut app);
        // The search would never end by itself, so this fails unless it is stopped.
        app.finish_work();
    }
    assert!(app.view::<Analysis>().search().lines().is_empty());
}

#[test]
fn a_collections_problems_are_solved_from_its_list_and_marked() {
    let mut app = App::new();
    let file = "[Event \"Game\"] 11-15 *\n[FEN \"B:W17:B14\"] 1-0\n[FEN \"B:W18:B15\"] 1-0\n";
    assert!(app.import_file("Problems.pdn", file).is_complete());
    app.open_tab(Tab::Games);
    app.on(|library: &mut Library, cx| library.tap(0, cx));
    app.finish_work();
    assert!(app.list().has_problems);
    app.on(|library: &mut Library, cx| {
        library.tap(2, cx);
        library.solve_chosen(cx);
    });
    app.finish_work();
    app.play("15x22");
    app.settle();
    let solved = ["B:W17:B14", "B:W18:B15"].map(|fen| app.cx.learner.has_solved_problem(fen.parse().unwrap()));
    assert_eq!(solved, [false, true]);
}
