//! `moves`: each legal move on a line.

use crate::FenArg;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    fen: FenArg,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut moves = args.fen.position()?.legal_moves();
    moves.sort_by_key(|mv| mv.path().collect::<Vec<_>>());
    Ok(moves.iter().try_for_each(|mv| writeln!(io::stdout(), "{mv}"))?)
}
