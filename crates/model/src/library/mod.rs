//! The list of games: all of them, one collection's, or those that a search finds.

mod list;
mod problems;

pub use list::{List, Row};

use crate::{
    Context, Effect, Exporting, Import, Notice, Page, Route, Screen,
    analysis::Analysis,
    catalogue::{Catalogue, Listing, Place, Query, Scope},
    context::{Fetch, Fetched},
    review::Review,
    store::{GameId, Handle},
    transfer::Selection,
    worker::Task,
};
use std::{collections::HashSet, sync::Arc};

/// What a game is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Resume,
    Analyse,
    Review,
    Share,
    Copy,
}

#[derive(Default)]
pub struct Library {
    query: Query,
    /// `None` until the games have been read.
    list: Option<Arc<List>>,
    finding: Option<Task<List>>,
    /// The game that the actions apply to.
    chosen: Option<(Arc<Catalogue>, Place)>,
    opening: Option<(Fetch, Purpose)>,
    reading_problems: Option<Task<problems::Problems>>,
    /// The games that are ticked, while the player is selecting.
    selection: Option<Arc<HashSet<GameId>>>,
}

impl Library {
    pub(crate) fn new(query: Query, cx: &mut Context) -> Library {
        cx.look_for_changes();
        Library { query, ..Library::default() }
    }

    /// It is the same allocation until it changes.
    pub fn list(&self) -> Option<&Arc<List>> {
        self.list.as_ref()
    }

    pub fn query(&self) -> &Query {
        &self.query
    }

    pub fn change_query(&mut self, change: impl FnOnce(&mut Query)) {
        change(&mut self.query);
        self.finding = None;
    }

    /// Answers a tap on a row: opens a collection, or ticks or chooses a game.
    pub fn tap(&mut self, row: usize, cx: &mut Context) {
        let Some(list) = &self.list else { return };
        match (list.rows.get(row), &mut self.selection) {
            (Some(&Row::Collection(place)), _) => {
                let scope = Scope::Collection(list.catalogue.collections()[place as usize].id.clone());
                cx.go(Route::Games(Query { scope, ..Query::default() }));
            }
            (Some(&Row::Game(place)), Some(selection)) => {
                let (selection, id) = (Arc::make_mut(selection), list.catalogue.id(place));
                if !selection.remove(&id) {
                    selection.insert(id);
                }
            }
            (Some(&Row::Game(place)), None) => self.chosen = Some((list.catalogue.clone(), place)),
            (None, _) => {}
        }
    }

