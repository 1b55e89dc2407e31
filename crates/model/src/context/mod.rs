//! What every screen shares: the stored data, the worker, the time, and the messages on their way out.

mod catalogue;
mod games;
mod transfers;
mod troubles;

pub use games::CurrentGame;
pub use transfers::{Exporting, Import};
pub use troubles::{Trouble, Troubles};

pub(crate) use games::{Fetch, Fetched};

use crate::{
    Effect, Learner, Notice,
    catalogue::{Deletion, Shelves, migration},
    navigation::Transition,
    saved::{Date, PlayedGame, StoredGame},
    settings::Settings,
    store::{Document, Folder, Handle, Order, ReviewCache, StoreError, Writer},
    worker::{Wake, Worker},
};
use catalogue::CatalogueKeeper;
use checkers_rules::{Position, Side};
use chrono::{Local, NaiveDate};
use std::{sync::Arc, time::Duration};
use transfers::Transfers;

/// What the model takes from the world around it. Tests supply their own.
pub struct Host {
    pub folder: Folder,
    pub wake: Wake,
    /// Decides every choice that is left to chance.
    pub seed: u64,
    /// Gives the date and time of day.
    pub calendar: Box<dyn Fn() -> Date>,
}

impl Host {
    /// The real calendar, real chance, and nobody to wake.
    pub fn new(folder: Folder) -> Host {
        Host {
            folder,
            wake: Arc::new(|| {}),
            seed: fastrand::u64(..),
            calendar: Box::new(|| Local::now().fixed_offset()),
        }
    }
}

pub struct Context {
    pub settings: Document<Settings>,
    pub learner: Document<Learner>,
    pub current: CurrentGame,
    pub troubles: Troubles,
    /// What the app has yet to do on the device.
    pub effects: Vec<Effect>,
    pub(crate) worker: Worker,
    pub(crate) random: fastrand::Rng,
    /// The time since the app started.
    pub(crate) now: Duration,
    /// When the next update is due, if anything is waiting on time.
    pub(crate) alarm: Option<Duration>,
    pub(crate) transition: Option<Transition>,
    /// Whether the last move has finished sliding.
    pub(crate) board_at_rest: bool,
    calendar: Box<dyn Fn() -> Date>,
    notice: Option<(Notice, Duration)>,
    folder: Folder,
    writer: Writer,
    /// The games that other screens than Play hold, and those that may not be on disk yet.
    open_games: Vec<(Handle, StoredGame)>,
    shelves: Document<Shelves>,
    keeper: CatalogueKeeper,
    transfers: Transfers,
}

impl Context {
    const NOTICE_TIME: Duration = Duration::from_secs(5);

    pub(crate) fn new(Host { folder, wake, seed, calendar }: Host) -> Context {
        let mut news = Vec::new();
        let (settings, settings_file) = Document::<Settings>::open(&folder, "settings.json", &mut news);
        let (learner, learner_file) = Document::open(&folder, "progress.json", &mut news);
        let (shelves, shelves_file) = Document::open(&folder, Shelves::FILE, &mut news);
        let mut cx = Context {
            current: CurrentGame::new(PlayedGame::new(Position::START, settings.level, Side::Red, calendar())),
            settings,
            learner,
            troubles: Troubles::default(),
            effects: Vec::new(),
            worker: Worker::start(wake.clone(), seed),
            random: fastrand::Rng::with_seed(seed),
            now: Duration::ZERO,
            alarm: None,
            transition: None,
            board_at_rest: true,
            calendar,
            notice: None,
            writer: Writer::start(folder.clone(), vec![settings_file, learner_file, shelves_file], wake),
            folder,
            open_games: Vec::new(),
            shelves,
            keeper: CatalogueKeeper::default(),
            transfers: Transfers::default(),
        };
        news.into_iter().for_each(|error| cx.troubles.tell(error));
        cx.reopen_game();
        cx.finish_earlier_work();
        cx
    }

    /// Takes up a deletion or a migration that an earlier run did not finish.
    fn finish_earlier_work(&mut self) {
        let deletion = self.shelves.unfinished_deletion();
        // A recent one may be another copy's, which can still be taken back.
        if deletion != Deletion::default() && self.folder.is_older_than(Shelves::FILE, 10 * Context::NOTICE_TIME) {
            self.remove_files(deletion.into());
        }
        if self.folder.has(migration::OLD_CACHE) {
            self.want_catalogue();
        }
    }

    /// Takes in what the disk's thread and the jobs that belong to no screen have to say.
    pub(crate) fn hear_store(&mut self) {
        let mut news = self.writer.hear();
        news.extend_from_slice(self.writer.obstacles());
        news.into_iter().for_each(|error| self.troubles.tell(error));
        if !self.is_unsaved() {
            self.troubles.all_is_saved();
        }
        self.settings.catch_up();
        self.learner.catch_up();
        if self.shelves.catch_up() {
            self.doubt_catalogue();
        }
        if !self.notice().is_some_and(Notice::is_deletion) {
            self.finish_deletion();
        }
        if self.all_is_on_disk() {
            self.forget_removed();
        }
        self.close_unused_games();
        self.hear_survey();
        self.hear_import();
        self.hear_export();
    }

    /// Waits until everything is on disk, or has failed to be.
    pub fn finish_saving(&mut self) {
        self.writer.finish();
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.worker.is_busy() || self.writer.is_busy()
    }

    pub fn date(&self) -> Date {
        (self.calendar)()
    }

    pub fn today(&self) -> NaiveDate {
        self.date().date_naive()
    }

    pub fn reviews(&self) -> ReviewCache {
        ReviewCache(self.folder.clone())
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref().map(|(notice, _)| notice)
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notice = Some((notice, self.now + Context::NOTICE_TIME));
    }

    pub fn clear_notice(&mut self) {
        self.notice = None;
    }

    pub(crate) fn expire_notice(&mut self) {
        if self.notice.as_ref().map(|(_, until)| *until).is_some_and(|until| self.has_come(until)) {
            self.notice = None;
            self.finish_deletion();
        }
    }

    /// Whether a time has come. If it has not, an update is booked for it.
    pub(crate) fn has_come(&mut self, time: Duration) -> bool {
        if self.now < time {
            self.alarm = Some(self.alarm.map_or(time, |alarm| alarm.min(time)));
        }
        self.now >= time
    }

    /// The change is made again on top of the file, so it must depend on nothing but its own values.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        self.settings.change(change);
        self.writer.order(Order::Documents);
    }

    /// The change is made again on top of the file, so it must depend on nothing but its own values.
    pub(crate) fn change_learner(&mut self, change: impl Fn(&mut Learner) + Send + 'static) {
        self.learner.change(change);
        self.writer.order(Order::Documents);
    }

    /// Tells the player of a fault, and lets play go on.
    fn check<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|error| self.troubles.tell(error)).ok()
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        self.interrupt_import();
        self.finish_deletion();
        self.finish_saving();
    }
}
