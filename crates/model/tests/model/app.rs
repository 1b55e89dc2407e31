//! The model on a device of the test's own: a folder, a disk that can fail, a calendar and a clock.

use checkers_model::{
    Context, Effect, Host, Import, Model, Route, Screen, Tab, Trouble,
    catalogue::Catalogue,
    library::{Library, List, Purpose},
    play::{NewGame, Play},
    saved::{Date, PlayedGame},
    store::Folder,
    transfer::{Export, ImportReport, Source},
};
use checkers_rules::Move;
use serde_json::Value;
use std::{
    cell::Cell,
    fs,
    io::ErrorKind,
    ops::{Deref, DerefMut, Range},
    path::{Path, PathBuf},
    rc::Rc,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};
use tempfile::TempDir;

pub const START: &str = "B:W21-32:B1-12";

/// Which changes to the disk fail, counted from 0.
#[derive(Default)]
struct Disk {
    changes: usize,
    failing: Range<usize>,
}

/// What outlives a run of the app.
#[derive(Clone)]
pub struct Device {
    home: Rc<TempDir>,
    disk: Arc<Mutex<Disk>>,
    pub date: Rc<Cell<Date>>,
}

impl Device {
    pub fn new() -> Device {
        let date = Rc::new(Cell::new("2026-12-24T10:00:00+01:00".parse().unwrap()));
        Device { home: tempfile::tempdir().unwrap().into(), disk: Arc::default(), date }
    }

