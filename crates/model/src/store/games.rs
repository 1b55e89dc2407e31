//! One file per game, in `games/`.

use super::{Folder, StoreError};
use crate::saved::SavedGame;
use serde::{Deserialize, Serialize};
use std::{fs, io};

/// The name of a game's file, without its folder or extension.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    pub(crate) const FOLDER: &str = "games";

    pub(crate) fn fresh() -> GameId {
        GameId(format!("{}-{:012x}", chrono::Utc::now().format("%Y%m%d-%H%M%S"), fastrand::u64(..1 << 48)))
    }

    pub(crate) fn file(&self) -> String {
        format!("{}/{}.json", GameId::FOLDER, self.0)
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(name: String) -> Result<GameId, Self::Error> {
        if name.contains(['/', '\\', ':']) { Err("a game's name cannot be a path") } else { Ok(GameId(name)) }
    }
}

/// A game in memory, tied to its file.
#[derive(Clone, Debug)]
pub struct OpenGame {
    pub id: GameId,
    pub saved: SavedGame,
    /// The file as this copy of the app last read or wrote it.
    seen: Option<Vec<u8>>,
}

impl OpenGame {
    pub(crate) fn new(saved: SavedGame) -> OpenGame {
        OpenGame { id: GameId::fresh(), saved, seen: None }
    }

    pub(crate) fn load(folder: &Folder, id: &GameId) -> Result<Option<OpenGame>, StoreError> {
        let Some(bytes) = folder.read(&id.file())? else { return Ok(None) };
        Ok(Some(OpenGame { id: id.clone(), saved: folder.decode(&id.file(), &bytes)?, seen: Some(bytes) }))
    }

    /// Whether it has no change that is not on disk.
    pub(crate) fn is_saved(&self) -> bool {
        Folder::encode(&self.saved).ok() == self.seen
    }

    /// Saves the game. If someone else has changed its file, theirs stays and this game takes a new id.
    pub(crate) fn save(&mut self, folder: &Folder) -> io::Result<()> {
        let bytes = Folder::encode(&self.saved)?;
        if Some(&bytes) != self.seen.as_ref() {
            let _lock = folder.lock();
            if !self.owns_file(folder) {
                self.id = GameId::fresh();
            }
            folder.write(&self.id.file(), &bytes)?;
            self.seen = Some(bytes);
        }
        Ok(())
    }

    /// Deletes the file, unless someone else has changed it. Saving again brings it back.
    pub(crate) fn delete(&mut self, folder: &Folder) -> io::Result<()> {
        let _lock = folder.lock();
        if self.seen.is_some() && self.owns_file(folder) {
            match fs::remove_file(folder.path(&self.id.file())?) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => self.seen = None,
            }
        }
        Ok(())
    }

    fn owns_file(&self, folder: &Folder) -> bool {
        folder.read(&self.id.file()).is_ok_and(|on_disk| on_disk.is_none() || on_disk == self.seen)
    }
}
