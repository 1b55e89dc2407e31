//! `lab match`: two players meet over the ballots with both colours. Every change in strength is decided here.

mod calibration;
mod external;
mod player;
mod referee;
mod statistics;

pub use player::Settings;

use crate::progress;
use anyhow::{Context, Result, ensure};
use calibration::Calibration;
use checkers_engine::openings::{ballots, eleven_man};
use checkers_engine::{Engine, Limits, Stop};
use checkers_rules::pdn::Record;
use checkers_rules::{Captures, Game, Outcome, Side};
use referee::{Played, Rules};
use statistics::{Sprt, Tally};
use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Play a match, and estimate the first player's lead in Elo
#[derive(clap::Args)]
#[command(after_help = player::HELP)]
pub struct Args {
    first: Settings,
    second: Settings,
    /// Two for each opening. 312 covers the three-move ballots once
    #[arg(long, default_value_t = 312)]
    games: usize,
    /// Games played at once
    #[arg(long, default_value_t = 1)]
    concurrency: usize,
    /// Play from the start position instead of the ballots, for players that vary by themselves
    #[arg(long)]
    from_start: bool,
    /// Play from eleven-man ballots, shuffled by the seed. The networks have learned from none of them
    #[arg(long, conflicts_with = "from_start")]
    eleven_man: bool,
    /// Play from the positions in a file, one FEN on each line, such as endings
    #[arg(long, value_name = "FILE", value_parser = read_starts, conflicts_with_all = ["from_start", "eleven_man"])]
    starts: Option<Starts>,
    /// Random moves after the ballot, which give players that do not vary more than 156 openings
    #[arg(long, default_value_t = 0)]
    random_plies: usize,
    /// compulsory, or optional for the house rule
    #[arg(long, value_name = "RULE", default_value_t)]
    captures: Captures,
    #[command(flatten)]
    rules: Rules,
    /// Stop as soon as the lead is shown to be nearer one of these two, such as 0,10
    #[arg(long, value_name = "ELO,ELO", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// A file of results. If it holds some already, the match carries on after them
    #[arg(long)]
    results: Option<PathBuf>,
    /// Start no more openings after this many seconds
    #[arg(long)]
    seconds: Option<u64>,
    /// A file to add the games to
    #[arg(long)]
    pdn: Option<PathBuf>,
    /// Show how the players' scores compare with the results
    #[arg(long)]
    calibration: bool,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn run(args: Args) -> Result<()> {
    let mut results = args.results.as_deref().map(append).transpose()?;
    let mut pdn = args.pdn.as_deref().map(append).transpose()?;
    let (mut tally, done) = args.results.as_deref().map(read_results).transpose()?.unwrap_or_default();
    let pairs: Vec<usize> = (0..args.games.div_ceil(2)).filter(|pair| !done.contains(pair)).collect();
    let bar = progress::bar(2 * (done.len() + pairs.len()) as u64, 2 * done.len() as u64, "games");
    let (mut times, mut calibration) = ([Vec::new(), Vec::new()], Calibration::default());

    let (next, started) = (AtomicUsize::new(0), Instant::now());
    let in_time = |_: &_| args.seconds.is_none_or(|seconds| started.elapsed().as_secs() < seconds);
    let next_pair = || pairs.get(next.fetch_add(1, Relaxed)).copied().filter(in_time);
    std::thread::scope(|scope| {
        let (sender, finished) = std::sync::mpsc::channel();
        for _ in 0..args.concurrency.max(1) {
            let (sender, args, next_pair) = (sender.clone(), &args, &next_pair);
            scope.spawn(move || {
                let outcome = play_pairs(args, next_pair, |pair| sender.send(Ok(pair)).is_ok());
                outcome.map_err(|error| sender.send(Err(error)).is_ok())
            });
        }
        drop(sender);
        for pair in finished {
            let (number, games): (usize, [Played; 2]) = pair?;
            let points = [games[0].half_points(Side::Red), games[1].half_points(Side::Black)];
            tally.add(points);
            if let Some(file) = &mut results {
                file.write_all(format!("{number} {} {}\n", points[0], points[1]).as_bytes())?;
            }
            for (red, played) in games.iter().enumerate() {
                calibration.add(played);
                times[red].extend(&played.times[Side::Red as usize]);
                times[1 - red].extend(&played.times[Side::Black as usize]);
                if let Some(file) = &mut pdn {
                    writeln!(file, "{}", record(&args, number, red, played))?;
                }
            }
            bar.set_message(tally.to_string());
            bar.inc(2);
            if args.sprt.is_some_and(|sprt| sprt.verdict(&tally).is_some()) {
                break;
            }
        }
        anyhow::Ok(())
    })?;
    bar.finish_and_clear();

    let mut out = std::io::stdout();
    writeln!(out, "{} against {}\n{tally}", args.first, args.second)?;
    if let Some(sprt) = args.sprt {
        writeln!(out, "{}", sprt.describe(&tally))?;
    }
    for (name, times) in ["first", "second"].into_iter().zip(&mut times) {
        writeln!(out, "{name} player: {}", describe_times(times))?;
    }
    if args.calibration {
        write!(out, "{calibration}")?;
    }
    Ok(())
}

/// Plays openings with both colours for as long as there is one to play and `deliver` takes the games.
fn play_pairs(
    args: &Args,
    next_pair: impl Fn() -> Option<usize>,
    deliver: impl Fn((usize, [Played; 2])) -> bool,
) -> Result<()> {
    let (mut first, mut second) = (args.first.player()?, args.second.player()?);
    let (deck, mut judge) = (deck(args), Engine::new());
    judge.set_hash_mb(1);
    while let Some(pair) = next_pair() {
        let mut rng = fastrand::Rng::with_seed(u64::from(args.seed) << 32 | pair as u64);
        let opening = opening(args, &deck[pair % deck.len()], &mut judge, &mut rng);
        let as_red = args.rules.play(&opening, [&mut *first, &mut *second], judge.tables(), &mut rng)?;
        let as_black = args.rules.play(&opening, [&mut *second, &mut *first], judge.tables(), &mut rng)?;
        if !deliver((pair, [as_red, as_black])) {
            break;
        }
    }
    Ok(())
}

#[derive(Clone)]
struct Starts(Vec<Game>);

fn read_starts(file: &str) -> Result<Starts> {
    let start = |fen: &str| fen.parse().map(Game::new).with_context(|| format!("`{fen}` is not a position"));
    let starts: Vec<Game> = std::fs::read_to_string(file)?.lines().map(start).collect::<Result<_>>()?;
    ensure!(!starts.is_empty(), "it holds no position");
    Ok(Starts(starts))
}

/// The starts, in the order in which they are played.
fn deck(args: &Args) -> Vec<Game> {
    if let Some(Starts(starts)) = &args.starts {
        starts.clone()
    } else if args.from_start {
        vec![Game::default()]
    } else if args.eleven_man {
        eleven_man(args.seed.into())
    } else {
        // The stride shares no factor with 156, so a short match samples the whole deck and a long one covers it.
        (0..ballots().len()).map(|pair| ballots()[pair * 59 % ballots().len()].game.clone()).collect()
    }
}

/// The ballot and its random moves, if some can be found that leave both sides a chance.
fn opening(args: &Args, ballot: &Game, judge: &mut Engine, rng: &mut fastrand::Rng) -> Game {
    const MOST_TRIES: usize = 200;
    let mut base = Game::new(ballot.start().with_capture_rule(args.captures));
    ballot.moves().iter().for_each(|&mv| base.play(mv).expect("it is legal under either rule"));
    if args.random_plies == 0 {
        return base;
    }
    judge.new_game();
    for _ in 0..MOST_TRIES {
        let mut game = base.clone();
        for _ in 0..args.random_plies {
            if let Some(mv) = rng.choice(game.position().legal_moves().to_vec()) {
                game.play(mv).expect("it is legal");
            }
        }
        let best = judge.analyse(&game, 1, Limits::nodes(1000), &Stop::new(), &mut |_| {});
        if best.first().is_some_and(|line| (0.12..0.88).contains(&line.score.training_chance())) {
            return game;
        }
    }
    base
}

fn record(args: &Args, pair: usize, red: usize, played: &Played) -> Record {
    let names = [args.first.to_string(), args.second.to_string()];
    let mut record = Record::from(&played.game);
    record.result = Some(played.outcome);
    record.tags.set("Round", &(2 * pair + red + 1).to_string());
    record.tags.set(Side::Red.standard_name(), &names[red]);
    record.tags.set(Side::Black.standard_name(), &names[1 - red]);
    record.tags.set("Termination", played.reason);
    record
}

impl Played {
    fn half_points(&self, side: Side) -> usize {
        match self.outcome {
            Outcome::Win(winner) => 2 * usize::from(winner == side),
            Outcome::Draw => 1,
        }
    }
}

fn append(path: &Path) -> Result<File> {
    File::options().append(true).create(true).open(path).with_context(|| format!("cannot write {}", path.display()))
}

/// A line for each opening: its number, then the first player's half points as Red and as Black.
fn read_results(path: &Path) -> Result<(Tally, HashSet<usize>)> {
    let (mut tally, mut done) = (Tally::default(), HashSet::new());
    for line in std::fs::read_to_string(path)?.lines() {
        let numbers: Vec<usize> = line.split(' ').map_while(|number| number.parse().ok()).collect();
        ensure!(matches!(numbers[..], [_, 0..=2, 0..=2]), "`{line}` in {} is not a result", path.display());
        if done.insert(numbers[0]) {
            tally.add([numbers[1], numbers[2]]);
        }
    }
    Ok((tally, done))
}

/// Shows whether timed players really had equal time, and kept to it.
fn describe_times(times: &mut [Duration]) -> String {
    times.sort();
    let Some(&longest) = times.last() else { return "no moves".to_owned() };
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let usual = times[times.len() * 99 / 100];
    format!("{} choices, mean {mean:.1?}, 99% within {usual:.1?}, longest {longest:.1?}", times.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::Parser;

    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        args: Args,
    }

    #[test]
    fn random_moves_follow_an_open_start_and_a_lopsided_one_is_played_as_it_is() {
        let args = Command::parse_from(["match", "random", "random", "--random-plies", "1"]).args;
        let plies =
            |start: Game| opening(&args, &start, &mut Engine::new(), &mut fastrand::Rng::with_seed(1)).moves().len();
        assert_eq!(plies(Game::default()), 1);
        assert_eq!(plies(Game::new("B:WK32:BK1,K2,K3".parse().unwrap())), 0);
    }
}
