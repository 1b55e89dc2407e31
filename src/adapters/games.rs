//! My games.

use super::{board, index_of, linked, messages, pick, play::opponent, synced};
use crate::{app::Link, platform::Platform};
use checkers_model::{
    Model, Notice,
    library::{ByOpponent, ByResult, Filter, Import, Library, Players, Source, Standing, Summary},
    saved::Opponent,
};
use checkers_ui::{self as ui, AppWindow, GameRow, GamesAction, GamesState, ImportFault, ImportReport, Tally};
use slint::{ComponentHandle, Model as _, ModelRc, ModelTracker, VecModel};
use std::{any::Any, rc::Rc};

const RESULTS: [ByResult; 5] = [ByResult::Any, ByResult::Won, ByResult::Lost, ByResult::Drawn, ByResult::Unfinished];

fn opponents() -> Vec<ByOpponent> {
    let played = Opponent::COMPUTERS.into_iter().chain([Opponent::Friend]).map(ByOpponent::Only);
    [ByOpponent::Any].into_iter().chain(played).chain([ByOpponent::Imported]).collect()
}

pub fn connect(ui: &AppWindow, link: &Link) {
    let state = ui.global::<GamesState>();
    state.on_choose(linked!(link, |index| link.on(|library: &mut Library, _| library.choose(index as usize))));
    state.on_set_filter(linked!(link, |result, opponent| link.on(|library: &mut Library, _| {
        let (result, opponent) = (pick(&RESULTS, result), pick(&opponents(), opponent));
        library.set_filter(Filter { result: result.unwrap_or_default(), opponent: opponent.unwrap_or_default() });
    })));
    state.on_act(linked!(link, |action| match action {
        GamesAction::Resume => link.on(Library::resume),
        GamesAction::Replay => link.on(Library::replay),
        GamesAction::Review => link.on(Library::review),
        GamesAction::Share => link.on(Library::share),
        GamesAction::Copy => link.on(Library::copy),
        GamesAction::Delete => link.on(Library::delete),
        GamesAction::Export => link.on(Library::export_all),
        GamesAction::CloseImport => link.on(|library: &mut Library, _| library.close_import()),
        GamesAction::Paste => link.act(paste),
        GamesAction::OpenFile => link.act(|model, platform| {
            let post = model.post();
            platform.pick_file(Box::new(move |path| post.send(|model| model.import(vec![Source::File(path)]))));
        }),
    }));
}

/// Imports whatever is on the clipboard.
pub fn paste(model: &mut Model, platform: &dyn Platform) {
    match platform.paste().filter(|text| !text.trim().is_empty()) {
        Some(text) => model.import(vec![Source::Text(text)]),
        None => model.cx.notify(Notice::NothingToPaste),
    }
}

pub fn render(ui: &AppWindow, model: &Model) {
    let Some(library) = model.screen::<Library>() else { return };
    let state = ui.global::<GamesState>();
    if !state.get_rows().as_any().downcast_ref::<Rows>().is_some_and(|rows| Rc::ptr_eq(&rows.0, library.shown())) {
        state.set_rows(ModelRc::new(Rows(library.shown().clone())));
    }
    if library.total().is_none() || library.import().is_some() {
        state.set_offset(0.0);
    }
    state.set_total(library.total().map_or(-1, |total| total as i32));
    state.set_result_filter(index_of(&RESULTS, library.filter().result));
    state.set_opponent_filter(index_of(&opponents(), library.filter().opponent));
    state.set_chosen(library.chosen().map(row).unwrap_or_default());
    let tallies = library.tallies().iter().map(|tally| Tally {
        level: opponent(tally.level),
        won: tally.won as i32,
        drawn: tally.drawn as i32,
        lost: tally.lost as i32,
        helped: tally.helped as i32,
    });
    state.set_tallies(synced(state.get_tallies(), tallies));
    let old = state.get_report().faults;
    state.set_report(library.import().map(|import| report(import, library.is_importing(), old)).unwrap_or_default());
}

fn report(import: &Import, running: bool, old_faults: ModelRc<ImportFault>) -> ImportReport {
    // Faults wait for the end, so that Cancel stays where it is.
    let faults = import.faults.iter().filter(|_| !running).map(|(fault, kept)| ImportFault {
        game: fault.game as i32,
        line: fault.line as i32,
        cause: messages::cause(&fault.cause),
        kept: *kept,
    });
    ImportReport {
        shown: true,
        running,
        progress: import.progress,
        added: import.added as i32,
        skipped: import.skipped as i32,
        fault_count: import.fault_count as i32,
        faults: synced(old_faults, faults),
        unreadable: import.unreadable.map(messages::unreadable).unwrap_or_default(),
    }
}

/// A list that makes a row only when it comes into view.
struct Rows(Rc<[Rc<Summary>]>);

impl slint::Model for Rows {
    type Data = GameRow;

    fn row_count(&self) -> usize {
        self.0.len()
    }

    fn row_data(&self, index: usize) -> Option<GameRow> {
        self.0.get(index).map(|game| row(game))
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &()
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}

fn row(game: &Summary) -> GameRow {
    let standing = match game.standing {
        Standing::RedWon => ui::Standing::RedWon,
        Standing::BlackWon => ui::Standing::BlackWon,
        Standing::Drawn => ui::Standing::Drawn,
        Standing::Unfinished => ui::Standing::Unfinished,
    };
    let pieces = ModelRc::new(VecModel::from_iter(board::diagram(game.fen.parse().unwrap_or_default())));
    let row = GameRow { pieces, standing, date: game.date.as_str().into(), ..GameRow::default() };
    match &game.players {
        &Players::Here { opponent: who, person_red, helped } => {
            GameRow { opponent: opponent(who), person_red, helped, ..row }
        }
        Players::Imported { red, black, event } => {
            GameRow { imported: true, red_player: red.into(), black_player: black.into(), event: event.into(), ..row }
        }
    }
}
