//! `lab tables`: generating the endgame tables, checking them, and bundling them into the engine.

mod check;
mod large;
mod pack;
mod predictor;
pub mod solution;
mod solve;

use anyhow::Context;
use checkers_engine::tables::{EXTENSION, file::Content, index::Material};
use indicatif::{ProgressBar, ProgressFinish};
use solution::{Goal, Solution, materials};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, time::Instant};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Solve and compress the tables into a folder. Run it again to resume
    Generate(Set),
    /// Compare the generated tables with the solutions that they came from, and print the totals of each material
    Check {
        #[command(flatten)]
        set: Set,
        /// Probe one position in this many
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
        every: u32,
    },
    /// Solve plain tables, which take 9 GB for seven pieces and 69 GB for eight. Run it again to resume
    Solve(PlainSet),
    /// Check the plain tables' checksums, and hold sampled results against their moves and the bundled tables
    Verify {
        #[command(flatten)]
        set: PlainSet,
        /// How many positions of each material
        #[arg(long, default_value_t = 20_000)]
        samples: u32,
    },
    /// Show how often the engine judges close positions rightly without their plain tables
    Agreement(Box<large::judge::Args>),
    /// Fit the network that predicts three against three. The tables must then be packed again, with it built in
    Predictor {
        /// The folder of `generate`
        folder: PathBuf,
        /// The network to start from
        #[arg(long)]
        from: PathBuf,
        /// The network to write
        #[arg(long)]
        out: PathBuf,
        /// About how many positions to train on
        #[arg(long, default_value_t = 40_000_000, value_parser = clap::value_parser!(u32).range(1..))]
        positions: u32,
        /// Passes over them
        #[arg(long, default_value_t = 3)]
        epochs: usize,
        /// The first learning rate
        #[arg(long, default_value_t = 0.004)]
        rate: f32,
    },
    /// Join generated tables into one file, for the engine to bundle
    Bundle {
        #[command(flatten)]
        set: Set,
        /// The file to write
        out: PathBuf,
        /// Only these materials, such as 3021: the mover's men and kings, then the other side's
        #[arg(long, value_delimiter = ',')]
        only: Vec<String>,
    },
}

#[derive(clap::Args)]
struct Set {
    /// The folder of tables. Its `solved` folder is needed only to resume and to check
    folder: PathBuf,
    /// The most pieces. Six means three against three
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u32).range(2..=6))]
    pieces: u32,
}

#[derive(clap::Args)]
struct PlainSet {
    /// The folder of plain tables
    folder: PathBuf,
    /// The most pieces, with at most four a side
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(2..=8))]
    pieces: u32,
}

impl Set {
    /// Each table's material, content and file.
    fn tables(&self) -> impl Iterator<Item = (Material, Content, PathBuf)> {
        materials(self.pieces).into_iter().flat_map(move |material| {
            let contents: &[Content] = match material.pieces() {
                ..=4 => &[Content::Distance, Content::LongWin],
                5 => &[Content::Outcome, Content::LongWin],
                _ => &[Content::Surprise, Content::LongWin],
            };
            contents.iter().map(move |&content| {
                (material, content, self.folder.join(format!("{material}-{content:?}.{EXTENSION}").to_lowercase()))
            })
        })
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    match &args.action {
        Action::Generate(set) => generate(set),
        Action::Check { set, every } => check::run(set, *every as usize),
        Action::Solve(set) => large::run(&set.folder, set.pieces),
        Action::Verify { set, samples } => large::judge::check(&set.folder, set.pieces, *samples),
        Action::Agreement(args) => large::judge::agreement(args),
        Action::Predictor { folder, from, out, positions, epochs, rate } => {
            let mut weights = crate::learn::read_weights(from)?;
            let solution = Solution::compute(Goal::Conversion, 6, folder)?;
            predictor::fit(&solution, &mut weights, *positions as usize, *epochs, *rate);
            write_whole(out, &[&weights.to_bytes()])
        }
        Action::Bundle { set, out, only } => bundle(set, out, only),
    }
}

fn generate(set: &Set) -> anyhow::Result<()> {
    let started = Instant::now();
    let to_end = Solution::compute(Goal::End, set.pieces.min(4), &set.folder)?;
    let to_conversion = Solution::compute(Goal::Conversion, set.pieces, &set.folder)?;
    eprintln!("solved after {:.0?}", started.elapsed());
    for (material, content, path) in set.tables().filter(|(.., path)| !path.exists()) {
        let solution = if content == Content::Distance { &to_end } else { &to_conversion };
        write_whole(&path, &[&pack::pack(solution, material, content, progress_bar(format!("packing {material}")))])?;
    }
    eprintln!("packed after {:.0?}", started.elapsed());
    Ok(())
}

fn bundle(set: &Set, out: &Path, only: &[String]) -> anyhow::Result<()> {
    if let Some(name) = only.iter().find(|&name| set.tables().all(|(material, ..)| material.to_string() != *name)) {
        anyhow::bail!("there is no material {name}");
    }
    let mut bytes = Vec::new();
    for (.., path) in set.tables().filter(|(material, ..)| only.is_empty() || only.contains(&material.to_string())) {
        bytes.extend(fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?);
    }
    println!("{} bytes, CRC-32 {:08x}", bytes.len(), crc32fast::hash(&bytes));
    write_whole(out, &[&bytes])
}

/// Writes under another name first, so that an interrupted run leaves no half of a file.
fn write_whole(path: &Path, parts: &[&[u8]]) -> anyhow::Result<()> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let partial = path.with_extension("partial");
        let mut file = fs::File::create(&partial)?;
        parts.iter().try_for_each(|part| file.write_all(part))?;
        fs::rename(partial, path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// A bar on a terminal, and otherwise a line in the log.
pub fn progress_bar(task: String) -> ProgressBar {
    let bar = crate::progress::bar(0, 0, "parts").with_finish(ProgressFinish::AndLeave);
    if bar.is_hidden() {
        eprintln!("{task}");
    }
    bar.with_message(task)
}

#[cfg(test)]
mod tests {
    use super::*;
    use checkers_engine::tables::Tables;

    #[test]
    fn fresh_tables_agree_with_the_bundled_ones_and_a_second_run_mends_what_is_missing() {
        let folder = tempfile::tempdir().unwrap();
        let set = Set { folder: folder.path().into(), pieces: 2 };
        generate(&set).unwrap();
        let (.., path) = set.tables().next().unwrap();
        let bytes = fs::read(&path).unwrap();
        fs::remove_file(&path).unwrap();
        fs::write(folder.path().join("solved/0101.end"), "cut short").unwrap();
        generate(&set).unwrap();
        assert_eq!(fs::read(&path).unwrap(), bytes);
        Tables::open(folder.path()).unwrap();
        // This solves three pieces afresh and compares them with the bundle.
        check::run(&Set { pieces: 3, ..set }, 7).unwrap();
    }
}
