//! `perft`: the leaf count on stdout, and its speed on stderr.

use crate::PositionArgs;
use std::{
    io::{self, Write},
    time::Instant,
};

#[derive(clap::Args)]
pub struct Args {
    /// How many plies deep to count
    #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
    depth: u32,
    #[command(flatten)]
    start: PositionArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let position = args.start.position()?;
    let start = Instant::now();
    let leaves = checkers_rules::perft(&position, args.depth);
    let seconds = start.elapsed().as_secs_f64();
    writeln!(io::stdout(), "{leaves}")?;
    crate::note(format_args!("{seconds:.3} s, {:.0} M leaves/s", leaves as f64 / seconds / 1e6));
    Ok(())
}
