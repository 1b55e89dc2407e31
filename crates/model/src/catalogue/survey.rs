//! Making the catalogue, off the drawing thread: from the disk where that has changed, and from what is not saved yet.

use super::{Catalogue, Collection, Index, OwnGame, Shelves, migration, own};
use crate::{
    saved::StoredGame,
    store::{CollectionId, Folder, GameId, Handle, ImportLock, Stamp, StoreError},
};
use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    io::ErrorKind,
    sync::Arc,
};

/// What was on disk.
#[derive(Debug, Default)]
pub(super) struct Scan {
    /// Of the two folders of games. While they stand, nothing has been added, replaced or removed.
    stamps: [Option<Stamp>; 2],
    own: Vec<Arc<OwnGame>>,
    indexes: Vec<(CollectionId, Arc<Index>)>,
    /// Why some files that are still there could not be read.
    troubles: Vec<StoreError>,
    pub migration_fault: Option<ErrorKind>,
}

impl Scan {
    fn stamps(folder: &Folder) -> [Option<Stamp>; 2] {
        [GameId::FOLDER, CollectionId::FOLDER].map(|name| folder.stamp(name))
    }

    fn is_still_true(&self, folder: &Folder) -> bool {
        let may_be_mended = self.troubles.iter().any(|trouble| matches!(trouble, StoreError::Unreadable { .. }));
        self.stamps == Scan::stamps(folder) && !may_be_mended && self.migration_fault.is_none()
    }

    fn of(folder: &Folder, earlier: Option<&Scan>) -> Scan {
        let mut scan = Scan { stamps: Scan::stamps(folder), ..Scan::default() };
        scan.own = own::scan(folder, earlier.map(|earlier| &earlier.own[..]), &mut scan.troubles);
        match folder.list(CollectionId::FOLDER, ".pdn") {
            Ok(names) => {
                let ids = names.into_iter().filter_map(|name| CollectionId::try_from(name).ok());
                ids.for_each(|id| scan.add_collection(id, folder, earlier));
            }
            Err(trouble) => scan.troubles.push(trouble),
        }
        scan.indexes.sort_by(|a, b| b.0.cmp(&a.0));
        scan
    }

    fn add_collection(&mut self, id: CollectionId, folder: &Folder, earlier: Option<&Scan>) {
        let known = earlier.and_then(|earlier| earlier.indexes.iter().find(|(known, _)| *known == id));
        let index = match known {
            Some((_, index)) if index.is_true_of(folder, &id) => Ok(index.clone()),
            _ => Index::load(folder, &id).map(Arc::new),
        };
        match index {
            Ok(index) => {
                let name = |number: &usize| format!("{}, game {},", id.file(), number + 1);
                let damaged = index.damaged.iter().map(name);
                self.troubles.extend(damaged.map(|name| StoreError::unreadable(&name, ErrorKind::InvalidData)));
                self.indexes.push((id, index));
            }
            Err(trouble) => self.troubles.push(trouble),
        }
    }

    fn migrated(self, folder: &Folder) -> Scan {
        match migration::run(folder, &self.own, &self.indexes) {
            Ok(false) => self,
            Ok(true) => Scan::of(folder, Some(&self)),
            Err(error) => Scan { migration_fault: Some(error.kind()), ..Scan::of(folder, Some(&self)) },
        }
    }
}

/// All that it takes to make the catalogue.
pub(crate) struct Survey {
    pub folder: Folder,
    pub earlier: Option<Arc<Catalogue>>,
    /// Whether this copy of the app has written a game since. A folder's time is too coarse to show that for sure.
    pub has_written: bool,
    pub unsaved: Vec<(Handle, StoredGame)>,
    pub shelves: Shelves,
}

impl Survey {
    /// The lock keeps out imports and migrations, so that every game is seen exactly once.
    pub fn run(&self, _lock: &ImportLock) -> Catalogue {
        let scan = match self.earlier.as_ref().map(|earlier| &earlier.scan) {
            Some(scan) if !self.has_written && scan.is_still_true(&self.folder) => scan.clone(),
            earlier => Arc::new(Scan::of(&self.folder, earlier.map(Arc::as_ref)).migrated(&self.folder)),
        };
        let mut own: HashMap<GameId, Arc<OwnGame>> =
            scan.own.iter().map(|game| (game.id.clone(), game.clone())).collect();
        for (handle, game) in &self.unsaved {
            own.insert(handle.id(), Arc::new(OwnGame::of(handle.id(), game)));
        }
        own.retain(|id, game| !game.blank && !self.shelves.has_deleted_game(id));

        let unmoved: HashSet<u64> = own.values().filter_map(|game| game.old_import).collect();
        let kept = scan.indexes.iter().filter(|(id, _)| !self.shelves.has_deleted_collection(id));
        let mut collections: Vec<Collection> = kept.map(|(id, index)| self.collection(id, index, &unmoved)).collect();
        let mut loose = Vec::new();
        for game in own.into_values() {
            let home = collections.iter_mut().find(|collection| Some(&collection.id) == game.id.collection());
            match (home, &game.id) {
                (Some(home), &GameId::Member(_, number)) if home.lists(number) => {
                    drop(home.changed.insert(number, game))
                }
                // A changed game outlives its collection, as after a restore from a backup.
                _ => loose.push(game),
            }
        }
        loose.sort_by_key(|game| Reverse((game.date, game.id.clone())));
        let troubles = [self.folder.damaged_games(), scan.troubles.clone()].concat();
        Catalogue { own: loose, collections, troubles, scan }
    }

    fn collection(&self, id: &CollectionId, index: &Arc<Index>, unmoved: &HashSet<u64>) -> Collection {
        let mut hidden = self.shelves.deleted_members(id);
        hidden.extend(&index.damaged);
        if !unmoved.is_empty() {
            // A migration was cut short, so these are listed from their old files, which may have lines tried in them.
            hidden
                .extend((0..index.games.len()).filter(|&number| unmoved.contains(&index.games[number].1.fingerprint)));
        }
        hidden.retain(|&number| number < index.games.len());
        Collection {
            id: id.clone(),
            name: self.shelves.names.get(id).cloned().unwrap_or_default(),
            index: index.clone(),
            hidden,
            changed: HashMap::new(),
        }
    }
}
