//! `bench`: nodes and speed over a fixed set of positions. The nodes change only when the search's behaviour does.

use checkers_engine::{Engine, Limits, Stop, bench};
use std::io::{self, Write};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    /// How many plies deep to search each position
    #[arg(long, default_value_t = bench::DEPTH, value_parser = clap::value_parser!(u32).range(1..))]
    depth: u32,
}

pub fn run(args: &Args, mut engine: Engine) -> anyhow::Result<()> {
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for game in bench::games() {
        engine.new_game();
        for report in engine.analyse(&game, 1, Limits::depth(args.depth), &Stop::new(), &mut |_| {}) {
            crate::note(format_args!(
                "{:>10} nodes {:>7.3} s  {}",
                report.nodes,
                report.time.as_secs_f64(),
                game.position()
            ));
            (nodes, time) = (nodes + report.nodes, time + report.time);
        }
    }
    Ok(writeln!(io::stdout(), "{nodes} nodes\n{:.0} nodes/s", nodes as f64 / time.as_secs_f64())?)
}
