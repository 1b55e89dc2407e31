//! `checkers-cli`: checkers for players and scripts. Each subcommand is a module with its own arguments.

mod moves;
mod pdn;
mod perft;
mod puzzles;
mod review;

use checkers_rules::Position;
use clap::Parser;
use std::{io, process::ExitCode};

/// American checkers on the command line.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// List the legal moves
    Moves(moves::Args),
    /// Count the leaves of the move tree
    Perft(perft::Args),
    /// Read games and write them as PDN 3.0
    Pdn(pdn::Args),
    /// Judge each move of a game, and say why the mistakes are mistakes
    Review(review::Args),
    /// List the bundled puzzles: FEN, solution, theme and difficulty
    Puzzles,
}

/// The `--fen` option. It is parsed here and not by clap, because a bad FEN is bad input, not bad usage.
#[derive(clap::Args)]
struct FenArg {
    /// The position, such as B:W18,K27:B12,K22 [default: the start]
    #[arg(long)]
    fen: Option<String>,
}

impl FenArg {
    fn position(&self) -> anyhow::Result<Position> {
        let parse = |fen: &str| fen.parse().map_err(|cause| anyhow::anyhow!("bad FEN: {cause}"));
        self.fen.as_deref().map_or(Ok(Position::START), parse)
    }
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Moves(args) => moves::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Pdn(args) => pdn::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Puzzles => puzzles::run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has seen enough.
        Err(error)
            if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
