//! The faults that the player has yet to dismiss.

use crate::store::StoreError;
use std::{
    collections::{HashSet, VecDeque},
    mem::discriminant,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A fault of the stored data, and how many more of its kind came with it.
    Store { first: StoreError, more: usize },
    /// A job ended without its answer. The screen's work rests until this is dismissed.
    JobFailed,
}

#[derive(Default)]
pub struct Troubles {
    waiting: VecDeque<Trouble>,
    /// The faults already shown, so that one that lasts does not interrupt every move.
    told: HashSet<StoreError>,
}

impl Troubles {
    /// The one to show.
    pub fn first(&self) -> Option<&Trouble> {
        self.waiting.front()
    }

    pub fn dismiss(&mut self) -> Option<Trouble> {
        self.waiting.pop_front()
    }

    pub(crate) fn tell(&mut self, error: StoreError) {
        if !self.told.insert(error.clone()) {
            return;
        }
        for trouble in &mut self.waiting {
            if let Trouble::Store { first, more } = trouble
                && discriminant(first) == discriminant(&error)
            {
                *more += 1;
                return;
            }
        }
        self.waiting.push_back(Trouble::Store { first: error, more: 0 });
    }

    /// Withdraws the warning that saving fails, so that it is given afresh if that happens again.
    pub(super) fn all_is_saved(&mut self) {
        let is_unwritable = |error: &StoreError| matches!(error, StoreError::Unwritable(_));
        self.told.retain(|error| !is_unwritable(error));
        self.waiting.retain(|trouble| !matches!(trouble, Trouble::Store { first, .. } if is_unwritable(first)));
    }

    pub fn has_failed_job(&self) -> bool {
        self.waiting.contains(&Trouble::JobFailed)
    }

    pub(crate) fn tell_failed_job(&mut self) {
        self.forget_failed_job();
        self.waiting.push_front(Trouble::JobFailed);
    }

    pub(crate) fn forget_failed_job(&mut self) {
        self.waiting.retain(|trouble| *trouble != Trouble::JobFailed);
    }
}
