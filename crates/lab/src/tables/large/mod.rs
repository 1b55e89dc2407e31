//! `lab tables solve`: wins, draws and losses up to four against four, in [plain tables](plain).
//!
//! Only the material in hand is in memory. Those that it turns into are mapped from their files, so a run that is
//! stopped loses one material's work at most.

mod captures;
mod class;
mod grid;
pub mod judge;

use super::solution::materials_where;
use super::{progress_bar, write_whole};
use checkers_engine::tables::index::Material;
use checkers_engine::tables::plain::{self, Plain};
use std::path::{Path, PathBuf};

/// Every material of up to this many pieces and four a side, each after all that it can turn into.
fn materials(pieces: u32) -> Vec<Material> {
    materials_where(pieces, |&material| plain::holds(material))
}

fn path(folder: &Path, material: Material) -> PathBuf {
    folder.join(format!("{material}.{}", plain::EXTENSION))
}

/// Solves every material that the folder lacks, or holds damaged.
pub fn run(folder: &Path, pieces: u32) -> anyhow::Result<()> {
    let mut solved = Solved((0..Material::KEYS).map(|_| None).collect());
    for material in materials(pieces) {
        if solved.0[material.key()].is_some() {
            continue;
        }
        let pair = [material, material.swapped()];
        let is_sound = |&material: &Material| {
            Plain::open(&path(folder, material)).is_ok_and(|table| table.material() == material && table.is_sound())
        };
        if !pair.iter().all(is_sound) {
            let tables = class::solve(&solved, material, &progress_bar(format!("solving {material}")));
            for (material, cells) in pair.into_iter().zip(tables) {
                let (before, after) = plain::wrapping(material, &cells);
                write_whole(&path(folder, material), &[&before, &cells, &after])?;
            }
        }
        for material in pair {
            solved.0[material.key()] = Some(Plain::open(&path(folder, material))?);
        }
    }
    Ok(())
}

/// The finished tables, by the key of their material.
struct Solved(Vec<Option<Plain>>);

impl Solved {
    #[inline]
    fn cells(&self, material: Material) -> &[u8] {
        self.0[material.key()].as_ref().expect("the material is solved").cells()
    }
}

#[cfg(test)]
mod tests {
    use super::super::solution::layout;
    use super::*;
    use checkers_engine::tables::{Tables, Verdict};
    use std::fs;

    #[test]
    fn three_pieces_come_out_as_in_the_bundled_tables_and_a_second_run_mends_damage() {
        let folder = tempfile::tempdir().unwrap();
        run(folder.path(), 3).unwrap();
        let spoiled = path(folder.path(), Material([1, 1, 0, 1]));
        let mut bytes = fs::read(&spoiled).unwrap();
        bytes[1000] ^= 1;
        fs::write(&spoiled, bytes).unwrap();
        let complaint = |pieces| judge::check(folder.path(), pieces, 50).unwrap_err().to_string();
        assert_eq!(complaint(3), "the table of 1101 is damaged");
        run(folder.path(), 3).unwrap();
        assert_eq!(complaint(4), "25 materials are not solved yet");

        let bundled = Tables::bundled();
        for material in materials(3) {
            let (table, layout) = (Plain::open(&path(folder.path(), material)).unwrap(), layout(material));
            assert!(table.is_sound());
            for position in (0..layout.size()).filter_map(layout.positions()) {
                let sign = bundled.probe(&position).map(Verdict::sign).unwrap();
                let expected = [plain::LOSS, plain::DRAW, plain::WIN][(sign + 1) as usize];
                assert_eq!(
                    plain::cell(table.cells(), plain::locate(&position.flipped()).unwrap().1),
                    expected,
                    "{position}"
                );
            }
        }
    }
}
