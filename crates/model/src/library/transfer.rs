//! Importing and exporting PDN, off the UI thread.

use super::summary::{Shelf, Summary, fingerprint};
use crate::{
    saved::SavedGame,
    store::{Folder, GameId, OpenGame},
};
use checkers_engine::Stop;
use checkers_rules::pdn::{self, Fault, Reader, Record};
use chrono::{Local, TimeDelta};
use std::{
    collections::{HashMap, hash_map::Entry},
    fs::{self, File},
    io::{self, Read},
    path::PathBuf,
};

pub enum Source {
    Text(String),
    File(PathBuf),
    /// A copy that another app handed over, to be deleted once it is read.
    Inbox(PathBuf),
}

impl Source {
    fn read(&self) -> io::Result<Vec<u8>> {
        match self {
            Source::Text(text) => Ok(text.clone().into()),
            Source::File(path) | Source::Inbox(path) => {
                let mut bytes = Vec::new();
                File::open(path)?.take(pdn::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
            }
        }
    }
}

/// How an import stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    /// From 0 to 1.
    pub progress: f32,
    pub added: usize,
    /// Games that were there already.
    pub skipped: usize,
    pub fault_count: usize,
    /// The first few faults, each with whether the moves before it were kept.
    pub faults: Vec<(Fault, bool)>,
    /// Why a file could not be read.
    pub unreadable: Option<io::ErrorKind>,
    pub(super) last: Option<GameId>,
}

impl Import {
    const FAULTS_LISTED: usize = 50;

    /// Stores each new game of the sources, and gives what is then on the shelf.
    pub(super) fn run(sources: &[Source], folder: &Folder, stop: &Stop, tell: &dyn Fn(&Import)) -> (Import, Shelf) {
        let (mut import, mut shelf, now) = (Import::default(), Shelf::scan(folder), Local::now().fixed_offset());
        let prints = shelf.games.iter().flat_map(|game| game.fingerprints.map(|print| (print, game.id.clone())));
        let mut known: HashMap<u64, GameId> = prints.collect();
        'sources: for source in sources {
            let bytes = source.read().inspect_err(|error| import.unreadable = Some(error.kind()));
            let mut reader = bytes.map(|bytes| Reader::new(&bytes)).ok();
            while let Some(entry) = reader.as_mut().and_then(Reader::next).filter(|_| !stop.is_stopped()) {
                if let Some(fault) = entry.fault() {
                    import.fault_count += 1;
                    let listed = import.faults.len() < Import::FAULTS_LISTED;
                    import.faults.extend(listed.then(|| (fault.clone(), entry.record().is_some())));
                }
                if let Some(record) = entry.record() {
                    // The list is newest first, and should show a file's games in the file's order.
                    let saved = SavedGame {
                        date: now - TimeDelta::microseconds(import.added as i64),
                        ..SavedGame::import(record)
                    };
                    if let Err(error) = import.add(&saved, record, folder, &mut known, &mut shelf) {
                        shelf.troubles.push(error.into());
                        break 'sources;
                    }
                }
                let progress = reader.as_ref().map_or(1.0, Reader::progress);
                if progress >= import.progress + 0.01 {
                    import.progress = progress;
                    tell(&import);
                }
            }
            if let Source::Inbox(path) = source {
                // If it stays, its games are only skipped next time.
                let _ = fs::remove_file(path);
            }
        }
        shelf.write_cache(folder);
        (import, shelf)
    }

    fn add(
        &mut self,
        saved: &SavedGame,
        record: &Record,
        folder: &Folder,
        known: &mut HashMap<u64, GameId>,
        shelf: &mut Shelf,
    ) -> io::Result<()> {
        let id = match known.entry(fingerprint(saved.pdn.as_deref().unwrap_or_default())) {
            Entry::Occupied(known) => {
                self.skipped += 1;
                known.into_mut()
            }
            Entry::Vacant(new) => {
                let id = GameId::fresh();
                folder.write_unsynced(&id.file(), &Folder::encode(saved)?)?;
                shelf.games.push(Summary::of(id.clone(), saved, record, &fs::metadata(folder.path(&id.file())?)?));
                self.added += 1;
                new.insert(id)
            }
        };
        self.last = Some(id.clone());
        Ok(())
    }
}

/// Every game as one PDN text.
pub(super) fn export(folder: &Folder) -> String {
    let listed = Shelf::scan(folder).listed();
    let games = listed.iter().filter_map(|game| OpenGame::load(folder, &game.id).ok().flatten());
    games.map(|game| game.saved.record().to_string()).collect::<Vec<_>>().join("\n")
}
