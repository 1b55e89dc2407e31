//! Results at two bits a position, uncompressed, for endings too large to ship. A file is mapped and not read whole.
//!
//! | Bytes | Field |
//! |---|---|
//! | 4 | `CKP1`, which names the format |
//! | 4 | The [`Material`] |
//! | A quarter for each [`index`] | The cells. The first of a byte is in its lowest bits |
//! | 4 for each 4,096 of those | A little-endian CRC-32 of the material and that block of cells |

use super::Verdict;
use super::file::{BLOCK_BYTES, Damage, File};
use super::index::{Material, rank};
use checkers_rules::{Position, Side, SquareSet};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The extension of such a file.
pub const EXTENSION: &str = "ckp";
/// The most pieces of one side.
const MAX_OF_A_SIDE: u8 = 4;

/// The cell of a won position, and of an index that is no position.
pub const WIN: u8 = 0b00;
/// The low bit says that the mover does not win.
pub const DRAW: u8 = 0b01;
/// The high bit says that the mover loses.
pub const LOSS: u8 = 0b11;

const MAGIC: &[u8; 4] = b"CKP1";
const HEADER_BYTES: usize = 8;

/// Whether there can be a table of this material.
pub fn holds(material: Material) -> bool {
    let [men, kings, other_men, other_kings] = material.0;
    men.saturating_add(kings).max(other_men.saturating_add(other_kings)) <= MAX_OF_A_SIDE
}

/// A set of squares as a side sees it from its own seat, or the reverse.
#[inline]
fn from_seat(side: Side, squares: SquareSet) -> SquareSet {
    if side == Side::Red { squares } else { squares.flipped() }
}

/// A position's material and its [`index`], if there can be a table of it.
#[inline]
pub fn locate(position: &Position) -> Option<(Material, u64)> {
    let (mover, other) = (position.turn(), !position.turn());
    let men = rank(from_seat(mover, position.men(mover)));
    let kings = rank(from_seat(mover, position.kings(mover)));
    let other_men = rank(from_seat(other, position.men(other)));
    let other_kings = rank(from_seat(other, position.kings(other)));
    let material = Material([men.1, kings.1, other_men.1, other_kings.1]);
    holds(material).then(|| (material, index(material, [men.0, kings.0, other_men.0, other_kings.0])))
}

/// The place of a position in its table, from the rank of each of the material's groups as its owner sees it. The
/// mover's kings are the last digit, so positions that differ only in them make a *row*.
#[inline]
pub fn index(material: Material, ranks: [u32; 4]) -> u64 {
    let digit = |index: u64, group: usize| index * u64::from(material.radix(group)) + u64::from(ranks[group]);
    [0, 2, 3, 1].into_iter().fold(0, digit)
}

/// The bytes that a material's cells take.
pub fn cell_bytes(material: Material) -> usize {
    (0..4).map(|group| u64::from(material.radix(group))).product::<u64>().div_ceil(4) as usize
}

/// The cell at an index.
#[inline]
pub fn cell(cells: &[u8], index: u64) -> u8 {
    cells[(index / 4) as usize] >> (2 * (index % 4)) & 0b11
}

/// What a cell says.
#[inline]
pub fn verdict(cell: u8) -> Verdict {
    match cell {
        WIN => Verdict::Win(None),
        DRAW => Verdict::Draw,
        _ => Verdict::Loss(None),
    }
}

/// What stands before and after a material's cells in their file.
pub fn wrapping(material: Material, cells: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let checksums = cells.chunks(BLOCK_BYTES).flat_map(|block| checksum(material, block));
    ([*MAGIC, material.0].concat(), checksums.collect())
}

fn checksum(material: Material, block: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&material.0);
    hasher.update(block);
    hasher.finalize().to_le_bytes()
}

/// The table of one material.
pub struct Plain {
    material: Material,
    file: File,
    cells: Range<usize>,
    /// For each block, whether it has been found to match its checksum.
    checked: Vec<AtomicBool>,
}

