//! `puzzles`: the bundled puzzles, a line each.

use std::io::{self, Write};

pub fn run() -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    Ok(checkers_coach::puzzles::all().iter().try_for_each(|puzzle| writeln!(out, "{puzzle}"))?)
}
