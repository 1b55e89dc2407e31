//! What every screen shares: the stored data, the worker, the time, and the messages on their way out.

mod games;

use crate::{
    Effect, Learner, Notice,
    navigation::Transition,
    saved::{Opponent, SavedGame},
    settings::Settings,
    store::{Document, Folder, OpenGame, StoreError},
    worker::{Wake, Worker},
};
use checkers_rules::{Position, Side};
use games::Current;
use std::{collections::VecDeque, time::Duration};

pub struct Context {
    pub settings: Document<Settings>,
    pub learner: Document<Learner>,
    /// The game on the play screen.
    pub current: OpenGame,
    /// Faults of the stored data. The first is shown until it is dismissed.
    pub troubles: VecDeque<StoreError>,
    /// What the app has yet to do on the device.
    pub effects: Vec<Effect>,
    pub(crate) folder: Folder,
    pub(crate) worker: Worker,
    pub(crate) random: fastrand::Rng,
    /// The time since the app started.
    pub(crate) now: Duration,
    /// When the next update is due, if anything is waiting on time.
    pub(crate) alarm: Option<Duration>,
    pub(crate) transition: Option<Transition>,
    /// Games that left the screen while the disk was failing, kept until it is back.
    unsaved: Vec<OpenGame>,
    /// The game just deleted, which can be brought back.
    deleted: Option<OpenGame>,
    /// Whether the last move has finished sliding.
    pub(crate) board_at_rest: bool,
    pointer: Document<Current>,
    notice: Option<(Notice, Duration)>,
    /// The faults already shown, so that one that lasts does not interrupt every move.
    told: Vec<StoreError>,
}

impl Context {
    const NOTICE_TIME: Duration = Duration::from_secs(5);

    pub(crate) fn new(folder: Folder, wake: Wake, seed: u64) -> Context {
        let mut cx = Context {
            settings: Document::new(&folder, "settings.json"),
            learner: Document::new(&folder, "progress.json"),
            pointer: Document::new(&folder, "current.json"),
            current: OpenGame::new(SavedGame::new(Position::START, Opponent::Easy, Side::Red)),
            troubles: VecDeque::new(),
            effects: Vec::new(),
            folder,
            worker: Worker::start(wake, seed),
            random: fastrand::Rng::with_seed(seed),
            now: Duration::ZERO,
            alarm: None,
            transition: None,
            unsaved: Vec::new(),
            deleted: None,
            board_at_rest: true,
            notice: None,
            told: Vec::new(),
        };
        for result in [cx.settings.refresh(), cx.learner.refresh(), cx.pointer.refresh()] {
            cx.check(result);
        }
        match cx.pointer.game.clone().and_then(|id| cx.load(&id)) {
            Some(game) => cx.current = game,
            None => cx.current.saved.opponent = cx.settings.level,
        }
        cx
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
        }
    }

    /// Whether a time has come. If it has not, an update is booked for it.
    pub(crate) fn has_come(&mut self, time: Duration) -> bool {
        if self.now < time {
            self.alarm = Some(self.alarm.map_or(time, |alarm| alarm.min(time)));
        }
        self.now >= time
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let result = self.settings.change(change);
        self.check(result);
    }

    pub(crate) fn change_learner(&mut self, change: impl FnOnce(&mut Learner)) {
        let result = self.learner.change(change);
        self.check(result);
    }

    /// Tells the player of a fault, and lets play go on.
    pub(crate) fn check<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        if let Err(error) = &result
            && !self.told.contains(error)
        {
            self.told.push(error.clone());
            self.troubles.push_back(error.clone());
        }
        result.ok()
    }
}
