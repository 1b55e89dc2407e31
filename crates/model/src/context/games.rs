//! The games in memory: the one on the play screen, those that other screens hold, and those not yet on disk.

use super::Context;
use crate::{
    Route, Tab,
    catalogue::{Catalogue, GameReader, Place},
    saved::{GameTree, PlayedGame, StoredGame},
    store::{GameId, Handle, Order, StoreError, game_to_reopen, load_game},
    worker::Task,
};
use std::sync::Arc;

/// The game on the play screen.
pub struct CurrentGame {
    pub handle: Handle,
    pub saved: PlayedGame,
    /// The game that it replaced, which Undo brings back until a person moves.
    replaced: Option<Handle>,
}

impl CurrentGame {
    pub(crate) fn new(saved: PlayedGame) -> CurrentGame {
        CurrentGame { handle: Handle::new(GameId::fresh(saved.date)), saved, replaced: None }
    }

    pub(crate) fn replaced(&self) -> Option<&Handle> {
        self.replaced.as_ref().filter(|_| self.saved.replaced.is_some())
    }
}

/// A game on its way from the disk.
pub(crate) struct Fetch(Task<Result<(Handle, StoredGame), StoreError>>);

pub(crate) enum Fetched {
    NotYet,
    Game(Handle),
    /// The player has been told why.
    Missing,
}

impl Fetch {
    pub fn poll(&self, cx: &mut Context) -> Fetched {
        match self.0.poll() {
            None => Fetched::NotYet,
            Some(Ok((handle, game))) => Fetched::Game(cx.adopt(handle, game)),
            Some(Err(trouble)) => {
                cx.troubles.tell(trouble);
                cx.note_change();
                Fetched::Missing
            }
        }
    }
}

impl Context {
    /// Reads the game that was on the play screen, and the one that it replaced. The first frame needs them.
    pub(super) fn reopen_game(&mut self) {
        let id = self.check(game_to_reopen(&self.folder)).flatten();
        let Some((handle, StoredGame::Played(saved))) = id.and_then(|id| self.read_game(&id)) else { return };
        let replaced = saved.replaced.as_ref().and_then(|id| self.read_game(id));
        self.current = CurrentGame { handle, saved, replaced: replaced.as_ref().map(|(handle, _)| handle.clone()) };
        self.open_games.extend(replaced);
    }

    fn read_game(&mut self, id: &GameId) -> Option<(Handle, StoredGame)> {
        self.check(load_game(&self.folder, id)).flatten().filter(|_| !self.shelves.has_deleted_game(id))
    }

    /// Whether something could not be saved, and is still being tried.
    pub fn is_unsaved(&self) -> bool {
        !self.writer.obstacles().is_empty()
    }

    pub(super) fn all_is_on_disk(&self) -> bool {
        !self.writer.is_busy() && !self.is_unsaved()
    }

    /// The games of which memory may know more than the disk.
    pub(super) fn unsaved_games(&self) -> Vec<(Handle, StoredGame)> {
        if self.all_is_on_disk() {
            return Vec::new();
        }
        let mut games = self.open_games.clone();
        games.push((self.current.handle.clone(), StoredGame::Played(self.current.saved.clone())));
        games
    }

    /// Lets go of the games that are saved and that no screen holds.
    pub(super) fn close_unused_games(&mut self) {
        if self.all_is_on_disk() {
            self.open_games.retain(|(handle, _)| handle.is_shared());
        }
    }

    /// Saves the game on the play screen.
    pub(crate) fn save_current(&mut self) {
        let game = StoredGame::Played(self.current.saved.clone());
        self.writer.order(Order::SaveCurrent(self.current.handle.clone(), game.into()));
        self.note_change();
    }

    /// Goes to the play screen with a new game, in a way that can be taken back.
    pub(crate) fn begin_game(&mut self, mut saved: PlayedGame) {
        let old = &self.current;
        let replaced = if old.saved.is_blank() { old.replaced().cloned() } else { Some(old.handle.clone()) };
        saved.replaced = replaced.as_ref().map(Handle::id);
        self.put_on_play_screen(CurrentGame { replaced, ..CurrentGame::new(saved) });
        self.go(Route::Tab(Tab::Play));
    }

