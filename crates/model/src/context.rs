//! What every screen shares: the stored data, the worker, the time, and the messages on their way out.

use crate::{
    Effect, Learner, Notice, Screen,
    saved::{Opponent, SavedGame},
    settings::Settings,
    store::{Document, Folder, GameId, OpenGame, StoreError},
    worker::{Wake, Worker},
};
use checkers_rules::{Position, Side};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// Which game is on the play screen, as stored in `current.json`.
#[derive(Default, Serialize, Deserialize)]
struct Current {
    game: Option<GameId>,
}

/// A change of screen that a screen asks for.
pub(crate) enum Route {
    Open(Box<dyn Screen>),
    Close,
    ToPlay,
}

pub struct Context {
    pub settings: Document<Settings>,
    pub learner: Document<Learner>,
    /// The game on the play screen.
    pub current: OpenGame,
    /// A fault of the stored data, shown until it is dismissed.
    pub trouble: Option<StoreError>,
    /// What the app has yet to do on the device.
    pub effects: Vec<Effect>,
    pub(crate) folder: Folder,
    pub(crate) worker: Worker,
    pub(crate) random: fastrand::Rng,
    /// The time since the app started.
    pub(crate) now: Duration,
    /// When the next update is due, if anything is waiting on time.
    pub(crate) alarm: Option<Duration>,
    pub(crate) route: Option<Route>,
    /// The game that the latest new game replaced.
    pub(crate) shelved: Option<OpenGame>,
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
            trouble: None,
            effects: Vec::new(),
            folder,
            worker: Worker::start(wake, seed),
            random: fastrand::Rng::with_seed(seed),
            now: Duration::ZERO,
            alarm: None,
            route: None,
            shelved: None,
            board_at_rest: true,
            notice: None,
            told: Vec::new(),
        };
        for result in [cx.settings.refresh(), cx.learner.refresh(), cx.pointer.refresh()] {
            cx.check(result);
        }
        match cx.pointer.game.clone().and_then(|id| cx.load_from_disk(&id)) {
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

    /// Stacks a screen on the one in view.
    pub(crate) fn open(&mut self, screen: impl Screen) {
        self.route = Some(Route::Open(Box::new(screen)));
    }

    /// Leaves the screen in view.
    pub(crate) fn close(&mut self) {
        self.route = Some(Route::Close);
    }

    /// Whether the last attempt to save failed.
    pub fn is_unsaved(&self) -> bool {
        self.told.iter().any(|error| matches!(error, StoreError::Unwritable { .. }))
    }

    /// Saves the game on the play screen, and then that it is the one to reopen.
    pub(crate) fn save_current(&mut self) {
        let result = self.current.save(&self.folder).map_err(StoreError::from);
        let result = result.and_then(|()| self.pointer.change(|current| current.game = Some(self.current.id.clone())));
        if self.check(result).is_some() {
            let mended = |error: &StoreError| matches!(error, StoreError::Unwritable { .. });
            self.told.retain(|error| !mended(error));
            self.trouble.take_if(|error| mended(error));
        }
    }

    /// Puts a game on the play screen. The one that was there stays on disk, unless it is blank.
    pub(crate) fn switch_game(&mut self, game: OpenGame) -> OpenGame {
        self.route = Some(Route::ToPlay);
        if game.id == self.current.id {
            return game;
        }
        let mut old = std::mem::replace(&mut self.current, game);
        let result = if old.saved.is_blank() { old.delete(&self.folder) } else { old.save(&self.folder) };
        self.save_current();
        self.check(result.map_err(StoreError::from));
        old
    }

    pub(crate) fn load(&mut self, id: &GameId) -> Option<OpenGame> {
        if *id == self.current.id { Some(self.current.clone()) } else { self.load_from_disk(id) }
    }

    /// Changes a stored game, which may be the one on the play screen.
    pub(crate) fn edit_game(&mut self, id: &GameId, edit: impl FnOnce(&mut SavedGame)) {
        if *id == self.current.id {
            edit(&mut self.current.saved);
            self.save_current();
        } else if let Some(mut game) = self.load_from_disk(id) {
            edit(&mut game.saved);
            self.check(game.save(&self.folder).map_err(StoreError::from));
        }
    }

    /// Asking the engine about a game that is still being played is a hint.
    pub(crate) fn mark_helped_if_unfinished(&mut self, game: &OpenGame) {
        if game.saved.ending().is_none() && game.saved.pdn.is_none() {
            self.edit_game(&game.id, |saved| saved.helped = true);
        }
    }

    fn load_from_disk(&mut self, id: &GameId) -> Option<OpenGame> {
        self.check(OpenGame::load(&self.folder, id)).flatten()
    }

    /// Tells the player of a fault, and lets play go on.
    pub(crate) fn check<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        if let Err(error) = &result
            && !self.told.contains(error)
        {
            self.told.push(error.clone());
            self.trouble = Some(error.clone());
        }
        result.ok()
    }
}
