//! `lab selfplay`: the engine plays itself, and every quiet position is kept with its score.
//!
//! Sound play draws, and draws teach little. So a game starts with random moves, and whenever it is level a random
//! move may tip it again. A move that simply loses is sampled, because a search meets many such, and taken back.

mod ballots;
mod endings;
pub(super) mod finishing;

use super::samples::{self, Link, Sample};
use crate::progress;
use anyhow::{Context, Result, ensure};
use checkers_engine::{Engine, Limits, Report, Stop};
use checkers_rules::{Game, Move, Position};
use fastrand::Rng;
use std::io::Write;
use std::path::PathBuf;

/// Play games against itself and write their positions, for `train`
#[derive(clap::Args)]
pub struct Args {
    /// The file of samples. If it holds games already, the run carries on after them
    out: PathBuf,
    /// How many games the file should hold
    #[arg(long)]
    games: u64,
    /// A move's search ends with the first depth that passes this many nodes
    #[arg(long, default_value_t = 1500)]
    nodes: u64,
    /// Give each file its own
    #[arg(long)]
    seed: u32,
    /// Start from the ballots and other openings and stay close to sound play, to learn the positions of real games
    #[arg(long)]
    ballots: bool,
    /// Take up the endings in this file of earlier samples, and play them out to their results
    #[arg(long, conflicts_with = "ballots")]
    endings: Option<PathBuf>,
    /// The most pieces in those endings
    #[arg(long, default_value_t = 12, requires = "endings")]
    pieces: u32,
    /// Do not play those endings, but make random moves and keep the positions that the tables can label
    #[arg(long, requires = "endings")]
    roam: bool,
    /// A folder of larger endgame tables
    #[arg(long)]
    tables: Option<PathBuf>,
}

/// How far from 0.5 an expected result is when a game counts as level, as lost by a random move, and as over.
const LEVEL: f32 = 0.08;
const LOPSIDED: f32 = 0.44;
const DECIDED: f32 = 0.46;
/// How often a level position gets a random move.
const TIPPING: f32 = 0.12;
/// A game is a draw after this many plies without progress.
const PATIENCE: usize = 30;
/// Endings are long and their positions alike, so with this few pieces each ply may be the last.
const ENDING_PIECES: u32 = 10;
const CUT_SHORT: f32 = 0.035;
/// The random plies that follow a game's arrival in the endgame tables.
const WANDERING: usize = 4;

pub fn run(args: Args) -> Result<()> {
    let mut engine = Engine::new();
    engine.set_hash_mb(1);
    if let Some(folder) = &args.tables {
        engine.load_tables(folder)?;
    }
    let file = std::fs::OpenOptions::new().append(true).create(true).open(&args.out);
    let mut file = file.with_context(|| format!("cannot write {}", args.out.display()))?;
    let kept = samples::read(&args.out)?;
    file.set_len((kept.len() * Sample::BYTES) as u64)?;
    let played = kept.iter().filter(|sample| sample.link == Link::GameEnd).count() as u64;
    drop(kept);
    let mut starts = Vec::new();
    if let Some(path) = &args.endings {
        starts = endings::starts(samples::read(path)?, args.pieces, &mut Rng::with_seed(args.seed.into()));
        ensure!(!starts.is_empty(), "{} holds no ending of at most {} pieces", path.display(), args.pieces);
    }

    let bar = progress::bar(args.games, played, "games");
    for number in played..args.games {
        engine.new_game();
        let rng = Rng::with_seed(u64::from(args.seed) << 32 | number);
        let game = SelfPlay { engine: &mut engine, nodes: args.nodes, rng, samples: Vec::new() };
        let samples = if args.ballots {
            game.play_soundly()
        } else if args.roam {
            game.roam(&starts)
        } else if args.endings.is_some() {
            game.play_ending(&starts)
        } else {
            game.play()
        };
        file.write_all(&samples.into_iter().flat_map(Sample::to_bytes).collect::<Vec<u8>>())?;
        bar.inc(1);
    }
    bar.finish();
    Ok(())
}

struct SelfPlay<'a> {
    engine: &'a mut Engine,
    nodes: u64,
    rng: Rng,
    samples: Vec<Sample>,
}

