//! The plies to the next conversion, for the few wins that take more than a glance to see.
//!
//! A reader knows which positions those are, so only the numbers are stored: in a ribbon, a bit at a time, with fewer
//! bits for the shorter wins.

use super::ribbon::Ribbon;

/// A probe finds any quicker conversion by trying the moves.
pub const SHORTEST: u32 = 7;

const KEYS_A_CELL: u32 = 64;

/// The plies in a cell of the block that these bytes start with.
pub(super) fn read(mut bytes: &[u8], cell: usize) -> Option<u32> {
    let (ribbon, first) = (Ribbon::take(&mut bytes)?, cell as u32 * KEYS_A_CELL);
    let fours = (first + 1..first + KEYS_A_CELL).take_while(|&key| ribbon.get(key)).count() as u32;
    Some(SHORTEST + 4 * fours + 2 * u32::from(ribbon.get(first)))
}

/// A block with these cells and their plies, which are odd. Past the shortest, the first bit adds two plies, and each
/// one in the run after it adds four.
pub fn write(cells: &[(usize, u32)]) -> Vec<u8> {
    let mut answers = Vec::new();
    for &(cell, plies) in cells {
        let (first, more) = (cell as u32 * KEYS_A_CELL, plies - SHORTEST);
        answers.push((first, more % 4 == 2));
        answers.extend((0..=more / 4).map(|fours| (first + 1 + fours, fours < more / 4)));
    }
    Ribbon::write(&answers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_length_reads_back() {
        let cells: Vec<(usize, u32)> = (0..).step_by(7).zip((SHORTEST..200).step_by(2)).collect();
        let bytes = write(&cells);
        assert!(cells.iter().all(|&(cell, plies)| read(&bytes, cell) == Some(plies)));
    }
}
