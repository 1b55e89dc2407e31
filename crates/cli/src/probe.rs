//! `probe`: what the endgame tables say of each FEN on stdin.

use crate::{lines::Lines, parse_fen};
use checkers_engine::tables::Tables;
use std::io::{self, Write};

pub fn run(tables: &Tables) -> anyhow::Result<()> {
    let mut refused = 0;
    for (number, line) in (1..).zip(Lines::from_stdin()) {
        let answer = match line?.and_then(|fen| (!fen.is_empty()).then(|| parse_fen(&fen)).transpose()) {
            Ok(None) => continue,
            Ok(Some(position)) => tables.probe(&position).map_or("unknown".to_owned(), |verdict| verdict.to_string()),
            Err(error) => {
                crate::note(format_args!("line {number}: {error}"));
                refused += 1;
                // Still a line, so that the answers stay in step with the questions.
                "error".to_owned()
            }
        };
        writeln!(io::stdout(), "{answer}")?;
    }
    anyhow::ensure!(refused == 0, "{refused} of the lines held no position");
    Ok(())
}
