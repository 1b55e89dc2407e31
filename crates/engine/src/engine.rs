//! The facade: an engine's settings and memory, and the two ways to ask it for a move.

use crate::classic::Classic;
use crate::eval::{Network, Stage, general_network};
use crate::limits::Budget;
use crate::search::{self, HashTable, Knowledge, Task, ThreadMemory};
use crate::tables::Tables;
use crate::{Level, Limits, Report, Stop, book, room};
use checkers_rules::{Captures, Game, Move};
use std::sync::Arc;
use std::time::Duration;

/// A player. Making one is instant: its memory is allocated by the first search that needs it.
pub struct Engine {
    /// What earlier searches found.
    memory: Option<(HashTable, ThreadMemory)>,
    /// The most pieces in the tables that they found it with.
    memory_pieces: u32,
    hash_mb: usize,
    /// Networks that are being tried in place of the bundled ones.
    trial_general: Option<Arc<Network>>,
    trial_stages: Option<Vec<Arc<Network>>>,
    threads: usize,
    book: bool,
    pub(crate) master_time: Duration,
    pub(crate) rng: fastrand::Rng,
    pub(crate) tables: Tables,
}

impl Engine {
    /// The most megabytes that [`set_hash_mb`](Engine::set_hash_mb) takes.
    pub const MAX_HASH_MB: usize = 4096;
    /// The most threads that [`set_threads`](Engine::set_threads) takes.
    pub const MAX_THREADS: usize = 64;

    #[doc(hidden)]
    pub const DEFAULT_HASH_MB: usize = 16;

    const EXPERT: Limits = Limits::nodes(384).with_time(Duration::from_secs(1));
    /// Without the tables, and with a network that learned another game, it needs more to stay as far above Hard.
    const EXPERT_UNDER_HOUSE_RULE: Limits = Engine::EXPERT.with_nodes(1500);

    /// An engine with a 16 MB hash table, one thread, the book on and a random seed.
    pub fn new() -> Engine {
        Engine::with_tables(Tables::bundled())
    }

    /// The same, with these endgame tables in place of the bundled ones.
    #[doc(hidden)]
    pub fn with_tables(tables: Tables) -> Engine {
        let (master_time, rng) = (Duration::from_secs(1), fastrand::Rng::new());
        Engine {
            memory: None,
            memory_pieces: tables.max_pieces(),
            hash_mb: Engine::DEFAULT_HASH_MB,
            trial_general: None,
            trial_stages: None,
            threads: 1,
            book: true,
            master_time,
            rng,
            tables,
        }
    }

    /// Forgets what earlier searches found. The settings stay.
    pub fn new_game(&mut self) {
        // Wiped and kept, because fresh pages would cost the next search several times as long.
        if let Some((hash, memory)) = &mut self.memory {
            hash.clear();
            memory.clear();
        }
    }

    /// Sets the size of the hash table, from 1 to [`MAX_HASH_MB`](Engine::MAX_HASH_MB), and empties it.
    /// If the system cannot spare that much, a search makes do with less.
    pub fn set_hash_mb(&mut self, megabytes: usize) {
        self.hash_mb = megabytes.clamp(1, Engine::MAX_HASH_MB);
        self.memory = None;
    }

    /// Sets how many threads search, from 1 to [`MAX_THREADS`](Engine::MAX_THREADS).
    /// If the system cannot spare that many, a search makes do with fewer.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, Engine::MAX_THREADS);
    }

    /// Sets whether [`search`](Engine::search), Expert and Master play from the opening book.
    pub fn set_book(&mut self, on: bool) {
        self.book = on;
    }

    /// Seeds the choice among equal moves and among book moves, so that games can be repeated.
    pub fn set_seed(&mut self, seed: u64) {
        self.rng.seed(seed);
    }

    /// Sets how long [`Level::Master`] thinks about a move.
    pub fn set_master_time(&mut self, time: Duration) {
        self.master_time = time;
    }

    /// Lets another general network judge every position, to try it out.
    #[doc(hidden)]
    pub fn set_general_network(&mut self, network: Arc<Network>) {
        (self.trial_general, self.trial_stages) = (Some(network), Some(Vec::new()));
        self.new_game();
    }

    /// Replaces a stage's bundled network, to try out another.
    #[doc(hidden)]
    pub fn set_network(&mut self, stage: Stage, network: Arc<Network>) {
        let tried = self.trial_stages.take().filter(|stages| !stages.is_empty());
        let mut stages = tried.unwrap_or_else(|| Stage::networks().to_vec());
        stages[stage.index()] = network;
        self.trial_stages = Some(stages);
        self.new_game();
    }

    /// Chooses a move at full strength, and tells `progress` of each depth that it completes.
    ///
    /// There is an answer whenever there is a legal move, however soon the search is stopped. An only move and a
    /// book move are played at once, so their scores are rough.
    pub fn search(
        &mut self,
        game: &Game,
        limits: Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        if self.book
            && let Some((mv, score)) = self.rng.choice(book::moves(&game.position()))
        {
            let report = Report::unsearched(mv, score);
            progress(&report);
            return Some(report);
        }
        if let Some(report) = self.search_ending(game, limits, stop, progress) {
            return Some(report);
        }
        let moves = game.position().legal_moves();
        let limits = if moves.len() == 1 { limits.with_depth(1) } else { limits };
        self.run(Task { game, moves: &moves, lines: 1 }, limits, stop, &mut |lines| progress(&lines[0])).pop()
    }

    /// Chooses a move as a level would. There is one whenever there is a legal move.
    pub fn play(&mut self, game: &Game, level: Level, stop: &Stop, progress: &mut dyn FnMut(&Report)) -> Option<Move> {
        let mut classic = |level: Classic| {
            let report = level.choose(game, &mut self.rng, stop)?;
            progress(&report);
            Some(report)
        };
        let report = match level {
            Level::Easy => classic(Classic::EASY),
            Level::Medium => classic(Classic::MEDIUM),
            Level::Hard => classic(Classic::HARD),
            Level::Expert if game.position().capture_rule() == Captures::Optional => {
                self.search(game, Engine::EXPERT_UNDER_HOUSE_RULE, stop, progress)
            }
            Level::Expert => self.search(game, Engine::EXPERT, stop, progress),
            Level::Master => self.search(game, Limits::time(self.master_time), stop, progress),
        };
        report.map(|report| report.best_move())
    }

    pub(crate) fn run(
        &mut self,
        task: Task,
        limits: Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&[Report]),
    ) -> Vec<Report> {
        self.run_with(&self.tables.clone(), task, limits, stop, progress)
    }

    /// `tables` are the engine's own, or the smaller ones among them.
    pub(crate) fn run_with(
        &mut self,
        tables: &Tables,
        task: Task,
        limits: Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&[Report]),
    ) -> Vec<Report> {
        let budget = Budget::start(limits, stop);
        if self.memory_pieces != tables.max_pieces() {
            self.memory_pieces = tables.max_pieces();
            self.new_game();
        }
        let allocate = || (HashTable::new(room::hash_that_fits(self.hash_mb)), ThreadMemory::new());
        let (hash, memory) = self.memory.get_or_insert_with(allocate);
        hash.age();
        // Threads race, and a search by nodes must be repeatable.
        let threads = if limits.nodes.is_some() { 1 } else { room::threads_that_fit(self.threads) };
        let general = self.trial_general.as_deref().unwrap_or(general_network());
        let stages = self.trial_stages.as_deref().unwrap_or(tables.stage_networks());
        search::run(task, Knowledge { hash, general, stages, tables }, memory, budget, threads, progress)
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}
