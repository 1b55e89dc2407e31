//! The players of a match, and the settings that describe them.

use super::external::External;
use crate::learn::read_network;
use anyhow::{Context, Result, bail, ensure};
use checkers_engine::adaptive::Strength;
use checkers_engine::eval::{Evaluator, Features, Network, Stage};
use checkers_engine::ladder::Rung;
use checkers_engine::tables::Tables;
use checkers_engine::{Engine, Level, Limits, Score, Stop};
use checkers_rules::{Game, Move, Position, Side};
use std::{fmt, path::Path, str::FromStr, sync::Arc, time::Duration};

pub const HELP: &str = "\
A player is `random`, or settings joined by commas, such as nodes=5000,net14=new.net:
  level=NAME, time=MS, depth=N, nodes=N   how it searches (level=master takes a time too)
  opponent=N                              one of the ten opponents, from 1 to 10
  strength=N                              the Match-me opponent, from 0 to 1000
  threads=N, hash=MB, book=on|off         the book is off unless asked for
  net=FILE                                a general network that judges every position
  netN=FILE                               another network for the stage that has N pieces
  finisher=FILE                           another network for endings that are surely won
  tables=PIECES|DIR                       fewer of the bundled tables, or a folder's
  cmd=PROGRAM ARGUMENTS                   a program that speaks the engine protocol; it must come last";

pub struct Choice {
    pub mv: Move,
    /// For the mover, if the player gave one.
    pub score: Option<i32>,
}

pub trait Player {
    fn new_game(&mut self, seed: u64) -> Result<()>;

    /// Asked only when there are several legal moves.
    fn choose(&mut self, game: &Game) -> Result<Choice>;

    /// Whether it claims the draw, now that the position stands for the third time.
    fn claims(&mut self, game: &Game, side: Side) -> bool;
}

#[derive(Clone, Default)]
pub struct Settings {
    text: String,
    pub level: Option<Level>,
    pub time: Option<Duration>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub threads: Option<usize>,
    pub hash: Option<usize>,
    pub book: bool,
    strength: Option<Strength>,
    general: Option<Arc<Network>>,
    networks: Vec<(Stage, Arc<Network>)>,
    tables: Option<Tables>,
    command: Option<String>,
}

impl FromStr for Settings {
    type Err = String;

