//! Keeping the catalogue fresh for whichever screen wants it, and renaming and deleting what is in it.

use super::{Context, CurrentGame};
use crate::{
    Notice,
    catalogue::{Catalogue, Deletion, Shelves, Survey},
    saved::PlayedGame,
    store::{CollectionId, Order},
    worker::Task,
};
use checkers_rules::Position;
use std::sync::Arc;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Freshness {
    Fresh,
    /// Another copy of the app may have changed the folder.
    Doubtful,
    #[default]
    Stale,
}

#[derive(Default)]
pub(super) struct CatalogueKeeper {
    latest: Option<Arc<Catalogue>>,
    freshness: Freshness,
    survey: Option<Task<Catalogue>>,
    /// The last deletion, while it can be taken back.
    deletion: Option<Arc<Deletion>>,
    /// Deletions whose files the disk's thread is removing. Their marks stay until it has, or the games would show.
    removed: Vec<Arc<Deletion>>,
}

impl Context {
    /// The catalogue, once a screen has [wanted](Context::want_catalogue) it and it has been read. It is the same
    /// allocation until it is made again.
    pub fn catalogue(&self) -> Option<&Arc<Catalogue>> {
        self.keeper.latest.as_ref()
    }

    /// Whether the catalogue shows every change so far.
    pub fn catalogue_is_fresh(&self) -> bool {
        self.keeper.freshness == Freshness::Fresh && self.keeper.survey.is_none()
    }

    /// Has the catalogue brought up to date, if it is not. A screen that shows it calls this in each update.
    pub fn want_catalogue(&mut self) {
        if self.keeper.freshness != Freshness::Fresh && self.keeper.survey.is_none() {
            let survey = self.survey();
            self.keeper.freshness = Freshness::Fresh;
            self.keeper.survey =
                Some(self.worker.spawn(move |reply| reply.send(survey.run(&survey.folder.lock_imports()))));
        }
    }

    pub(super) fn survey(&self) -> Survey {
        Survey {
            folder: self.folder.clone(),
            earlier: self.keeper.latest.clone(),
            has_written: self.keeper.freshness == Freshness::Stale || self.keeper.survey.is_some(),
            unsaved: self.unsaved_games(),
            shelves: self.shelves.clone(),
        }
    }

    pub(super) fn hear_survey(&mut self) {
        let Some(survey) = &self.keeper.survey else { return };
        if let Some(catalogue) = survey.poll() {
            for trouble in catalogue.troubles().iter().cloned().chain(catalogue.migration_trouble()) {
                self.troubles.tell(trouble);
            }
            (self.keeper.latest, self.keeper.survey) = (Some(Arc::new(catalogue)), None);
        } else if survey.has_failed() {
            self.keeper.survey = None;
            self.note_change();
        }
    }

    /// Notes that a stored game has changed.
    pub(super) fn note_change(&mut self) {
        self.keeper.freshness = Freshness::Stale;
    }

    /// Has the next screen that wants the catalogue check it against the times of its folders.
    pub(super) fn doubt_catalogue(&mut self) {
        self.keeper.freshness = self.keeper.freshness.max(Freshness::Doubtful);
    }

    /// Takes in whatever other copies of the app have added, renamed or deleted.
    pub(crate) fn look_for_changes(&mut self) {
        self.writer.order(Order::Documents);
        self.doubt_catalogue();
    }

    pub(super) fn change_shelves(&mut self, change: impl Fn(&mut Shelves) + Send + 'static) {
        self.shelves.change(change);
        self.look_for_changes();
    }

    /// An empty name takes the name away.
    pub(crate) fn name_collection(&mut self, id: &CollectionId, name: &str) {
        let (id, name) = (id.clone(), name.split_whitespace().collect::<Vec<_>>().join(" "));
        self.change_shelves(move |shelves| {
            if name.is_empty() {
                shelves.names.remove(&id);
            } else {
                shelves.names.insert(id.clone(), name.clone());
            }
        });
    }

    /// Deletes games or a collection, in a way that can be taken back for as long as the notice shows.
    pub(crate) fn delete(&mut self, deletion: Deletion, notice: Notice) {
        self.finish_deletion();
        self.forget_replaced(&deletion.games);
        if deletion.games.contains(&self.current.handle.id()) {
            let PlayedGame { opponent, near, .. } = self.current.saved;
            self.put_on_play_screen(CurrentGame::new(PlayedGame::new(Position::START, opponent, near, self.date())));
        }
        let deletion = Arc::new(deletion);
        self.keeper.deletion = Some(deletion.clone());
        self.change_shelves(move |shelves| shelves.delete(&deletion));
        self.notify(notice);
    }

    pub(crate) fn undelete(&mut self) {
        if let Some(deletion) = self.keeper.deletion.take() {
            self.change_shelves(move |shelves| shelves.restore(&deletion));
        }
    }

    /// Removes the files of the last deletion, which can then no longer be taken back.
    pub(crate) fn finish_deletion(&mut self) {
        if let Some(deletion) = self.keeper.deletion.take() {
            self.remove_files(deletion);
        }
    }

    pub(super) fn remove_files(&mut self, deletion: Arc<Deletion>) {
        self.open_games.retain(|(handle, _)| !deletion.games.contains(&handle.id()));
        self.writer.order(Order::Remove(deletion.files()));
        self.keeper.removed.push(deletion);
    }

    /// Drops the marks of what has been removed from the disk.
    pub(super) fn forget_removed(&mut self) {
        for deletion in std::mem::take(&mut self.keeper.removed) {
            self.change_shelves(move |shelves| shelves.forget(&deletion));
            self.note_change();
        }
    }
}
