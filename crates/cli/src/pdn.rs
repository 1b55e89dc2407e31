//! `pdn`: reads games as people have them, and writes them as PDN 3.0.

use anyhow::{Context, ensure};
use checkers_rules::pdn::{self, Entry, Reader, Tree};
use std::{
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub struct Args {
    /// A PDN file, a list of moves or a FEN; - is standard input
    file: PathBuf,
    /// Print a line per game instead: the FEN at the end of its main line, or `error`
    #[arg(long)]
    final_fen: bool,
}

/// Stops just past the reader's limit, so that an endless input is refused too.
pub fn open(file: &Path) -> anyhow::Result<Reader> {
    let mut bytes = Vec::new();
    let mut fill = |source: &mut dyn Read| source.take(pdn::MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    let read = if file == "-" { fill(&mut io::stdin()) } else { File::open(file).and_then(|mut file| fill(&mut file)) };
    read.with_context(|| format!("cannot read {}", file.display()))?;
    Ok(Reader::new(&bytes))
}

/// Faults are warnings. It fails only when no record at all could be used.
pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut kept = 0;
    for entry in open(&args.file)? {
        match &entry {
            Entry::Whole(_) => {}
            Entry::Partial(_, fault) => crate::note(format_args!("warning: {fault}")),
            Entry::Refused(fault) => crate::note(format_args!("refused: {fault}")),
        }
        match (entry.record(), args.final_fen) {
            (Some(record), true) => writeln!(out, "{}", record.tree.position(record.tree.end(Tree::ROOT)))?,
            (Some(record), false) => write!(out, "{}{record}", if kept > 0 { "\n" } else { "" })?,
            (None, true) => writeln!(out, "error")?,
            (None, false) => {}
        }
        kept += usize::from(entry.record().is_some());
    }
    out.flush()?;
    ensure!(kept > 0, "no game could be read from {}", args.file.display());
    Ok(())
}