impl SelfPlay<'_> {
    fn play(mut self) -> Vec<Sample> {
        let mut game = self.opening(Position::START);
        // Some games are played to the end, so that the network also knows positions that are long decided.
        let patience_when_decided = if self.rng.u8(..10) == 0 { usize::MAX } else { 3 };
        let mut decided_for = 0;
        let mut searched = None;
        while decided_for < patience_when_decided {
            if let Some(chance) = self.result(&game) {
                self.keep(game.position(), chance, Link::Broken);
                self.wander_in_tables(game.position());
                break;
            }
            let moves = game.position().legal_moves();
            if moves.len() == 1 && moves[0].is_capture() {
                game.play(moves[0]).expect("it is legal");
                continue;
            }
            let report = searched.take().unwrap_or_else(|| self.search(&game));
            decided_for = if lead(&report) > DECIDED { decided_for + 1 } else { 0 };
            if lead(&report) < LEVEL && self.rng.f32() < TIPPING {
                self.keep(game.position(), report.score.training_chance(), Link::Broken);
                if let Some((tipped, report)) = self.tip(&game) {
                    (game, searched) = (tipped, Some(report));
                    continue;
                }
            } else {
                self.keep(game.position(), report.score.training_chance(), Link::BestPlay);
            }
            if game.position().occupied().len() <= ENDING_PIECES && self.rng.f32() < CUT_SHORT {
                break;
            }
            game.play(report.best_move()).expect("the engine plays legal moves");
        }
        self.finish()
    }

    fn finish(mut self) -> Vec<Sample> {
        self.samples.last_mut().expect("every game keeps a position").link = Link::GameEnd;
        self.samples
    }

    /// Random moves, most of them not giving a piece away, that leave both sides a chance.
    fn opening(&mut self, start: Position) -> Game {
        loop {
            let mut game = Game::new(start);
            for _ in 0..self.rng.usize(4..=14) {
                let position = game.position();
                if let Some(mv) = self.careless_move(&position) {
                    game.play(mv).expect("it is legal");
                }
            }
            if self.settle(&mut game).is_some() {
                return game;
            }
        }
    }

    /// A random move, drawn a second time if it gives a piece away.
    fn careless_move(&mut self, position: &Position) -> Option<Move> {
        let moves = position.legal_moves();
        let mut draw = || self.rng.choice(moves.iter().copied());
        let safe = draw().filter(|&mv| position.play(mv).jumpers().is_empty());
        safe.or_else(draw)
    }

    /// The game after a random move, with its search, unless the move loses.
    fn tip(&mut self, game: &Game) -> Option<(Game, Report)> {
        let mut tipped = game.clone();
        tipped.play(self.rng.choice(game.position().legal_moves().to_vec())?).ok()?;
        self.settle(&mut tipped).map(|report| (tipped, report))
    }

    /// Plays out the captures and searches. A lopsided position is sampled and refused.
    fn settle(&mut self, game: &mut Game) -> Option<Report> {
        while !game.position().jumpers().is_empty() {
            let moves = game.position().legal_moves();
            game.play(if moves.len() == 1 { moves[0] } else { self.search(game).best_move() }).ok()?;
        }
        let report = game.position().has_moves().then(|| self.search(game))?;
        // A few go on, or a network that overrates material would never find out.
        if lead(&report) > LOPSIDED && self.rng.u8(..12) > 0 {
            self.keep(game.position(), report.score.training_chance(), Link::Broken);
            return None;
        }
        Some(report)
    }

    /// The mover's result, if the game is over.
    fn result(&self, game: &Game) -> Option<f32> {
        let stalled = game.quiet_plies() >= PATIENCE || game.can_claim_draw();
        self.exact(&game.position()).or(stalled.then_some(0.5))
    }

    fn exact(&self, position: &Position) -> Option<f32> {
        self.engine.tables().probe(position).map(|verdict| (verdict.sign() + 1) as f32 / 2.0)
    }

    /// Keeps a few more endings, whose true results cost no search.
    fn wander_in_tables(&mut self, mut position: Position) {
        for _ in 0..WANDERING {
            let Some(mv) = self.rng.choice(position.legal_moves().to_vec()) else { return };
            position = position.play(mv);
            let Some(chance) = self.exact(&position) else { return };
            self.keep(position, chance, Link::Broken);
        }
    }

    fn search(&mut self, game: &Game) -> Report {
        let (enough, stop) = (self.nodes, Stop::new());
        let mut stop_when_deep_enough = |lines: &[Report]| {
            if lines[0].nodes >= enough {
                stop.stop();
            }
        };
        self.engine.analyse(game, 1, Limits::nodes(4 * enough), &stop, &mut stop_when_deep_enough).remove(0)
    }

    fn keep(&mut self, position: Position, chance: f32, link: Link) {
        self.samples.push(Sample { position, chance, link });
    }
}

fn lead(report: &Report) -> f32 {
    (report.score.training_chance() - 0.5).abs()
}
