//! Imports and exports in progress. They go on whichever screen is in view.

use super::Context;
use crate::{
    Effect, Notice,
    store::CollectionId,
    transfer::{ExportNews, ExportReport, ImportJob, ImportNews, ImportReport, Preview, Selection, Source},
    worker::Task,
};
use std::collections::VecDeque;

/// How the import stands, for the screen to show.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Import {
    #[default]
    None,
    /// With how much of the present source has been read, from 0 to 1.
    Running(f32, ImportReport),
    /// The player has to say whether this is what the text meant.
    Previewing(Preview),
    Done(ImportReport),
}

/// How the export stands, for the screen to show.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Exporting {
    #[default]
    None,
    /// From 0 to 1.
    Running(f32),
    /// It is on its way to a file, but without some games.
    Incomplete(ExportReport),
}

#[derive(Default)]
pub(super) struct Transfers {
    import: Import,
    /// The source being read or previewed is the first.
    sources: VecDeque<Source>,
    /// The report on the sources before it.
    report: ImportReport,
    reading: Option<(Task<ImportNews>, CollectionId)>,
    export: Exporting,
    exporting: Option<Task<ExportNews>>,
}

impl Context {
    pub fn import(&self) -> &Import {
        &self.transfers.import
    }

    pub fn export(&self) -> &Exporting {
        &self.transfers.export
    }

    /// Imports sources, after any that are waiting.
    pub fn start_import(&mut self, sources: Vec<Source>) {
        let was_idle = self.transfers.sources.is_empty();
        for source in sources {
            if !self.transfers.sources.contains(&source) {
                self.transfers.sources.push_back(source);
            }
        }
        if was_idle {
            self.transfers.report = ImportReport::default();
            self.read_source(false);
        }
    }

    fn read_source(&mut self, confirmed: bool) {
        let report = self.transfers.report.clone();
        let Some(source) = self.transfers.sources.front().cloned() else {
            self.transfers.import = if report == ImportReport::default() { Import::None } else { Import::Done(report) };
            return;
        };
        let (date, collection) = (self.date(), CollectionId::fresh(self.date()));
        // The name is saved first, so that a collection is never left without it.
        self.name_collection(&collection, &source.name());
        self.transfers.import = Import::Running(0.0, report.clone());
        let job = ImportJob { source, confirmed, survey: self.survey(), collection: collection.clone(), date, report };
        self.transfers.reading = Some((self.worker.spawn(move |news| job.run(news)), collection));
    }

    /// Stores the text whose preview is showing.
    pub fn confirm_import(&mut self) {
        if let Import::Previewing(_) = self.transfers.import {
            self.read_source(true);
        }
    }

    /// Stops an import, keeping the games read so far; or declines a preview; or closes a report.
    pub fn close_import(&mut self) {
        if let Some((task, _)) = &self.transfers.reading {
            task.stop();
        } else if let Import::Previewing(_) = self.transfers.import {
            self.discard_source();
            self.read_source(false);
        } else {
            self.transfers.import = Import::None;
        }
    }

    /// Drops the first source, which the player has turned down.
    fn discard_source(&mut self) {
        if let Some(source) = self.transfers.sources.pop_front() {
            self.worker.detach(move || source.discard());
        }
    }

    pub(super) fn hear_import(&mut self) {
        while let Some((task, _)) = &self.transfers.reading {
            match task.poll() {
                Some(ImportNews::Progress(read, report)) => self.transfers.import = Import::Running(read, report),
                Some(ImportNews::Preview(preview)) => {
                    self.end_reading(false);
                    self.transfers.import = Import::Previewing(preview);
                }
                Some(ImportNews::Done(report)) => self.finish_source(report),
                None if task.has_failed() => {
                    self.finish_source(ImportReport { stopped: true, ..self.transfers.report.clone() })
                }
                None => return,
            }
        }
    }

    fn end_reading(&mut self, added_games: bool) {
        if let Some((_, collection)) = self.transfers.reading.take()
            && !added_games
        {
            self.name_collection(&collection, "");
        }
    }

    fn finish_source(&mut self, report: ImportReport) {
        let was_cancelled = self.transfers.reading.as_ref().is_some_and(|(task, _)| task.is_stopped());
        let before = &self.transfers.report;
        let was_read =
            report.added + report.skipped > before.added + before.skipped && report.unstored == before.unstored;
        self.end_reading(report.added > before.added);
        self.note_change();
        self.transfers.report = report;
        if was_cancelled && was_read {
            self.discard_source();
        } else {
            self.transfers.sources.pop_front();
        }
        if was_cancelled {
            // Those that were never read stay in the inbox, for the next time.
            self.transfers.report.stopped |= !self.transfers.sources.is_empty();
            self.transfers.sources.clear();
        }
        self.read_source(false);
    }

    /// Ends an import because the app is quitting. What has been read is kept, and so is the source.
    pub(super) fn interrupt_import(&mut self) {
        self.hear_import();
        // Until it has begun it may be waiting for another copy of the app, and there is nothing to keep.
        let has_begun = matches!(self.transfers.import, Import::Running(read, _) if read > 0.0);
        if let Some((task, _)) = self.transfers.reading.take().filter(|_| has_begun) {
            task.finish();
        }
    }

    pub(crate) fn start_export(&mut self, selection: Selection) {
        let survey = self.survey();
        self.transfers.export = Exporting::Running(0.0);
        self.transfers.exporting = Some(self.worker.spawn(move |news| selection.export(survey, news)));
    }

    /// Stops an export, or closes its report.
    pub fn close_export(&mut self) {
        self.transfers.export = Exporting::None;
        if self.transfers.exporting.take().is_some() {
            self.notify(Notice::ExportCancelled);
        }
    }

    pub(super) fn hear_export(&mut self) {
        while let Some(task) = &self.transfers.exporting {
            match task.poll() {
                Some(ExportNews::Progress(done)) => self.transfers.export = Exporting::Running(done),
                Some(ExportNews::Done(export)) => {
                    let is_whole = export.report.left_out.is_empty();
                    self.transfers.export =
                        if is_whole { Exporting::None } else { Exporting::Incomplete(export.report.clone()) };
                    self.transfers.exporting = None;
                    self.effects.push(Effect::SaveFile(export));
                }
                None if task.has_failed() => self.close_export(),
                None => return,
            }
        }
    }
}
