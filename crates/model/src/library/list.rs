//! The rows that answer a query.

use crate::catalogue::{Catalogue, Collection, Place, Query, Scope};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// By its place among the catalogue's.
    Collection(u32),
    Game(Place),
}

/// The answer to a query.
pub struct List {
    pub catalogue: Arc<Catalogue>,
    pub query: Query,
    pub rows: Vec<Row>,
    /// Whether it is of a collection that has positions to solve.
    pub has_problems: bool,
}

impl List {
    pub(super) fn of(catalogue: Arc<Catalogue>, query: Query) -> List {
        let mut rows = Vec::new();
        // Until there is something to look for, a collection is one row.
        let folds_collections = query.scope == Scope::All && !query.narrows();
        let scope = if folds_collections { Scope::Own } else { query.scope.clone() };
        if folds_collections {
            rows.extend((0..catalogue.collections().len() as u32).map(Row::Collection));
        }
        rows.extend(Query { scope, ..query.clone() }.run(&catalogue).into_iter().map(Row::Game));
        let mut list = List { catalogue, query, rows, has_problems: false };
        list.has_problems = list.collection().is_some() && list.problems().next().is_some();
        list
    }

    /// The collection that the list is of, if it is of one.
    pub fn collection(&self) -> Option<&Collection> {
        if let Scope::Collection(id) = &self.query.scope { self.catalogue.collection(id) } else { None }
    }

    /// How many games there are to search among.
    pub fn total(&self) -> usize {
        self.collection().map_or_else(|| self.catalogue.count(), Collection::count)
    }

    pub fn games(&self) -> impl Iterator<Item = Place> {
        self.rows.iter().filter_map(|row| if let Row::Game(place) = row { Some(*place) } else { None })
    }

    pub(super) fn problems(&self) -> impl Iterator<Item = Place> {
        self.games().filter(|&place| self.catalogue.get(place).is_problem())
    }
}
