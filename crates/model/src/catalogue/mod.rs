//! The catalogue: a summary of every stored game. It never changes once it is made, so any thread may read it.

mod cache;
mod explorer;
mod index;
pub(crate) mod migration;
mod own;
mod query;
mod reader;
mod shelves;
mod summary;
mod survey;

pub use explorer::{Continuation, Exploration};
pub use own::{Origin, OwnGame, Terms};
pub use query::{ByOpponent, ByResult, Order, Query, Scope};
pub use summary::Summary;

pub(crate) use index::{Index, NewCollection};
pub(crate) use reader::GameReader;
pub(crate) use shelves::{Deletion, Shelves};
pub(crate) use survey::Survey;

use crate::store::{CollectionId, GameId, StoreError};
use checkers_coach::problems::Problem;
use checkers_rules::Side;
use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};
use survey::Scan;

#[derive(Debug, Default)]
pub struct Catalogue {
    /// The games that are in no collection, newest first.
    own: Vec<Arc<OwnGame>>,
    /// Newest first.
    collections: Vec<Collection>,
    troubles: Vec<StoreError>,
    scan: Arc<Scan>,
}

/// The games of one imported file.
#[derive(Debug)]
pub struct Collection {
    pub id: CollectionId,
    /// It is empty until someone gives it one.
    pub name: String,
    index: Arc<Index>,
    /// The numbers of the games that are deleted or damaged.
    hidden: BTreeSet<usize>,
    /// The games that have been changed since the import, and so have files of their own.
    changed: HashMap<usize, Arc<OwnGame>>,
}

impl Collection {
    pub fn count(&self) -> usize {
        self.index.games.len() - self.hidden.len()
    }

    pub(crate) fn deletion(&self) -> Deletion {
        let games = self.changed.values().map(|game| game.id.clone()).collect();
        Deletion { games, members: Vec::new(), collections: vec![self.id.clone()] }
    }

    fn lists(&self, number: usize) -> bool {
        number < self.index.games.len() && !self.hidden.contains(&number)
    }
}

/// Where a game is in one catalogue. It means nothing to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Own(u32),
    Member { collection: u32, number: u32 },
}

/// A game as the catalogue lists it.
#[derive(Clone, Copy, Debug)]
pub struct Listing<'a> {
    pub origin: Origin,
    pub summary: &'a Summary,
    pub collection: Option<&'a Collection>,
}

impl Listing<'_> {
    /// Whether it is a collection's position to solve, whose result must not be given away.
    pub fn is_problem(&self) -> bool {
        self.collection.is_some() && Problem::can_start_from(self.summary.start())
    }

    /// Whether the person won or lost. A game that was not played here is seen from Red's side.
    pub fn is_won(&self) -> Option<bool> {
        let person = if let Origin::Played(terms) = self.origin { terms.near } else { Side::Red };
        self.summary.standing.winner().map(|winner| winner == person)
    }
}

impl Catalogue {
    pub fn collections(&self) -> &[Collection] {
        &self.collections
    }

    pub fn collection(&self, id: &CollectionId) -> Option<&Collection> {
        self.collections.iter().find(|collection| collection.id == *id)
    }

    pub fn count(&self) -> usize {
        self.own.len() + self.collections.iter().map(Collection::count).sum::<usize>()
    }

    /// Why some games are missing from it.
    pub fn troubles(&self) -> &[StoreError] {
        &self.troubles
    }

    pub(crate) fn migration_trouble(&self) -> Option<StoreError> {
        self.scan.migration_fault.map(StoreError::NotMigrated)
    }

    /// The games that were played here, newest first.
    pub fn played(&self) -> impl Iterator<Item = (&OwnGame, Terms)> {
        self.own
            .iter()
            .filter_map(|game| if let Origin::Played(terms) = game.origin { Some((&**game, terms)) } else { None })
    }

    /// The games of a scope: those in no collection first, and each collection in the order of its file.
    pub fn places<'a>(&'a self, scope: &'a Scope) -> impl Iterator<Item = Place> + 'a {
        let own = if matches!(scope, Scope::Collection(_)) { 0 } else { self.own.len() as u32 };
        let collections = (0..).zip(&self.collections).filter(move |(_, collection)| match scope {
            Scope::All => true,
            Scope::Own => false,
            Scope::Collection(id) => collection.id == *id,
        });
        let members = collections.flat_map(|(place, collection)| {
            let numbers = (0..collection.index.games.len()).filter(|&number| collection.lists(number));
            numbers.map(move |number| Place::Member { collection: place, number: number as u32 })
        });
        (0..own).map(Place::Own).chain(members)
    }

    pub fn get(&self, place: Place) -> Listing<'_> {
        match place {
            Place::Own(place) => {
                let game = &self.own[place as usize];
                Listing { origin: game.origin, summary: &game.summary, collection: None }
            }
            Place::Member { collection, number } => {
                let (collection, number) = (&self.collections[collection as usize], number as usize);
                let summary =
                    collection.changed.get(&number).map_or(&collection.index.games[number].1, |game| &game.summary);
                Listing { origin: Origin::Imported, summary, collection: Some(collection) }
            }
        }
    }

    pub fn id(&self, place: Place) -> GameId {
        match place {
            Place::Own(place) => self.own[place as usize].id.clone(),
            Place::Member { collection, number } => {
                GameId::Member(self.collections[collection as usize].id.clone(), number as usize)
            }
        }
    }

    pub fn place(&self, id: &GameId) -> Option<Place> {
        if let Some(place) = self.own.iter().position(|game| game.id == *id) {
            return Some(Place::Own(place as u32));
        }
        let GameId::Member(collection, number) = id else { return None };
        let place = self.collections.iter().position(|known| known.id == *collection && known.lists(*number))?;
        Some(Place::Member { collection: place as u32, number: *number as u32 })
    }

    /// Whether a game is in a file of its own, and not only in a collection's.
    fn has_own_file(&self, place: Place) -> bool {
        match place {
            Place::Own(_) => true,
            Place::Member { collection, number } => {
                self.collections[collection as usize].changed.contains_key(&(number as usize))
            }
        }
    }

    /// Each game by the fingerprint of its PDN: as it would be exported, and as it was imported.
    pub(crate) fn by_fingerprint(&self) -> HashMap<u64, Place> {
        let mut places = HashMap::with_capacity(self.count());
        for place in self.places(&Scope::All) {
            let as_imported = match place {
                Place::Own(own) => self.own[own as usize].old_import,
                Place::Member { collection, number } => {
                    Some(self.collections[collection as usize].index.games[number as usize].1.fingerprint)
                }
            };
            places.insert(self.get(place).summary.fingerprint, place);
            places.extend(as_imported.map(|print| (print, place)));
        }
        places
    }

    pub(crate) fn deletion_of_games(&self, places: impl IntoIterator<Item = Place>) -> Deletion {
        let mut deletion = Deletion::default();
        for place in places {
            if self.has_own_file(place) {
                deletion.games.push(self.id(place));
            }
            if let Place::Member { collection, number } = place {
                deletion.members.push((self.collections[collection as usize].id.clone(), number as usize));
            }
        }
        deletion
    }
}
