//! Reading whole games of the catalogue, off the drawing thread.

use super::{Catalogue, Place};
use crate::{
    saved::{KeptGame, StoredGame},
    store::{
        Folder, GameId, Handle, StoreError,
        collection::{CollectionReader, Span},
        fingerprint, load_game,
    },
};
use checkers_rules::pdn::Record;
use std::{io::ErrorKind, sync::Arc};

pub(crate) struct GameReader {
    folder: Folder,
    catalogue: Arc<Catalogue>,
    unsaved: Vec<(Handle, StoredGame)>,
    /// The collection last read from, since games are mostly read in their order.
    open: Option<(u32, CollectionReader)>,
}

impl GameReader {
    pub fn new(folder: Folder, catalogue: Arc<Catalogue>, unsaved: Vec<(Handle, StoredGame)>) -> GameReader {
        GameReader { folder, catalogue, unsaved, open: None }
    }

    pub fn game(&mut self, place: Place) -> Result<(Handle, StoredGame), StoreError> {
        let id = self.catalogue.id(place);
        if let Some(unsaved) = self.unsaved.iter().find(|(handle, _)| handle.id() == id) {
            return Ok(unsaved.clone());
        }
        if let Some(game) = load_game(&self.folder, &id)? {
            return Ok(game);
        }
        let Place::Member { collection, number } = place else { return Err(missing(&id)) };
        let date = id.collection().and_then(|id| id.date()).unwrap_or_default();
        let (file, span) = self.find(collection, number)?;
        Ok((Handle::new(id), StoredGame::Imported(KeptGame { date, tree: file.record(span)?.into() })))
    }

    pub fn record(&mut self, place: Place) -> Result<Record, StoreError> {
        self.game(place).map(|(_, game)| game.exported())
    }

    pub fn pdn(&mut self, place: Place) -> Result<String, StoreError> {
        if let Place::Member { collection, number } = place
            && !self.catalogue.has_own_file(place)
        {
            let (file, span) = self.find(collection, number)?;
            let text = file.text(span)?;
            // Text that is still as it was written need not be read as a game.
            if fingerprint(&text) == self.catalogue.get(place).summary.fingerprint {
                return Ok(text);
            }
        }
        self.record(place).map(|record| record.to_string())
    }

    fn find(&mut self, place: u32, number: u32) -> Result<(&mut CollectionReader, Span), StoreError> {
        let collection = &self.catalogue.collections[place as usize];
        let file = match self.open.take() {
            Some((open, file)) if open == place => file,
            _ => CollectionReader::open(&self.folder, &collection.id)?,
        };
        Ok((&mut self.open.insert((place, file)).1, collection.index.games[number as usize].0))
    }
}

fn missing(id: &GameId) -> StoreError {
    StoreError::unreadable(&id.file(), ErrorKind::NotFound)
}
