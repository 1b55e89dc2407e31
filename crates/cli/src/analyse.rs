//! `analyse`: the depth, score and best line, as the search deepens.

use crate::{PositionArgs, spaced};
use checkers_engine::{Engine, Limits, Report, Stop};
use checkers_rules::Game;
use std::io::{self, Write};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: PositionArgs,
    /// How long to search, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 3000)]
    time: u64,
    /// Stop at this depth, if the time lasts
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// How many threads search
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=Engine::MAX_THREADS as u64))]
    threads: u64,
}

pub fn run(args: &Args, mut engine: Engine) -> anyhow::Result<()> {
    let (game, stop) = (Game::new(args.start.position()?), Stop::new());
    let limits = args.depth.into_iter().fold(Limits::time(Duration::from_millis(args.time)), Limits::with_depth);
    Engine::check_room(Engine::DEFAULT_HASH_MB, args.threads as usize)?;
    engine.set_threads(args.threads as usize);
    let (mut last, mut written) = (String::new(), Ok(()));
    let mut show = |lines: &[Report]| {
        let Some(report) = lines.first() else { return };
        let line = format!("depth {:2}  score {:>7}  {}", report.depth, describe(report), spaced(&report.pv));
        if line != last && written.is_ok() {
            written = writeln!(io::stdout(), "{line}");
            if written.is_err() {
                stop.stop();
            }
            last = line;
        }
    };
    let lines = engine.study(&game, 1, limits, &stop, &mut show);
    show(&lines);
    match lines.first() {
        Some(report) => crate::note(format_args!("{} nodes in {:.3} s", report.nodes, report.time.as_secs_f64())),
        None => writeln!(io::stdout(), "no legal move: the side to move has lost")?,
    }
    Ok(written?)
}

/// In the words of `probe` where the result is proved.
fn describe(report: &Report) -> String {
    let score = report.score;
    let result = if score.is_win() { "win" } else { "loss" };
    match score.plies_to_end() {
        Some(plies) => format!("{result} {plies}"),
        None if score.is_win() || score.is_loss() => result.to_owned(),
        None if report.proved_draw => "draw".to_owned(),
        None => format!("{:+}", score.value()),
    }
}
