//! What the player has done to the catalogue, as stored in `library.json`: names given, and games deleted.
//!
//! Deleting only notes it here, so that it can be taken back at once, whatever its size. The files go afterwards.

use crate::store::{CollectionId, GameId};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Shelves {
    pub names: BTreeMap<CollectionId, String>,
    /// A collection's file never changes, so these stay for as long as it does.
    deleted_members: BTreeMap<CollectionId, BTreeSet<usize>>,
    /// These stay until their files are gone.
    deleted_games: BTreeSet<GameId>,
    deleted_collections: BTreeSet<CollectionId>,
}

/// What is deleted in one go.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Deletion {
    /// The games that have files of their own.
    pub games: Vec<GameId>,
    pub members: Vec<(CollectionId, usize)>,
    pub collections: Vec<CollectionId>,
}

impl Deletion {
    pub fn files(&self) -> Vec<String> {
        let collections = self.collections.iter().flat_map(|id| [id.index_file(), id.file()]);
        self.games.iter().map(GameId::file).chain(collections).collect()
    }
}

impl Shelves {
    pub const FILE: &str = "library.json";

    pub fn has_deleted_game(&self, id: &GameId) -> bool {
        self.deleted_games.contains(id)
    }

    pub fn has_deleted_collection(&self, id: &CollectionId) -> bool {
        self.deleted_collections.contains(id)
    }

    pub fn deleted_members(&self, id: &CollectionId) -> BTreeSet<usize> {
        self.deleted_members.get(id).cloned().unwrap_or_default()
    }

    /// What is deleted but still has its files.
    pub fn unfinished_deletion(&self) -> Deletion {
        Deletion {
            games: self.deleted_games.iter().cloned().collect(),
            members: Vec::new(),
            collections: self.deleted_collections.iter().cloned().collect(),
        }
    }

    pub fn delete(&mut self, deletion: &Deletion) {
        self.deleted_games.extend(deletion.games.iter().cloned());
        self.deleted_collections.extend(deletion.collections.iter().cloned());
        for (collection, number) in &deletion.members {
            self.deleted_members.entry(collection.clone()).or_default().insert(*number);
        }
    }

    pub fn restore(&mut self, deletion: &Deletion) {
        self.unmark(deletion);
        for (collection, number) in &deletion.members {
            if let Some(numbers) = self.deleted_members.get_mut(collection) {
                numbers.remove(number);
            }
        }
    }

    /// Drops all mention of what no longer has a file.
    pub fn forget(&mut self, deletion: &Deletion) {
        self.unmark(deletion);
        for collection in &deletion.collections {
            self.names.remove(collection);
            self.deleted_members.remove(collection);
        }
    }

    fn unmark(&mut self, deletion: &Deletion) {
        for game in &deletion.games {
            self.deleted_games.remove(game);
        }
        for collection in &deletion.collections {
            self.deleted_collections.remove(collection);
        }
    }
}
