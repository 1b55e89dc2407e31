//! Endgame tables: the true result of every position with few pieces, in the standard game alone. Internal.
//!
//! This file answers for a position, working out from its moves what the tables leave out. `lab tables` makes them.

mod cache;
mod choice;
pub mod file;
pub mod index;
pub mod long_wins;
mod networks;
pub mod plain;
mod ribbon;
mod store;
pub mod surprise;
mod verdict;

pub use choice::Choice;
pub use store::{EXTENSION, TablesError};
pub use verdict::Verdict;

use crate::eval::{Evaluator, Network};
use checkers_rules::{Captures, Move, Position};
use file::{Content, Damage};
use index::{MAX_PIECES, Placing};
use networks::Networks;
use std::path::Path;
use std::sync::Arc;
use store::Store;

/// A set of endgame tables. Its clones share it and its cache, across threads.
#[derive(Clone)]
pub struct Tables {
    store: Arc<Store>,
    max_pieces: u32,
}

/// Tells one set of tables from another, so that what was worked out with one is not taken for another's answer.
/// The default is that of [`Tables::none`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TablesId(u32);

impl Tables {
    fn of(store: Store) -> Tables {
        Tables { max_pieces: store.max_pieces, store: Arc::new(store) }
    }

    /// Only those of these tables that have fewer pieces than this.
    pub(crate) fn below(&self, pieces: u32) -> Tables {
        Tables { store: self.store.clone(), max_pieces: self.max_pieces.min(pieces - 1) }
    }

    /// No tables. A probe then answers only where captures force the end of the game.
    pub fn none() -> Tables {
        Tables::of(Store::empty())
    }

    /// The tables that are part of the program, which in a browser are none. Nothing is decoded until it is needed.
    ///
    /// Each call lists them anew and starts an empty cache, so keep the result, or borrow an engine's.
    pub fn bundled() -> Tables {
        Tables::bundled_up_to(MAX_PIECES)
    }

    /// Only the bundled tables of up to this many pieces.
    pub fn bundled_up_to(pieces: u32) -> Tables {
        Tables::of(Store::bundled(pieces))
    }

    /// The bundled tables and those in a folder. Compressed tables are read and checked now, and plain ones are mapped
    /// and checked as they are used. One file that is found damaged now refuses it all.
    pub fn open(folder: &Path) -> Result<Tables, TablesError> {
        let mut store = Store::bundled(MAX_PIECES);
        store.add_folder(folder)?;
        Ok(Tables::of(store))
    }

    /// Only the tables in these files, such as `five.ckt` and `six.ckt`. Every byte is checked now, and none is copied.
    /// In a browser one more file must hold `predictor.bin` and then the files of `data/stages`, in order.
    pub fn from_bytes(files: Vec<Vec<u8>>) -> Result<Tables, Damage> {
        let mut store = Store::empty();
        for file in files {
            match Networks::from_bytes(&file) {
                Some(networks) => store.networks = networks,
                None => store.add_file(Arc::new(file))?,
            }
        }
        Ok(Tables::of(store))
    }

    /// The same for the same tables, wherever they came from. It takes some microseconds.
    pub fn id(&self) -> TablesId {
        TablesId(self.store.checksum())
    }

    /// The stages' networks, which a browser gets with its tables.
    pub(crate) fn stage_networks(&self) -> &[Arc<Network>] {
        self.store.networks.stages()
    }

    /// The most pieces in any of these tables.
    #[inline]
    pub fn max_pieces(&self) -> u32 {
        self.max_pieces
    }

    /// The verdict on any position that the tables cover, or whose captures lead into them.
    pub fn probe(&self, position: &Position) -> Option<Verdict> {
        if position.capture_rule() != Captures::Compulsory {
            return None;
        }
        let ending = !position.has_moves() || position.pieces(!position.turn()).is_empty();
        if ending || !position.jumpers().is_empty() {
            return self.best_verdict(position);
        }
        let placing = self.placing(position)?;
        if let Some(verdict) = self.distance(&placing) {
            return Some(verdict);
        } else if !self.store.has(Content::Outcome, placing.material)
            && !self.store.has(Content::Surprise, placing.material)
        {
            return self.store.plain(position);
        } else if !is_threatened(position) {
            return self.outcome(position, &placing);
        }
        // A threatened position is stored only if its moves, leaving aside those that threaten back, do not settle it.
        let (mut best, mut settled, mut known) = (Verdict::Loss(None), true, true);
        for mv in &position.legal_moves() {
            let next = position.play(mv);
            if is_threatened(&next) {
                settled = false;
                continue;
            }
            match self.probe(&next) {
                Some(Verdict::Loss(_)) => return Some(Verdict::Win(None)),
                Some(verdict) => best = best.or(verdict.before_move()),
                None => known = false,
            }
        }
        if settled { Some(best) } else { self.outcome(position, &placing) }.filter(|_| known)
    }

    /// A single look-up, for the search. It leaves out positions where either side has a capture.
    #[inline]
    pub fn probe_quiet(&self, position: &Position) -> Option<Verdict> {
        let placing = self.placing(position)?;
        if !position.jumpers().is_empty() || is_threatened(position) || !position.has_moves() {
            return None;
        }
        self.distance(&placing).or_else(|| self.outcome(position, &placing)).or_else(|| self.store.plain(position))
    }

    /// The worth of a legal move to the side that plays it.
    pub fn probe_move(&self, position: &Position, mv: Move) -> Option<Verdict> {
        self.probe(&position.play(mv)).map(Verdict::before_move)
    }

    fn best_verdict(&self, position: &Position) -> Option<Verdict> {
        let (mut best, mut known) = (Verdict::Loss(Some(0)), true);
        for mv in &position.legal_moves() {
            match self.probe_move(position, mv) {
                Some(verdict) => best = best.or(verdict),
                None => known = false,
            }
        }
        // An unknown move may be a quicker win, but cannot be better than a win.
        if known { Some(best) } else { (best.sign() > 0).then_some(Verdict::Win(None)) }
    }

    #[inline]
    fn placing(&self, position: &Position) -> Option<Placing> {
        let covered = position.occupied().len() <= self.max_pieces() && position.capture_rule() == Captures::Compulsory;
        covered.then(|| Placing::of(position))
    }

    #[inline]
    fn distance(&self, placing: &Placing) -> Option<Verdict> {
        let cell = self.store.cell(Content::Distance, placing)?;
        Some(u32::from(cell).checked_sub(1).map_or(Verdict::Draw, Verdict::in_plies))
    }

    #[inline]
    fn outcome(&self, position: &Position, placing: &Placing) -> Option<Verdict> {
        let Some(cell) = self.store.cell(Content::Outcome, placing) else {
            let (block, cell) = self.store.ribbons(Content::Surprise, placing)?;
            let prediction = Evaluator::new(self.store.networks.predictor()?).evaluate(position, surprise::features);
            return surprise::read(block, cell, prediction);
        };
        [Verdict::Draw, Verdict::Loss(None), Verdict::Win(None)].get(usize::from(cell)).copied()
    }
}

/// Whether the mover has no capture, but the other side would have one if it were to move.
#[inline]
pub fn is_threatened(position: &Position) -> bool {
    !position.passed().jumpers().is_empty() && position.jumpers().is_empty()
}
