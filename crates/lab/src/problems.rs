//! `lab problems`: how many of a book's problems the engine judges as the book does. They are never trained on.

use crate::matches::Settings;
use anyhow::{Context, Result};
use checkers_rules::pdn::Reader;
use checkers_rules::{Game, Outcome};
use std::path::PathBuf;

/// Compare the engine's verdict on each start position in a PDN file with the recorded result
#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// How the engine searches, as in `match`
    #[arg(long, default_value = "nodes=1000000")]
    player: Settings,
    /// Leave out problems with fewer pieces
    #[arg(long, default_value_t = 6)]
    pieces: u32,
    /// The least score that counts as a win
    #[arg(long, default_value_t = 60)]
    winning: i32,
}

pub fn run(args: &Args) -> Result<()> {
    let bytes = std::fs::read(&args.file).with_context(|| format!("cannot read {}", args.file.display()))?;
    let (mut player, mut agreed, mut tried) = (args.player.player()?, 0, 0);
    for entry in Reader::new(&bytes) {
        let Some((position, Some(result))) = entry.record().map(|record| (record.start(), record.result)) else {
            continue;
        };
        if position.occupied().len() < args.pieces || !position.has_moves() {
            continue;
        }
        player.new_game(1)?;
        let score = player.choose(&Game::new(position))?.score.context("the player gives no score")?;
        let verdict = match score {
            _ if score >= args.winning => Outcome::Win(position.turn()),
            _ if score <= -args.winning => Outcome::Win(!position.turn()),
            _ => Outcome::Draw,
        };
        tried += 1;
        if verdict == result {
            agreed += 1;
        } else {
            println!("{position}: {score:+} with {} pieces, but the book has {result:?}", position.occupied().len());
        }
    }
    println!("{agreed} of {tried} agree with the book");
    Ok(())
}
