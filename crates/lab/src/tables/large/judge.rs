//! Holding the plain tables against their own moves, and the engine against the tables, on seeded samples.

use super::{materials, path};
use crate::matches::Settings;
use anyhow::{Context, Result, ensure};
use checkers_engine::tables::index::Material;
use checkers_engine::tables::plain::{self, Plain};
use checkers_engine::tables::{Tables, Verdict, is_threatened};
use checkers_rules::{Game, Position, Side, SquareSet};
use fastrand::Rng;
use std::path::{Path, PathBuf};

/// The least score that counts as a win, as in `lab problems`.
const WINNING: i32 = 60;

#[derive(clap::Args)]
pub struct Args {
    /// The folder of `solve`
    folder: PathBuf,
    /// How the engine searches, as in `match`
    #[arg(long, default_value = "nodes=100000")]
    player: Settings,
    /// Seven for four against three, and eight for four against four
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(7..=8))]
    pieces: u32,
    /// How many drawn positions to try, and as many decided ones
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    each: u32,
    /// Tune with one seed, and report with another
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Prints how often the network and the search judge a close position rightly.
pub fn agreement(args: &Args) -> Result<()> {
    let (tables, mut player) = (Tables::open(&args.folder)?, args.player.player()?);
    let is_there =
        |material: &Material| [*material, material.swapped()].iter().all(|&one| path(&args.folder, one).exists());
    let all: Vec<Material> = materials(args.pieces).into_iter().filter(|one| one.pieces() == args.pieces).collect();
    let solved: Vec<Material> = all.iter().copied().filter(is_there).collect();
    ensure!(!solved.is_empty(), "{} holds no table of {} pieces", args.folder.display(), args.pieces);
    let mut rng = Rng::with_seed(args.seed);
    println!("{} of the {} materials are solved", solved.len(), all.len());
    for (name, decided) in [("drawn", false), ("decided", true)] {
        let (mut by_network, mut by_search) = (0, 0);
        for _ in 0..args.each {
            let (position, truth) = loop {
                let position = random_position(solved[rng.usize(..solved.len())], &mut rng);
                match close_result(&tables, &position) {
                    Some(truth) if (truth != 0) == decided => break (position, truth),
                    _ => {}
                }
            };
            let is_right = |score: i32| u32::from(truth == if score.abs() < WINNING { 0 } else { score.signum() });
            player.new_game(1)?;
            by_network += is_right(args.player.estimate(&position).value());
            by_search += is_right(player.choose(&Game::new(position))?.score.context("the player gives no score")?);
        }
        println!(
            "of {} {name} positions, the network judges {by_network} rightly and the search {by_search}",
            args.each
        );
    }
    Ok(())
}

/// The sign of the result, if the position is *close*: nobody can capture, the mover has a choice, and it matters who
/// is to move. Most positions are lopsided, and counting the pieces would judge them.
fn close_result(tables: &Tables, position: &Position) -> Option<i32> {
    if position.must_capture() || is_threatened(position) || position.legal_moves().len() < 2 {
        return None;
    }
    let (result, if_passed) = (tables.probe(position)?.sign(), -tables.probe(&position.passed())?.sign());
    (result != if_passed).then_some(result)
}

/// Checks each plain table's checksums, and that sampled cells follow from their moves and agree with the bundled
/// tables.
pub fn check(folder: &Path, pieces: u32, samples: u32) -> Result<()> {
    let (tables, bundled, mut rng) = (Tables::open(folder)?, Tables::bundled(), Rng::with_seed(1));
    let (present, missing): (Vec<_>, Vec<_>) =
        materials(pieces).into_iter().partition(|&one| path(folder, one).exists());
    for &material in &present {
        let table = Plain::open(&path(folder, material))?;
        ensure!(table.is_sound(), "the table of {material} is damaged");
        for _ in 0..samples {
            let position = random_position(material, &mut rng);
            let (_, index) = plain::locate(&position).expect("it is of this material");
            let stored = plain::verdict(plain::cell(table.cells(), index)).sign();
            let moves = position.legal_moves();
            let by_moves = moves.iter().map(|&mv| tables.probe_move(&position, mv).map(Verdict::sign)).max();
            ensure!(
                by_moves.unwrap_or(Some(-1)) == Some(stored),
                "{position}: its result does not follow from its moves"
            );
            let agrees = bundled.probe(&position).is_none_or(|verdict| verdict.sign() == stored);
            ensure!(agrees, "{position}: the bundled tables give another result");
        }
    }
    println!("{} materials are sound", present.len());
    ensure!(missing.is_empty(), "{} materials are not solved yet", missing.len());
    Ok(())
}

/// Any position of the material with Red to move, each as likely as another.
fn random_position(material: Material, rng: &mut Rng) -> Position {
    loop {
        let groups =
            material.0.map(|count| (0..count).fold(SquareSet::EMPTY, |set, _| set | SquareSet(1 << rng.u32(..32))));
        let [men, kings, other_men, other_kings] = groups;
        if (men | kings | other_men | other_kings).len() == material.pieces()
            && let Ok(position) = Position::new(men | kings, other_men | other_kings, kings | other_kings, Side::Red)
        {
            return position;
        }
    }
}