impl Plain {
    /// Checks only the file's header and its length.
    pub(super) fn new(file: File) -> Result<Plain, Damage> {
        let bytes = (*file).as_ref();
        let counts = bytes.strip_prefix(MAGIC).ok_or(Damage::Format)?.first_chunk().ok_or(Damage::Truncated)?;
        let material = Material(*counts);
        if !holds(material) {
            return Err(Damage::Format);
        }
        let cells = HEADER_BYTES..HEADER_BYTES + cell_bytes(material);
        let blocks = cells.len().div_ceil(BLOCK_BYTES);
        match bytes.len().cmp(&(cells.end + 4 * blocks)) {
            std::cmp::Ordering::Less => return Err(Damage::Truncated),
            std::cmp::Ordering::Greater => return Err(Damage::Format),
            std::cmp::Ordering::Equal => {}
        }
        Ok(Plain { material, file, cells, checked: (0..blocks).map(|_| AtomicBool::new(false)).collect() })
    }

    /// The material that it holds.
    pub fn material(&self) -> Material {
        self.material
    }

    /// Every cell, unchecked.
    #[inline]
    pub fn cells(&self) -> &[u8] {
        &(*self.file).as_ref()[self.cells.clone()]
    }

    /// Whether every block matches its checksum. This reads the whole file.
    pub fn is_sound(&self) -> bool {
        (0..self.checked.len()).all(|block| self.is_block_sound(block))
    }

    /// The result at an index, unless its block is damaged.
    #[inline]
    pub(super) fn verdict(&self, index: u64) -> Option<Verdict> {
        self.is_block_sound((index / 4) as usize / BLOCK_BYTES).then(|| verdict(cell(self.cells(), index)))
    }

    #[inline]
    fn is_block_sound(&self, block: usize) -> bool {
        if self.checked[block].load(Relaxed) {
            return true;
        }
        let stored = &(*self.file).as_ref()[self.cells.end + 4 * block..][..4];
        let sound =
            self.cells().chunks(BLOCK_BYTES).nth(block).is_some_and(|cells| checksum(self.material, cells) == stored);
        self.checked[block].store(sound, Relaxed);
        sound
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Arc;

    const MATERIAL: Material = Material([0, 2, 1, 1]);

    fn all_drawn() -> Vec<u8> {
        let cells = vec![DRAW * 0b0101_0101; cell_bytes(MATERIAL)];
        let (before, after) = wrapping(MATERIAL, &cells);
        [before, cells, after].concat()
    }

    #[test]
    fn a_damaged_block_gives_no_answer_and_the_others_still_do() {
        let mut bytes = all_drawn();
        assert!(Plain::new(Arc::new(bytes.clone())).unwrap().is_sound());
        bytes[HEADER_BYTES + BLOCK_BYTES] ^= 1;
        let (table, cells_a_block) = (Plain::new(Arc::new(bytes)).unwrap(), 4 * BLOCK_BYTES as u64);
        let verdicts = [0, 1, 1, 2].map(|block| table.verdict(block * cells_a_block));
        assert_eq!(verdicts, [Some(Verdict::Draw), None, None, Some(Verdict::Draw)]);
        assert!(!table.is_sound());
    }

    #[test]
    fn only_a_position_with_at_most_four_a_side_has_a_place() {
        let material = |fen: &str| locate(&fen.parse().unwrap()).map(|(material, _)| material);
        assert_eq!(material("W:W29,30,31,K32:B1,2,K3,K4"), Some(Material([3, 1, 2, 2])));
        assert_eq!([material("W:W28,29,30,31,32:B1,2,3"), material("B:W32:B1,2,3,4,5,6,7")], [None; 2]);
    }

    #[test]
    fn a_file_of_another_kind_or_length_is_refused() {
        let refusal = |bytes: &[u8]| Plain::new(Arc::new(bytes.to_vec())).err();
        let sound = all_drawn();
        assert_eq!(refusal(&sound[..sound.len() - 1]), Some(Damage::Truncated));
        assert_eq!(refusal(&sound[..6]), Some(Damage::Truncated));
        for other in [&[&sound[..], b"\n"].concat()[..], &sound[1..], b"", b"CKP1\xff\xff\xff\xff"] {
            assert_eq!(refusal(other), Some(Damage::Format));
        }
    }
}