    pub fn chosen(&self) -> Option<Listing<'_>> {
        self.chosen.as_ref().map(|(catalogue, place)| catalogue.get(*place))
    }

    pub fn open_chosen(&mut self, purpose: Purpose, cx: &mut Context) {
        self.opening = self.chosen.as_ref().map(|(catalogue, place)| (cx.fetch(catalogue, *place), purpose));
    }

    pub fn delete_chosen(&mut self, cx: &mut Context) {
        if let Some((catalogue, place)) = self.chosen.take() {
            cx.delete(catalogue.deletion_of_games([place]), Notice::GamesDeleted(1));
        }
    }

    pub fn selection(&self) -> Option<&Arc<HashSet<GameId>>> {
        self.selection.as_ref()
    }

    pub fn start_selecting(&mut self) {
        self.selection = Some(Arc::default());
    }

    pub fn stop_selecting(&mut self) {
        self.selection = None;
    }

    /// Ticks every game of the list.
    pub fn select_all(&mut self) {
        self.selection =
            self.list.as_ref().map(|list| Arc::new(list.games().map(|place| list.catalogue.id(place)).collect()));
    }

    pub fn export_selection(&mut self, cx: &mut Context) {
        if let Some(selection) = self.selection.take() {
            cx.start_export(Selection::Games(Arc::unwrap_or_clone(selection)));
        }
    }

    pub fn delete_selection(&mut self, cx: &mut Context) {
        if let (Some(selection), Some(list)) = (self.selection.take(), &self.list) {
            let catalogue = &list.catalogue;
            let places = catalogue.places(&self.query.scope).filter(|&place| selection.contains(&catalogue.id(place)));
            cx.delete(catalogue.deletion_of_games(places), Notice::GamesDeleted(selection.len()));
        }
    }

    /// Exports the collection in view, or else everything.
    pub fn export(&mut self, cx: &mut Context) {
        cx.start_export(Selection::Scope(self.query.scope.clone()));
    }

    pub fn rename_collection(&mut self, name: &str, cx: &mut Context) {
        if let Scope::Collection(id) = &self.query.scope {
            cx.name_collection(id, name);
        }
    }

    pub fn delete_collection(&mut self, cx: &mut Context) {
        if let Some(collection) = self.list.as_ref().and_then(|list| list.collection()) {
            cx.delete(collection.deletion(), Notice::CollectionDeleted);
            cx.close();
        }
    }

    fn keep_list_fresh(&mut self, cx: &mut Context) {
        cx.want_catalogue();
        if let Some(list) = self.finding.as_ref().and_then(Task::poll) {
            (self.list, self.finding) = (Some(Arc::new(list)), None);
        }
        let Some(catalogue) = cx.catalogue().filter(|_| self.finding.is_none()) else { return };
        if !self.list.as_ref().is_some_and(|list| Arc::ptr_eq(&list.catalogue, catalogue) && list.query == self.query) {
            let (catalogue, query) = (catalogue.clone(), self.query.clone());
            self.finding = Some(cx.worker.spawn(move |reply| reply.send(List::of(catalogue, query))));
        }
    }

    /// An import of one game with nothing to report leads straight to it.
    fn open_lone_import(&mut self, cx: &mut Context) {
        if let Import::Done(report) = cx.import()
            && report.added + report.skipped == 1
            && report.is_complete()
            && let Some(catalogue) = cx.catalogue().filter(|_| cx.catalogue_is_fresh())
            && let Some(place) = report.last.as_ref().and_then(|id| catalogue.place(id))
        {
            self.opening = Some((cx.fetch(catalogue, place), Purpose::Analyse));
            cx.close_import();
        }
    }

    fn open(&self, game: &Handle, purpose: Purpose, cx: &mut Context) {
        let pdn = |cx: &Context| cx.stored(game).map(|game| game.exported().to_string());
        match purpose {
            Purpose::Resume => cx.resume_game(game),
            Purpose::Analyse => {
                let found = self.query.position.zip(self.chosen()).and_then(|(at, game)| game.summary.reaches(at));
                Analysis::open(game, found.unwrap_or(0), cx);
            }
            Purpose::Review => Review::open(game, cx),
            Purpose::Share => cx.effects.extend(pdn(cx).map(Effect::Share)),
            Purpose::Copy => cx.effects.extend(pdn(cx).map(Effect::Copy)),
        }
    }
}

impl Screen for Library {
    fn page(&self) -> Page {
        Page::Games
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some((fetch, purpose)) = self.opening.take() {
            match fetch.poll(cx) {
                Fetched::NotYet => self.opening = Some((fetch, purpose)),
                Fetched::Game(game) => self.open(&game, purpose, cx),
                Fetched::Missing => {}
            }
        }
        self.hear_problems(cx);
        self.keep_list_fresh(cx);
        self.open_lone_import(cx);
    }

    fn suspend(&mut self, _cx: &mut Context) {
        (self.finding, self.opening, self.reading_problems) = (None, None, None);
    }

    fn back(&mut self, cx: &mut Context) -> bool {
        if *cx.export() != Exporting::None {
            cx.close_export();
        } else if *cx.import() != Import::None {
            cx.close_import();
        } else if self.selection.is_some() {
            self.selection = None;
        } else if self.query.narrows() && self.query.position.is_none() {
            self.change_query(Query::widen);
        } else {
            return false;
        }
        true
    }
}
