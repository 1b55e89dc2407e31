//! `--import` and `--export`: what the Games tab does, with no display.

use checkers_model::{
    Effect, Host, Import, Model, Route, Tab, Trouble,
    library::Library,
    store::{Folder, WholeFile},
    transfer::{ImportReport, Source},
};
use std::{
    io::{self, Write},
    path::Path,
    thread,
    time::Duration,
};

/// Each cause that kept a job from being done in full.
pub type Failures = Vec<String>;

pub fn import(folder: Folder, file: &Path) -> Failures {
    let mut model = Model::open(Host::new(folder));
    model.cx.start_import(vec![Source::File(file.into())]);
    finish(&mut model);
    let Import::Done(report) = model.cx.import().clone() else {
        return vec!["the import ended without a report".into()];
    };
    let ImportReport { added, skipped, refused, fault_count, .. } = report;
    print(&format!("{added} added, {skipped} skipped as already here, {refused} refused"));

    let mut failures = Failures::new();
    failures.extend(report.unreadable.map(|cause| format!("cannot read {}: {cause}", file.display())));
    failures.extend(report.unstored.map(|(cause, games)| format!("cannot store {games} games: {cause}")));
    for (fault, kept) in &report.faults {
        failures.push(format!("{fault} ({})", if *kept { "kept in part" } else { "refused" }));
    }
    if fault_count > report.faults.len() {
        failures.push(format!("{} more records have faults", fault_count - report.faults.len()));
    }
    if report.stopped {
        failures.push("the import ended early".into());
    }
    if model.cx.is_unsaved() && added > 0 {
        failures.push("the collection's name could not be saved".into());
    }
    warn_of_troubles(&mut model);
    failures
}

pub fn export(folder: Folder, file: &Path) -> Failures {
    let mut model = Model::open(Host::new(folder));
    model.go(Route::Tab(Tab::Games));
    model.with(Library::export);
    finish(&mut model);
    let Some(Effect::SaveFile(export)) = model.cx.effects.pop() else {
        return vec!["the export ended early".into()];
    };
    if let Err(error) = WholeFile::replace(file, export.text.as_bytes()) {
        return vec![format!("cannot write {}: {}", file.display(), error.kind())];
    }
    print(&format!("{} exported", export.report.games));
    export.report.left_out.iter().map(|cause| format!("left out: {cause}")).collect()
}

fn finish(model: &mut Model) {
    loop {
        let was_busy = model.is_busy();
        model.update(Duration::ZERO);
        if !was_busy && !model.is_busy() {
            return;
        }
        thread::sleep(Duration::from_millis(2));
    }
}

/// Tells of faults that were met on the way, and that did not stop the job.
fn warn_of_troubles(model: &mut Model) {
    while let Some(trouble) = model.cx.troubles.dismiss() {
        if let Trouble::Store { first, .. } = trouble {
            complain(&format!("warning: {first}"));
        }
    }
}

/// The work is done whether or not anyone is still reading.
fn print(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

pub fn complain(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
