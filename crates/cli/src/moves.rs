//! `moves`: each legal move on a line.

use crate::PositionArgs;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: PositionArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut moves = args.start.position()?.legal_moves();
    moves.sort_by_key(|mv| mv.path().collect::<Vec<_>>());
    Ok(moves.iter().try_for_each(|mv| writeln!(io::stdout(), "{mv}"))?)
}
