//! `lab`: the tools that make and measure the engine's data. Each subcommand is a module with its own arguments.

mod book;
mod coach;
mod endings;
mod learn;
mod matches;
mod problems;
mod progress;
mod tables;

use clap::Parser;

/// Makes and measures the engine's data
#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// Generate, check and bundle the endgame tables
    Tables(tables::Args),
    /// Play won endings against perfect defence
    Endings(endings::Args),
    Problems(Box<problems::Args>),
    Match(Box<matches::Args>),
    Selfplay(learn::selfplay::Args),
    Train(learn::train::Args),
    Finisher(learn::finisher::Args),
    Audit(coach::audit::Args),
    Puzzles(coach::puzzles::Args),
    Book(book::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Tables(args) => tables::run(&args),
        Command::Endings(args) => endings::run(&args),
        Command::Problems(args) => problems::run(&args),
        Command::Match(args) => matches::run(*args),
        Command::Selfplay(args) => learn::selfplay::run(args),
        Command::Book(args) => book::run(args),
        Command::Finisher(args) => learn::finisher::run(args),
        Command::Train(args) => learn::train::run(args),
        Command::Audit(args) => coach::audit::run(&args),
        Command::Puzzles(args) => coach::puzzles::run(&args),
    }
}
