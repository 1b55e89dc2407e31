//! Importing one source: a file becomes a collection, and a single pasted game stands alone.

use super::Source;
use crate::{
    catalogue::{Catalogue, NewCollection, Place, Summary, Survey},
    saved::{Date, KeptGame, StoredGame},
    store::{CollectionId, GameId, Handle, fingerprint},
    worker::Replies,
};
use checkers_rules::pdn::{Entry, Fault, Reader, Record};
use std::{
    collections::{HashMap, HashSet},
    io::{self, ErrorKind},
};

/// What an import has done, over all of its sources.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportReport {
    pub added: usize,
    /// Games that were there already.
    pub skipped: usize,
    /// Records of which nothing could be used.
    pub refused: usize,
    /// Records that were refused or not read in full.
    pub fault_count: usize,
    /// The first few faults, each with whether the rest of its record was kept.
    pub faults: Vec<(Fault, bool)>,
    /// Why a file could not be read.
    pub unreadable: Option<ErrorKind>,
    /// Why games could not be stored, and how many.
    pub unstored: Option<(ErrorKind, usize)>,
    /// Whether it was stopped before the end.
    pub stopped: bool,
    /// The game last added or skipped.
    pub(crate) last: Option<GameId>,
}

impl ImportReport {
    const FAULTS_LISTED: usize = 50;

    /// Whether every game of every source is now stored, whole.
    pub fn is_complete(&self) -> bool {
        self.fault_count == 0 && self.unreadable.is_none() && self.unstored.is_none() && !self.stopped
    }

    fn note_fault(&mut self, entry: &Entry) {
        let Some(fault) = entry.fault() else { return };
        self.fault_count += 1;
        self.refused += usize::from(entry.record().is_none());
        if self.faults.len() < ImportReport::FAULTS_LISTED {
            self.faults.push((fault.clone(), entry.record().is_some()));
        }
    }
}

/// What was understood of a text that needed guessing, to be shown before any of it is stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    /// The first few.
    pub games: Vec<Summary>,
    /// What importing it would report, counting every game as new.
    pub report: ImportReport,
}

impl Preview {
    const GAMES_SHOWN: usize = 10;

    fn of(bytes: &[u8]) -> Option<Preview> {
        let (mut preview, mut guessed) = (Preview::default(), false);
        for entry in Reader::new(bytes) {
            guessed |= entry.needed_guessing();
            preview.report.note_fault(&entry);
            if let Some(record) = entry.record() {
                preview.report.added += 1;
                if preview.games.len() < Preview::GAMES_SHOWN {
                    preview.games.push(Summary::of(record, &record.game(), 0));
                }
            }
        }
        (guessed && preview.report.added > 0).then_some(preview)
    }
}

pub(crate) enum ImportNews {
    /// How much of the source has been read, from 0 to 1, and the report so far.
    Progress(f32, ImportReport),
    Preview(Preview),
    Done(ImportReport),
}

pub(crate) struct ImportJob {
    pub source: Source,
    /// Whether the player has seen its preview.
    pub confirmed: bool,
    pub survey: Survey,
    pub collection: CollectionId,
    pub date: Date,
    /// The report on the sources before this one.
    pub report: ImportReport,
}

impl ImportJob {
    pub fn run(mut self, news: &Replies<ImportNews>) {
        match self.source.read() {
            Ok(bytes) => {
                if self.source.is_text()
                    && !self.confirmed
                    && let Some(preview) = Preview::of(&bytes)
                {
                    return news.send(ImportNews::Preview(preview));
                }
                self.import(&bytes, news);
            }
            // It was asked for twice, and has been imported meanwhile.
            Err(error) if error.kind() == ErrorKind::NotFound && matches!(self.source, Source::Inbox(_)) => {}
            Err(error) => self.report.unreadable = Some(error.kind()),
        }
        news.send(ImportNews::Done(self.report));
    }

    fn import(&mut self, bytes: &[u8], news: &Replies<ImportNews>) {
        let folder = self.survey.folder.clone();
        let lock = folder.lock_imports();
        let catalogue = self.survey.run(&lock);
        let mut intake = Intake {
            known: catalogue.by_fingerprint(),
            catalogue: &catalogue,
            seen: HashSet::new(),
            alone: self.source.is_text()
                && Reader::new(bytes).filter(|entry| entry.record().is_some()).take(2).count() == 1,
            collection: None,
            fault: None,
        };
        let (mut reader, mut told, added_before) = (Reader::new(bytes), 0.0, self.report.added);
        while let Some(entry) = reader.next() {
            if news.stop.is_stopped() {
                self.report.stopped = true;
                break;
            }
            self.report.note_fault(&entry);
            if let Some(record) = entry.record() {
                self.take(record, &mut intake);
            }
            if reader.progress() >= told + 0.01 {
                told = reader.progress();
                news.send(ImportNews::Progress(told, self.report.clone()));
            }
        }
        let stored = match (intake.fault, intake.collection) {
            (Some(fault), _) => Err(fault),
            (None, Some(collection)) => collection.finish(&folder),
            (None, None) => Ok(()),
        };
        match stored {
            Ok(()) if !self.report.stopped => self.source.discard(),
            Ok(()) => {}
            Err(error) => {
                let before = self.report.unstored.map_or(0, |(_, count)| count);
                self.report.unstored = Some((error.kind(), before + intake.seen.len()));
                self.report.added = added_before;
            }
        }
    }

    /// Stores a record unless it is known. Once storing has failed the rest are only counted.
    fn take(&mut self, record: &Record, intake: &mut Intake) {
        let text = record.to_string();
        let print = fingerprint(&text);
        if let Some(&place) = intake.known.get(&print) {
            self.report.skipped += 1;
            self.report.last = Some(intake.catalogue.id(place));
        } else if !intake.seen.insert(print) {
            self.report.skipped += 1;
        } else if intake.fault.is_none() {
            match self.store(record, &text, intake) {
                Ok(id) => (self.report.added, self.report.last) = (self.report.added + 1, Some(id)),
                Err(error) => (intake.fault, intake.collection) = (Some(error), None),
            }
        }
    }

    fn store(&self, record: &Record, text: &str, intake: &mut Intake) -> io::Result<GameId> {
        let folder = &self.survey.folder;
        if intake.alone {
            let handle = Handle::new(GameId::fresh(self.date));
            handle.save(&StoredGame::Imported(KeptGame { date: self.date, tree: record.clone().into() }), folder)?;
            return Ok(handle.id());
        }
        let collection = match &mut intake.collection {
            Some(collection) => collection,
            none => none.insert(NewCollection::create(folder, &self.collection)?),
        };
        Ok(GameId::Member(self.collection.clone(), collection.add(record, text)?))
    }
}

/// Where the games of one source are going.
struct Intake<'a> {
    catalogue: &'a Catalogue,
    known: HashMap<u64, Place>,
    /// The fingerprints of the source's new games.
    seen: HashSet<u64>,
    /// Whether it is a single pasted game, which needs no collection.
    alone: bool,
    collection: Option<NewCollection>,
    fault: Option<io::Error>,
}
