//! The Games tab.

mod rows;
mod transfer;

use super::{index_of, linked, pick, synced};
use crate::ui::{AppWindow, GamesAction, GamesState};
use crate::{app::Link, platform::Platform};
use checkers_model::{
    Context, Model, Notice,
    analysis::Analysis,
    catalogue::{ByOpponent, ByResult, Order, Query},
    library::{Library, Purpose},
    saved::Opponent,
    transfer::Source,
};
use rows::Rows;
use slint::{ComponentHandle, Model as _, ModelRc};

const RESULTS: [ByResult; 5] = [ByResult::Any, ByResult::Won, ByResult::Lost, ByResult::Drawn, ByResult::Unfinished];
const ORDERS: [Order; 5] = [Order::AsKept, Order::Newest, Order::Oldest, Order::Players, Order::Event];

fn opponents() -> Vec<ByOpponent> {
    let played = Opponent::COMPUTERS.into_iter().chain([Opponent::Friend]).map(ByOpponent::Only);
    [ByOpponent::Any].into_iter().chain(played).chain([ByOpponent::Imported]).collect()
}

pub fn connect(ui: &AppWindow, link: &Link) {
    let state = ui.global::<GamesState>();
    state.on_tap(linked!(link, |row| link.on(|library: &mut Library, cx| library.tap(row as usize, cx))));
    state.on_choose(linked!(link, |choice, index| link.on(|library: &mut Library, _| {
        library.change_query(|query| choose(query, choice, index));
    })));
    state.on_act(linked!(link, |action| match action {
        GamesAction::Paste => link.act(paste),
        GamesAction::OpenFile => link.act(open_file),
        _ => link.on(|library, cx| act(library, action, cx)),
    }));
}

/// Sets one of the filter sheet's three choices.
fn choose(query: &mut Query, choice: i32, index: i32) {
    match choice {
        0 => query.result = pick(&RESULTS, index).unwrap_or_default(),
        1 => query.opponent = pick(&opponents(), index).unwrap_or_default(),
        _ => query.order = pick(&ORDERS, index).unwrap_or_default(),
    }
}

fn act(library: &mut Library, action: GamesAction, cx: &mut Context) {
    match action {
        GamesAction::Resume => library.open_chosen(Purpose::Resume, cx),
        GamesAction::Replay => library.open_chosen(Purpose::Analyse, cx),
        GamesAction::Review => library.open_chosen(Purpose::Review, cx),
        GamesAction::Share => library.open_chosen(Purpose::Share, cx),
        GamesAction::Copy => library.open_chosen(Purpose::Copy, cx),
        GamesAction::Delete => library.delete_chosen(cx),
        GamesAction::Enter => Analysis::enter_game(cx),
        GamesAction::Export => library.export(cx),
        GamesAction::ConfirmImport => cx.confirm_import(),
        GamesAction::CloseImport => cx.close_import(),
        GamesAction::CloseExport => cx.close_export(),
        GamesAction::Widen => library.change_query(Query::widen),
        GamesAction::Select => library.start_selecting(),
        GamesAction::SelectAll => library.select_all(),
        GamesAction::StopSelecting => library.stop_selecting(),
        GamesAction::ExportSelection => library.export_selection(cx),
        GamesAction::DeleteSelection => library.delete_selection(cx),
        GamesAction::DeleteCollection => library.delete_collection(cx),
        GamesAction::Solve => library.solve(cx),
        GamesAction::SolveChosen => library.solve_chosen(cx),
        // The device or the markup sees to these.
        GamesAction::Paste | GamesAction::OpenFile | GamesAction::Rename | GamesAction::SetUp => {}
    }
}

/// Imports whatever is on the clipboard.
pub fn paste(model: &mut Model, platform: &dyn Platform) {
    match platform.paste().filter(|text| !text.trim().is_empty()) {
        Some(text) => model.import(vec![Source::Text(text)]),
        None => model.cx.notify(Notice::NothingToPaste),
    }
}

fn open_file(model: &mut Model, platform: &dyn Platform) {
    let post = model.post();
    platform.pick_file(Box::new(move |path| {
        post.send(|model| match path {
            Some(path) => model.import(vec![Source::File(path)]),
            None => model.cx.notify(Notice::NoFileChosen),
        });
    }));
}

pub fn render(ui: &AppWindow, model: &Model) {
    let Some(library) = model.screen::<Library>() else { return };
    let (state, query) = (ui.global::<GamesState>(), library.query());
    render_list(&state, library, &model.cx);
    state.set_search(query.text.as_str().into());
    state.set_by_position(query.position.is_some());
    state.set_narrowed(query.narrows());
    let choices =
        [index_of(&RESULTS, query.result), index_of(&opponents(), query.opponent), index_of(&ORDERS, query.order)];
    state.set_choices(synced(state.get_choices(), choices));
    state.set_selected(library.selection().map_or(-1, |selection| selection.len() as i32));
    state.set_chosen(library.chosen().map(rows::game).unwrap_or_default());
    state.set_report(transfer::report(&model.cx, state.get_report()));
}

fn render_list(state: &GamesState, library: &Library, cx: &Context) {
    let (shown, list) = (state.get_rows(), library.list());
    let shown = shown.as_any().downcast_ref::<Rows>();
    let rows = list.map(|list| Rows {
        list: list.clone(),
        selection: library.selection().cloned(),
        solved: cx.learner.problems_solved(),
    });
    if rows.as_ref() == shown {
        return;
    }
    if shown.map(|rows| &rows.list.query) != list.map(|list| &list.query) {
        state.set_offset(0.0);
    }
    let collection = list.and_then(|list| list.collection());
    state.set_total(list.map_or(-1, |list| list.total() as i32));
    state.set_incomplete(list.is_some_and(|list| !list.catalogue.troubles().is_empty()));
    state.set_has_problems(list.is_some_and(|list| list.has_problems));
    state.set_in_collection(collection.is_some());
    state.set_collection(collection.map(rows::collection).unwrap_or_default());
    state.set_rows(rows.map(ModelRc::new).unwrap_or_default());
}
