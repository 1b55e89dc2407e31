//! Loading, saving and deleting games, so that none is lost to a failing disk or to another copy of the app.

use super::Context;
use crate::{
    Notice, Route, Tab,
    saved::SavedGame,
    store::{GameId, OpenGame, StoreError},
};
use checkers_rules::Position;
use serde::{Deserialize, Serialize};

/// Which game is on the play screen, as stored in `current.json`.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Current {
    pub game: Option<GameId>,
}

fn is_unwritable(error: &StoreError) -> bool {
    matches!(error, StoreError::Unwritable(_))
}

impl Context {
    /// Whether the last attempt to save failed.
    pub fn is_unsaved(&self) -> bool {
        self.told.iter().any(is_unwritable)
    }

    /// Saves the game on the play screen and any that are still waiting, and then which game to reopen.
    pub(crate) fn save_games(&mut self) {
        let mut result = self.current.save(&self.folder);
        self.unsaved.retain_mut(|game| game.save(&self.folder).map_err(|error| result = Err(error)).is_err());
        if self.check(result.map_err(StoreError::from)).is_some() {
            self.told.retain(|error| !is_unwritable(error));
            self.troubles.retain(|error| !is_unwritable(error));
            let result = self.pointer.change(|current| current.game = Some(self.current.id.clone()));
            self.check(result);
        }
    }

    /// Saves a game that is not on the play screen.
    fn put_away(&mut self, game: OpenGame) {
        self.unsaved.retain(|waiting| waiting.id != game.id);
        self.unsaved.push(game);
        self.save_games();
    }

    /// Goes to the play screen with this game. The one that was there stays on disk, unless it is blank.
    pub(crate) fn switch_game(&mut self, game: OpenGame) {
        self.go(Route::Tab(Tab::Play));
        if game.id == self.current.id {
            return;
        }
        self.unsaved.retain(|waiting| waiting.id != game.id);
        let mut old = std::mem::replace(&mut self.current, game);
        if old.saved.is_blank() {
            self.save_games();
            self.check(old.delete(&self.folder).map_err(StoreError::from));
        } else {
            self.put_away(old);
        }
    }

    /// The latest state of a game, wherever that is.
    pub(crate) fn load(&mut self, id: &GameId) -> Option<OpenGame> {
        if let Some(waiting) = self.unsaved.iter().find(|game| game.id == *id) {
            return Some(waiting.clone());
        }
        if *id != self.current.id {
            return self.check(OpenGame::load(&self.folder, id)).flatten();
        }
        // Another copy of the app may have played on.
        if self.current.is_saved()
            && let Some(game) = self.check(OpenGame::load(&self.folder, id)).flatten()
        {
            self.current = game;
        }
        Some(self.current.clone())
    }

    /// Changes a stored game, which may be the one on the play screen.
    pub(crate) fn edit_game(&mut self, id: &GameId, edit: impl FnOnce(&mut SavedGame)) {
        if *id == self.current.id {
            edit(&mut self.current.saved);
            self.save_games();
        } else if let Some(mut game) = self.load(id) {
            edit(&mut game.saved);
            self.put_away(game);
        }
    }

    /// Asking the engine about a game that is still being played is a hint.
    pub(crate) fn mark_helped_if_unfinished(&mut self, game: &OpenGame) {
        if game.saved.ending().is_none() && game.saved.pdn.is_none() && !game.saved.is_blank() {
            self.edit_game(&game.id, |saved| saved.helped = true);
        }
    }

    pub(crate) fn delete_game(&mut self, mut game: OpenGame) {
        if self.check(game.delete(&self.folder).map_err(StoreError::from)).is_none() {
            return;
        }
        self.unsaved.retain(|waiting| waiting.id != game.id);
        if game.id == self.current.id {
            self.current = OpenGame::new(SavedGame::new(Position::START, game.saved.opponent, game.saved.near));
            self.save_games();
        }
        self.deleted = Some(game);
        self.notify(Notice::GameDeleted);
    }

    pub(crate) fn undelete_game(&mut self) {
        if let Some(game) = self.deleted.take() {
            self.put_away(game);
        }
    }
}