    fn from_str(text: &str) -> Result<Settings, String> {
        Settings::parse(text).map_err(|error| format!("{error:#}"))
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Settings {
    fn parse(text: &str) -> Result<Settings> {
        let mut settings = Settings { text: text.to_owned(), ..Settings::default() };
        if text == "random" {
            return Ok(settings);
        }
        let (list, command) = text.split_once("cmd=").map_or((text, None), |(list, command)| (list, Some(command)));
        settings.command = command.map(str::to_owned);
        for item in list.split_terminator(',') {
            settings.set(item).with_context(|| format!("cannot use `{item}`"))?;
        }
        let Settings { level, time, depth, nodes, general, networks, tables, strength, .. } = &settings;
        ensure!(
            level.is_some() || time.is_some() || depth.is_some() || nodes.is_some() || strength.is_some(),
            "give a level, opponent, strength, time, depth or nodes"
        );
        ensure!(
            command.is_none() || strength.is_none() && general.is_none() && networks.is_empty() && tables.is_none(),
            "a program takes no opponent, strength, network or tables"
        );
        Ok(settings)
    }

    fn set(&mut self, item: &str) -> Result<()> {
        match item.split_once('=').unwrap_or((item, "")) {
            ("level", name) => self.level = Some(name.parse()?),
            ("time", ms) => self.time = Some(Duration::from_millis(ms.parse()?)),
            ("depth", plies) => self.depth = Some(plies.parse()?),
            ("nodes", nodes) => self.nodes = Some(nodes.parse()?),
            ("opponent", number) => self.strength = Some(number.parse::<Rung>()?.strength()),
            ("strength", value) => self.strength = Some(Strength::new(value.parse()?)),
            ("threads", threads) => self.threads = Some(threads.parse()?),
            ("hash", megabytes) => self.hash = Some(megabytes.parse()?),
            ("book", switch @ ("on" | "off")) => self.book = switch == "on",
            ("net", path) => self.general = Some(read_network(Path::new(path))?),
            ("finisher", path) => self.networks.push((Stage::FINISHER, read_network(Path::new(path))?)),
            (name, path) if name.starts_with("net") => {
                let pieces = name["net".len()..].parse().context("give the stage's pieces, as in net14")?;
                self.networks.push((Stage::with_pieces(pieces), read_network(Path::new(path))?));
            }
            ("tables", which) => {
                let bundled = which.parse().map(Tables::bundled_up_to);
                self.tables = Some(bundled.or_else(|_| Tables::open(Path::new(which)))?);
            }
            _ => bail!("there is no such setting: see --help"),
        }
        Ok(())
    }

    /// What the player's network alone makes of a position.
    pub fn estimate(&self, position: &Position) -> Score {
        if let Some(general) = &self.general {
            return Score::new(Evaluator::new(general).evaluate(position, Features::of));
        }
        let stage = Stage::of(position);
        let own = self.networks.iter().rfind(|(its_stage, _)| *its_stage == stage);
        Stage::estimate(own.map_or(stage.network(), |(_, network)| network), position)
    }

    pub fn player(&self) -> Result<Box<dyn Player>> {
        if let Some(command) = &self.command {
            return Ok(Box::new(External::start(command, self)?));
        } else if self.text == "random" {
            return Ok(Box::new(Random(fastrand::Rng::new())));
        }
        let mut engine = Engine::with_tables(self.tables.clone().unwrap_or_else(Tables::bundled));
        let mut limits = Limits::NONE;
        engine.set_book(self.book);
        if let Some(time) = self.time {
            engine.set_master_time(time);
            limits = limits.with_time(time);
        }
        limits = self.depth.into_iter().fold(limits, Limits::with_depth);
        limits = self.nodes.into_iter().fold(limits, Limits::with_nodes);
        self.threads.inspect(|&threads| engine.set_threads(threads));
        self.hash.inspect(|&megabytes| engine.set_hash_mb(megabytes));
        self.general.iter().for_each(|network| engine.set_general_network(network.clone()));
        self.networks.iter().for_each(|(stage, network)| engine.set_network(*stage, network.clone()));
        Ok(Box::new(Ours { engine, level: self.level, strength: self.strength, limits }))
    }
}

struct Random(fastrand::Rng);

impl Player for Random {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.0.seed(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Choice> {
        let mv = self.0.choice(game.position().legal_moves().to_vec()).context("there is no move")?;
        Ok(Choice { mv, score: None })
    }

    fn claims(&mut self, _: &Game, _: Side) -> bool {
        false
    }
}

struct Ours {
    engine: Engine,
    level: Option<Level>,
    strength: Option<Strength>,
    limits: Limits,
}

impl Player for Ours {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.engine.new_game();
        self.engine.set_seed(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Choice> {
        let (stop, mut score) = (Stop::new(), None);
        let mut note = |report: &checkers_engine::Report| score = Some(report.score.value());
        let mv = match (self.strength, self.level) {
            (Some(strength), _) => self.engine.play_at_reporting(game, strength, &stop, &mut note),
            (_, Some(level)) => self.engine.play(game, level, &stop, &mut note),
            _ => self.engine.search(game, self.limits, &stop, &mut note).map(|report| report.best_move()),
        };
        Ok(Choice { mv: mv.context("there is no move")?, score })
    }

    fn claims(&mut self, game: &Game, side: Side) -> bool {
        let level = self.strength.map(Strength::nearest_level).or(self.level);
        level.is_none_or(|level| self.engine.claims_draw(game, side, level))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bad_settings_are_refused_with_their_cause() {
        for (text, cause) in [("hash=4", "give a level"), ("nodes=x", "nodes=x"), ("speed=1", "no such setting")] {
            assert!(text.parse::<Settings>().err().unwrap().contains(cause), "{text}");
        }
    }
}
