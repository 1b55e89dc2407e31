//! The disk's thread. It keeps whatever it could not write, and tries again until all of it is on disk.

use super::{Folder, GameId, Handle, StoreError, Upkeep, decode, encode, lenient};
use crate::{Wake, saved::StoredGame};
use serde::{Deserialize, Serialize};
use std::{
    io,
    sync::mpsc,
    thread,
    time::{Duration, SystemTime},
};

pub(crate) enum Order {
    Save(Handle, Box<StoredGame>),
    /// Saves the game on the play screen, and then that it is the one to reopen.
    SaveCurrent(Handle, Box<StoredGame>),
    /// Deletes a game that nobody put anything into.
    Discard(Handle),
    /// Deletes files by name, and forgets any save that waits for one of them.
    Remove(Vec<String>),
    /// Only the documents have changed.
    Documents,
}

/// How the disk stands after so many orders.
struct Report {
    orders: usize,
    /// Why something is still not on disk.
    obstacles: Vec<StoreError>,
    news: Vec<StoreError>,
}

/// The drawing thread's end.
pub(crate) struct Writer {
    orders: mpsc::Sender<Order>,
    reports: mpsc::Receiver<Report>,
    orders_given: usize,
    orders_tried: usize,
    obstacles: Vec<StoreError>,
    news: Vec<StoreError>,
}

impl Writer {
    const RETRY_TIME: Duration = Duration::from_secs(3);

    pub fn start(folder: Folder, documents: Vec<Box<dyn Upkeep>>, wake: Wake) -> Writer {
        let ((orders, queue), (sender, reports)) = (mpsc::channel(), mpsc::channel());
        let started = SystemTime::now();
        thread::spawn(move || {
            folder.sweep(started);
            let mut backlog = Backlog { documents, ..Backlog::default() };
            let (mut orders, mut wait) = (0, Duration::MAX);
            loop {
                let first = match queue.recv_timeout(wait) {
                    Err(mpsc::RecvTimeoutError::Disconnected) => return,
                    first => first.ok(),
                };
                for order in first.into_iter().chain(queue.try_iter()) {
                    backlog.take(order);
                    orders += 1;
                }
                let mut news = Vec::new();
                let obstacles = backlog.write(&folder, &mut news);
                let may_pass = obstacles.iter().any(|error| !matches!(error, StoreError::Newer { .. }));
                wait = if may_pass { Writer::RETRY_TIME } else { Duration::MAX };
                if sender.send(Report { orders, obstacles, news }).is_ok() {
                    wake();
                }
            }
        });
        Writer { orders, reports, orders_given: 0, orders_tried: 0, obstacles: Vec::new(), news: Vec::new() }
    }

    pub fn order(&mut self, order: Order) {
        if self.orders.send(order).is_ok() {
            self.orders_given += 1;
        }
    }

    pub fn is_busy(&self) -> bool {
        self.orders_tried < self.orders_given
    }

    /// Why something is not on disk, as of the last report.
    pub fn obstacles(&self) -> &[StoreError] {
        &self.obstacles
    }

    /// Takes in the reports so far, and gives the faults met on the way.
    pub fn hear(&mut self) -> Vec<StoreError> {
        while let Ok(report) = self.reports.try_recv() {
            self.take(report);
        }
        std::mem::take(&mut self.news)
    }

    /// Waits until every order has been tried, with one more try for what failed before.
    pub fn finish(&mut self) {
        if !self.obstacles.is_empty() {
            self.order(Order::Documents);
        }
        while self.is_busy()
            && let Ok(report) = self.reports.recv()
        {
            self.take(report);
        }
    }

    fn take(&mut self, report: Report) {
        (self.orders_tried, self.obstacles) = (report.orders, report.obstacles);
        self.news.extend(report.news);
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.finish();
    }
}

/// Which game is on the play screen.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Current {
    game: Option<GameId>,
}

impl Current {
    const FILE: &str = "current.json";
}

pub(crate) fn game_to_reopen(folder: &Folder) -> Result<Option<GameId>, StoreError> {
    let Some(bytes) = folder.read(Current::FILE)? else { return Ok(None) };
    decode(folder, Current::FILE, &bytes, |_, fields| Some(lenient::<Current>(fields).game))
}

/// All that is not on disk yet.
#[derive(Default)]
struct Backlog {
    documents: Vec<Box<dyn Upkeep>>,
    games: Vec<(Handle, Box<StoredGame>)>,
    /// Kept once it is saved, so that it can be written again if the folder vanishes.
    current: Option<(Handle, Box<StoredGame>)>,
    /// The id that this copy of the app last left in `current.json`.
    to_reopen: Option<GameId>,
    discarded: Vec<Handle>,
    removed: Vec<String>,
}

impl Backlog {
    fn take(&mut self, order: Order) {
        match order {
            Order::Save(handle, game) => {
                self.games.retain(|(waiting, _)| *waiting != handle);
                self.games.push((handle, game));
            }
            Order::SaveCurrent(handle, game) => {
                self.current = Some((handle.clone(), game.clone()));
                self.to_reopen = None;
                self.take(Order::Save(handle, game));
            }
            Order::Discard(handle) => {
                self.games.retain(|(waiting, _)| *waiting != handle);
                self.discarded.push(handle);
            }
            Order::Remove(names) => {
                self.games.retain(|(waiting, _)| !names.contains(&waiting.id().file()));
                self.removed.extend(names);
            }
            Order::Documents => {}
        }
    }

    /// Tries everything once, and says why anything is left.
    fn write(&mut self, folder: &Folder, news: &mut Vec<StoreError>) -> Vec<StoreError> {
        let _lock = folder.lock();
        let mut obstacles = Vec::new();
        let mut fails = |result: io::Result<()>| result.map_err(|error| obstacles.push(error.into())).is_err();
        // Deleting comes first, since it makes room on a full disk.
        self.removed.retain(|name| fails(folder.remove(name)));
        if let Some((handle, game)) = self.current.clone().filter(|(handle, _)| handle.has_vanished(folder)) {
            self.take(Order::SaveCurrent(handle, game));
        }
        self.games.retain(|(handle, game)| fails(handle.save(game, folder)));
        match self.point_to_current(folder, news) {
            // Until then, a discarded game may be the one that would be reopened.
            Ok(true) => self.discarded.retain(|handle| fails(handle.discard(folder))),
            Ok(false) => {}
            Err(error) => obstacles.push(error),
        }
        for document in &mut self.documents {
            if let Err(error) = document.save(folder, news) {
                obstacles.push(error);
            }
        }
        obstacles
    }

    /// False if that has to wait, because the game is not on disk.
    fn point_to_current(&mut self, folder: &Folder, news: &mut Vec<StoreError>) -> Result<bool, StoreError> {
        let Some((handle, _)) = &self.current else { return Ok(true) };
        let id = Some(handle.id());
        if self.games.iter().any(|(waiting, _)| waiting == handle) {
            return Ok(false);
        }
        if self.to_reopen == id && folder.has(Current::FILE) {
            return Ok(true);
        }
        let on_disk = match game_to_reopen(folder) {
            Err(damaged @ StoreError::Damaged { .. }) => {
                news.push(damaged);
                None
            }
            on_disk => on_disk?,
        };
        if on_disk != id {
            folder.write(Current::FILE, &encode(&Current { game: id.clone() })?)?;
        }
        self.to_reopen = id;
        Ok(true)
    }
}
