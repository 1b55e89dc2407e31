//! Exporting games as one PDN text.

use crate::{
    catalogue::{Catalogue, GameReader, Place, Scope, Survey},
    store::{GameId, StoreError},
    worker::Replies,
};
use std::{collections::HashSet, io::ErrorKind, sync::Arc};

pub(crate) enum Selection {
    Scope(Scope),
    Games(HashSet<GameId>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExportReport {
    pub games: usize,
    /// Why each game or file that is missing from it could not be read.
    pub left_out: Vec<StoreError>,
}

/// A finished export, for the device to save.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Export {
    /// A name for the file, without its ending. It may be empty.
    pub name: String,
    pub text: String,
    pub report: ExportReport,
}

pub(crate) enum ExportNews {
    /// From 0 to 1.
    Progress(f32),
    Done(Export),
}

impl Selection {
    /// Exports what is on disk now, and what is still waiting to be saved.
    pub fn export(&self, survey: Survey, news: &Replies<ExportNews>) {
        let catalogue = Arc::new(survey.run(&survey.folder.lock_imports()));
        let (places, mut export) = (self.places(&catalogue), Export::default());
        if let Selection::Scope(Scope::Collection(id)) = self {
            export.name = catalogue.collection(id).map(|collection| collection.name.clone()).unwrap_or_default();
        }
        export.report.left_out =
            catalogue.troubles().iter().filter(|trouble| self.is_hurt_by(trouble)).cloned().collect();
        if let Selection::Games(ids) = self {
            let found: HashSet<GameId> = places.iter().map(|&place| catalogue.id(place)).collect();
            let gone = ids.difference(&found).map(|id| StoreError::unreadable(&id.file(), ErrorKind::NotFound));
            export.report.left_out.extend(gone);
        }
        let mut reader = GameReader::new(survey.folder, catalogue, survey.unsaved);
        for (done, &place) in places.iter().enumerate() {
            if news.stop.is_stopped() {
                return;
            }
            if done % 1000 == 0 {
                news.send(ExportNews::Progress(done as f32 / places.len() as f32));
            }
            match reader.pdn(place) {
                Ok(pdn) => export.add(&pdn),
                Err(trouble) => export.report.left_out.push(trouble),
            }
        }
        news.send(ExportNews::Done(export));
    }

    fn places(&self, catalogue: &Catalogue) -> Vec<Place> {
        match self {
            Selection::Scope(scope) => catalogue.places(scope).collect(),
            Selection::Games(ids) => {
                catalogue.places(&Scope::All).filter(|&place| ids.contains(&catalogue.id(place))).collect()
            }
        }
    }

    /// Whether a file that cannot be listed would have been part of it.
    fn is_hurt_by(&self, trouble: &StoreError) -> bool {
        match self {
            Selection::Scope(Scope::Collection(id)) => {
                trouble.file().is_some_and(|file| file.contains(&String::from(id.clone())))
            }
            Selection::Scope(_) => true,
            Selection::Games(_) => false,
        }
    }
}

impl Export {
    fn add(&mut self, pdn: &str) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text.push_str(pdn);
        self.report.games += 1;
    }
}
