//! The file of one game, in `games/`.

use super::{Folder, GameId, StoreError, decode};
use crate::saved::StoredGame;
use std::{
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// An open game. It stays the same game when its file has to take another name.
#[derive(Clone, Debug)]
pub struct Handle(Arc<Mutex<GameFile>>);

#[derive(Clone, Debug)]
struct GameFile {
    id: GameId,
    /// The file as this copy of the app last read or wrote it.
    seen: Option<Arc<[u8]>>,
}

/// Reads a game that has a file of its own.
pub(crate) fn load_game(folder: &Folder, id: &GameId) -> Result<Option<(Handle, StoredGame)>, StoreError> {
    let Some(bytes) = folder.read(&id.file())? else { return Ok(None) };
    let game = decode(folder, &id.file(), &bytes, |version, fields| StoredGame::decode(version, fields).ok())?;
    let handle = Handle::new(id.clone());
    handle.file().seen = Some(bytes.into());
    Ok(Some((handle, game)))
}

impl Handle {
    /// A game that has no file yet.
    pub(crate) fn new(id: GameId) -> Handle {
        Handle(Arc::new(Mutex::new(GameFile { id, seen: None })))
    }

    pub fn id(&self) -> GameId {
        self.file().id.clone()
    }

    /// Never held while the disk works, since the drawing thread asks for the id.
    fn file(&self) -> MutexGuard<'_, GameFile> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether a screen or the disk's thread holds it too.
    pub(crate) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    /// Whether the two were last read or written with the same content.
    pub(crate) fn agrees_with(&self, other: &Handle) -> bool {
        let ours = self.file().seen.clone();
        ours == other.file().seen
    }

    /// Whether the file was there once, and is no longer.
    pub(super) fn has_vanished(&self, folder: &Folder) -> bool {
        let GameFile { id, seen } = self.file().clone();
        seen.is_some() && !folder.has(&id.file())
    }

    /// Saves the game. If someone else has changed its file, theirs stays and this game takes a new id.
    pub(crate) fn save(&self, game: &StoredGame, folder: &Folder) -> io::Result<()> {
        let bytes = game.encode()?;
        let GameFile { mut id, seen } = self.file().clone();
        if seen.as_deref() == Some(&bytes) && folder.has(&id.file()) {
            return Ok(());
        }
        if !self.owns_file(folder) {
            id = GameId::fresh(game.date());
        }
        folder.write(&id.file(), &bytes)?;
        *self.file() = GameFile { id, seen: Some(bytes.into()) };
        Ok(())
    }

    /// Deletes the file, unless someone else has changed it.
    pub(super) fn discard(&self, folder: &Folder) -> io::Result<()> {
        if self.owns_file(folder) && folder.has(&self.id().file()) {
            folder.remove(&self.id().file())?;
        }
        Ok(())
    }

    fn owns_file(&self, folder: &Folder) -> bool {
        let GameFile { id, seen } = self.file().clone();
        folder.read(&id.file()).is_ok_and(|on_disk| on_disk.is_none() || on_disk.as_deref() == seen.as_deref())
    }
}

impl PartialEq for Handle {
    fn eq(&self, other: &Handle) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