    /// A device that holds a copy of a folder of `tests/fixtures`.
    pub fn with_fixture(name: &str) -> Device {
        fn copy(from: &Path, to: &Path) {
            fs::create_dir_all(to).unwrap();
            for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
                if entry.path().is_dir() {
                    copy(&entry.path(), &to.join(entry.file_name()));
                } else {
                    fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
                }
            }
        }
        let device = Device::new();
        copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name), &device.data(""));
        device
    }

    /// A path in the data folder.
    pub fn data(&self, name: &str) -> PathBuf {
        self.home.path().join("data").join(name)
    }

    /// Writes a file outside the data folder.
    pub fn document(&self, name: &str, text: &str) -> PathBuf {
        let path = self.home.path().join(name);
        fs::write(&path, text).unwrap();
        path
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.data(name).parent().unwrap()).unwrap();
        fs::write(self.data(name), text).unwrap();
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&fs::read(self.data(name)).unwrap()).unwrap()
    }

    /// The names in a subfolder of the data folder, in order.
    pub fn files(&self, subfolder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.data(subfolder)).into_iter().flatten();
        let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Makes this the game that the app reopens. `fields` are added to its file.
    pub fn leave_game(&self, fen: &str, moves: &str, opponent: &str, fields: &str) {
        let moves: Vec<&str> = moves.split_whitespace().collect();
        let game = format!(r#""start":"{fen}","moves":{moves:?},"opponent":"{opponent}","near":"red"{fields}"#);
        self.write(
            "games/left.json",
            &format!(r#"{{"version":2,"origin":"played","date":"2026-12-01T10:00:00Z",{game}}}"#),
        );
        self.write("current.json", r#"{"version":2,"game":"left"}"#);
    }

    /// Has the disk be full for these changes, counted from now.
    pub fn fail(&self, changes: Range<usize>) {
        *self.disk.lock().unwrap() = Disk { changes: 0, failing: changes };
    }

    pub fn fill_disk(&self) {
        self.fail(0..usize::MAX);
    }

    pub fn free_disk(&self) {
        self.fail(0..0);
    }

    /// Whether a change has been refused since the failures were last set.
    pub fn has_failed(&self) -> bool {
        let disk = self.disk.lock().unwrap();
        !disk.failing.is_empty() && disk.changes > disk.failing.start
    }

    pub fn launch(&self) -> App {
        let (disk, date) = (self.disk.clone(), self.date.clone());
        let folder = Folder::new(Some(self.data(""))).with_gate(move |_| {
            let mut disk = disk.lock().unwrap();
            disk.changes += 1;
            if disk.failing.contains(&(disk.changes - 1)) { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
        });
        let model = Model::open(Host { seed: 7, calendar: Box::new(move || date.get()), ..Host::new(folder) });
        let mut app = App { model, device: self.clone(), now: Duration::ZERO };
        app.wait(0);
        app
    }
}

/// A run of the app. It dereferences to its model.
pub struct App {
    model: Model,
    pub device: Device,
    now: Duration,
}

impl App {
    /// A first launch.
    pub fn new() -> App {
        Device::new().launch()
    }

    /// A launch that reopens this game.
    pub fn with_game(fen: &str, moves: &str, opponent: &str) -> App {
        let device = Device::new();
        device.leave_game(fen, moves, opponent, "");
        device.launch()
    }

    pub fn restart(self) -> App {
        let device = self.device.clone();
        drop(self);
        device.launch()
    }

    /// Lets time pass, waiting for the disk but not for the engine.
    pub fn wait(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        self.model.update(self.now);
        self.model.cx.finish_saving();
        self.model.update(self.now);
    }

    /// Updates until something holds, while the app's own time stands still.
    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&App) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(600);
        loop {
            self.model.update(self.now);
            if holds(self) {
                return;
            }
            assert!(Instant::now() < deadline, "the app is stuck");
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Waits for all the work that is under way off the UI thread.
    pub fn finish_work(&mut self) {
        loop {
            self.wait_until(|app| !app.is_busy());
            // The last replies may start more.
            self.model.update(self.now);
            if !self.is_busy() {
                self.model.update(self.now);
                return;
            }
        }
    }

    /// Lets replies arrive and pieces come to rest.
    pub fn settle(&mut self) {
        for _ in 0..12 {
            self.finish_work();
            self.wait(210);
        }
    }

    /// Acts on the screen in view, which must be an `S`.
    #[track_caller]
    pub fn on<S: Screen, R>(&mut self, act: impl FnOnce(&mut S, &mut Context) -> R) -> R {
        let page = self.page();
        let result = self.model.with(act).unwrap_or_else(|| panic!("the page in view is {page:?}"));
        self.wait(0);
        result
    }

    /// The screen in view, which must be an `S`.
    #[track_caller]
    pub fn view<S: Screen>(&self) -> &S {
        self.screen().unwrap_or_else(|| panic!("the page in view is {:?}", self.page()))
    }

    /// Types moves, such as `11-15 22-18`, on whichever board is in view.
    pub fn play(&mut self, moves: &str) {
        for mv in moves.split_whitespace() {
            mv.chars().chain(['\n']).for_each(|key| assert!(self.model.type_key(key), "no board takes {mv}"));
            self.wait(0);
        }
    }

    /// Starts a game from the choices last made, after changing them.
    pub fn new_game(&mut self, change: impl FnOnce(&mut NewGame)) {
        self.on(|play: &mut Play, cx| {
            play.prepare_new_game(cx);
            change(play.draft.as_mut().unwrap());
            play.start_new_game(cx);
        });
    }

    /// The game on the play screen.
    pub fn game(&self) -> &PlayedGame {
        &self.cx.current.saved
    }

    /// Its moves, with spaces between them.
    pub fn moves(&self) -> String {
        self.game().game().moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Goes to a tab, and waits for what it has to read.
    pub fn open_tab(&mut self, tab: Tab) {
        self.model.go(Route::Tab(tab));
        self.finish_work();
    }

    /// The list of games that is in view.
    #[track_caller]
    pub fn list(&self) -> &List {
        self.view::<Library>().list().expect("the list has been read")
    }

    /// Goes to the Games tab, and gives its catalogue.
    pub fn catalogue(&mut self) -> Arc<Catalogue> {
        self.open_tab(Tab::Games);
        self.list().catalogue.clone()
    }

    /// Taps a row of the list, and opens its game.
    pub fn open_row(&mut self, row: usize, purpose: Purpose) {
        self.on(|library: &mut Library, cx| {
            library.tap(row, cx);
            library.open_chosen(purpose, cx);
        });
        self.wait_until(|app| app.screen::<Library>().is_none() || !app.is_busy());
        self.wait(0);
    }

    /// Imports a file with this name and text, and closes the report.
    pub fn import_file(&mut self, name: &str, text: &str) -> ImportReport {
        let path = self.device.document(name, text);
        // From another tab, so that a lone game is not opened.
        self.model.go(Route::Tab(Tab::Play));
        self.cx.start_import(vec![Source::File(path)]);
        self.import_report()
    }

    /// Waits for the import to end, and closes its report.
    pub fn import_report(&mut self) -> ImportReport {
        self.finish_work();
        let Import::Done(report) = self.cx.import().clone() else { panic!("{:?}", self.cx.import()) };
        self.cx.close_import();
        report
    }

    pub fn export_all(&mut self) -> Export {
        self.open_tab(Tab::Games);
        self.on(Library::export);
        self.exported()
    }

    /// Waits for the export that is under way.
    pub fn exported(&mut self) -> Export {
        self.finish_work();
        match self.cx.effects.pop() {
            Some(Effect::SaveFile(export)) => export,
            other => panic!("{other:?}"),
        }
    }

    /// Dismisses every warning, and gives them.
    pub fn troubles(&mut self) -> Vec<Trouble> {
        std::iter::from_fn(|| self.cx.troubles.dismiss()).collect()
    }
}

impl Deref for App {
    type Target = Model;

    fn deref(&self) -> &Model {
        &self.model
    }
}

impl DerefMut for App {
    fn deref_mut(&mut self) -> &mut Model {
        &mut self.model
    }
}

/// So many short games that differ, as a file.
pub fn many_games(count: usize) -> String {
    (0..count).map(|round| format!("[Round \"{round}\"]\n1. 11-15 *\n")).collect()
}