    /// Goes to the play screen with an open game, if it is one that was played here.
    pub(crate) fn resume_game(&mut self, handle: &Handle) {
        if let Some(StoredGame::Played(saved)) = self.stored(handle) {
            if *handle != self.current.handle {
                self.open_games.retain(|(open, _)| open != handle);
                self.put_on_play_screen(CurrentGame { handle: handle.clone(), saved, replaced: None });
            }
            self.go(Route::Tab(Tab::Play));
        }
    }

    /// The game that was there stays on disk, unless it is blank.
    pub(super) fn put_on_play_screen(&mut self, game: CurrentGame) {
        let old = std::mem::replace(&mut self.current, game);
        self.save_current();
        if old.saved.is_blank() {
            self.writer.order(Order::Discard(old.handle));
        } else {
            self.writer.order(Order::Save(old.handle.clone(), StoredGame::Played(old.saved.clone()).into()));
            self.open_games.push((old.handle, StoredGame::Played(old.saved)));
        }
    }

    /// Stops Undo from bringing back a game that is no longer there.
    pub(super) fn forget_replaced(&mut self, deleted: &[GameId]) {
        if self.current.replaced().is_some_and(|replaced| deleted.contains(&replaced.id())) {
            self.current.saved.replaced = None;
        }
    }

    /// A copy of an open game as it now stands.
    pub fn stored(&self, handle: &Handle) -> Option<StoredGame> {
        if *handle == self.current.handle {
            return Some(StoredGame::Played(self.current.saved.clone()));
        }
        self.open_games.iter().find(|(open, _)| open == handle).map(|(_, game)| game.clone())
    }

    pub(crate) fn is_open(&self, handle: &Handle) -> bool {
        *handle == self.current.handle || self.open_games.iter().any(|(open, _)| open == handle)
    }

    /// Stores a new game that is not for the play screen.
    pub(crate) fn add_game(&mut self, game: StoredGame) -> Handle {
        let handle = Handle::new(GameId::fresh(game.date()));
        self.open_games.push((handle.clone(), game));
        self.edit_game(&handle, |_| {});
        handle
    }

    /// Changes an open game, which may be the one on the play screen, and saves it.
    fn edit_game(&mut self, handle: &Handle, edit: impl FnOnce(&mut StoredGame)) {
        let Some(mut game) = self.stored(handle) else { return };
        edit(&mut game);
        match game {
            StoredGame::Played(saved) if *handle == self.current.handle => {
                self.current.saved = saved;
                self.save_current();
            }
            game => {
                self.writer.order(Order::Save(handle.clone(), game.clone().into()));
                self.open_games.retain(|(open, _)| open != handle);
                self.open_games.push((handle.clone(), game));
                self.note_change();
            }
        }
    }

    pub(crate) fn set_tree(&mut self, handle: &Handle, tree: &GameTree) {
        self.edit_game(handle, |game| game.tree_mut().clone_from(tree));
    }

    /// Asking the engine about a game that is still being played is a hint.
    pub(crate) fn mark_helped_if_unfinished(&mut self, handle: &Handle) {
        let is_unaided = |played: &PlayedGame| played.ending().is_none() && !played.is_blank() && !played.helped;
        if self.stored(handle).is_some_and(|game| game.played().is_some_and(is_unaided)) {
            self.edit_game(handle, |game| {
                if let StoredGame::Played(played) = game {
                    played.helped = true;
                }
            });
        }
    }

    /// A reader of a catalogue's games, for a job to take along.
    pub(crate) fn reader(&self, catalogue: &Arc<Catalogue>) -> GameReader {
        GameReader::new(self.folder.clone(), catalogue.clone(), self.unsaved_games())
    }

    pub(crate) fn fetch(&self, catalogue: &Arc<Catalogue>, place: Place) -> Fetch {
        let mut reader = self.reader(catalogue);
        Fetch(self.worker.spawn(move |reply| reply.send(reader.game(place))))
    }

    /// Opens a game that has been read. If it is open already that stands, unless another copy has played on.
    fn adopt(&mut self, handle: Handle, game: StoredGame) -> Handle {
        let others = self.open_games.iter().rev().map(|(open, _)| open);
        let open = others.chain([&self.current.handle]).find(|open| open.id() == handle.id()).cloned();
        match (open, game) {
            (Some(open), _) if open.agrees_with(&handle) || !self.all_is_on_disk() => return open,
            (Some(open), StoredGame::Played(saved)) if open == self.current.handle => {
                self.current = CurrentGame { handle: handle.clone(), saved, replaced: None };
            }
            (_, game) => self.open_games.push((handle.clone(), game)),
        }
        handle
    }
}
