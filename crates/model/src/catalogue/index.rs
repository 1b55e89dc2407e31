//! The index of a collection: a summary of each game, and where its record lies.

use super::{Summary, cache};
use crate::store::{
    CollectionId, Folder, Stamp, StoreError,
    collection::{CollectionReader, CollectionWriter, Span},
    fingerprint,
};
use checkers_rules::pdn::Record;
use serde::{Deserialize, Serialize};
use std::io;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Index {
    stamp: Option<Stamp>,
    pub games: Vec<(Span, Summary)>,
    /// The numbers of the records that cannot be read, in order.
    pub damaged: Vec<usize>,
}

impl Index {
    pub fn is_true_of(&self, folder: &Folder, id: &CollectionId) -> bool {
        self.stamp.is_some() && self.stamp == folder.stamp(&id.file())
    }

    pub fn load(folder: &Folder, id: &CollectionId) -> Result<Index, StoreError> {
        if let Some(index) = cache::read::<Index>(folder, &id.index_file()).filter(|index| index.is_true_of(folder, id))
        {
            return Ok(index);
        }
        let mut index = Index { stamp: folder.stamp(&id.file()), ..Index::default() };
        CollectionReader::open(folder, id)?.read_all(|span, record| {
            if record.is_none() {
                index.damaged.push(index.games.len());
            }
            let summary = record.map(|record| Summary::of(&record, &record.game(), fingerprint(&record.to_string())));
            index.games.push((span, summary.unwrap_or_default()));
        })?;
        cache::write(folder, &id.index_file(), &index);
        Ok(index)
    }
}

/// A collection that is being written. Nothing of it is kept unless it is finished.
pub(crate) struct NewCollection {
    id: CollectionId,
    file: CollectionWriter,
    index: Index,
}

impl NewCollection {
    pub fn create(folder: &Folder, id: &CollectionId) -> io::Result<NewCollection> {
        Ok(NewCollection { id: id.clone(), file: CollectionWriter::create(folder, id)?, index: Index::default() })
    }

    /// Adds a record, given with its text, and gives its number.
    pub fn add(&mut self, record: &Record, text: &str) -> io::Result<usize> {
        let span = self.file.add(text)?;
        self.index.games.push((span, Summary::of(record, &record.game(), fingerprint(text))));
        Ok(self.index.games.len() - 1)
    }

    pub fn finish(mut self, folder: &Folder) -> io::Result<()> {
        self.file.finish()?;
        self.index.stamp = folder.stamp(&self.id.file());
        cache::write(folder, &self.id.index_file(), &self.index);
        Ok(())
    }
}
