//! Remembering one bit for each of some keys in little more than a bit a key, without storing the keys.
//!
//! Each key picks a few of the stored bits, from a window of 128, and its answer is their parity. Writing is solving
//! those equations. This is the ribbon of Dillinger and Walzer. A key that was never written gets an arbitrary answer.

const WINDOW: usize = 128;

/// The stored bits. Their number also seeds the picks, so a writer that fails tries again with a byte more.
#[derive(Clone, Copy)]
pub struct Ribbon<'a>(&'a [u8]);

impl<'a> Ribbon<'a> {
    /// Splits a ribbon off the front of some bytes.
    #[inline]
    pub fn take(bytes: &mut &'a [u8]) -> Option<Ribbon<'a>> {
        let (&length, rest) = bytes.split_first_chunk()?;
        *bytes = rest;
        bytes.split_off(..usize::from(u16::from_le_bytes(length))).map(Ribbon)
    }

    /// The bit that was written for a key.
    #[inline]
    pub fn get(self, key: u32) -> bool {
        let Equation { start, picks, flip } = Equation::of(key, self.0.len());
        parity(window(self.0, start) & picks) != flip
    }

    /// The fewest bytes, or nearly, that give these answers, after two that count them. No key may come twice.
    pub fn write(answers: &[(u32, bool)]) -> Vec<u8> {
        let mut length = (answers.len() + answers.len() / 100).div_ceil(8);
        loop {
            if let Some(bytes) = solve(answers, length) {
                let count = u16::try_from(length).expect("a block has too few cells to need more");
                return [&count.to_le_bytes()[..], &bytes].concat();
            }
            length += 1 + length / 300;
        }
    }
}

/// The parity of the picked bits, flipped or not, is the answer.
struct Equation {
    /// The window's first bit.
    start: usize,
    picks: u128,
    /// So that the answer for a key that was not written is a fair toss, whatever the stored bits are.
    flip: bool,
}

impl Equation {
    #[inline]
    fn of(key: u32, bytes: usize) -> Equation {
        let seed = mix(u64::from(key) | (bytes as u64) << 32);
        let picks = u128::from(mix(seed)) << 64 | u128::from(mix(!seed));
        // The first and last windows get extra keys, or the bits at the ends would go to waste.
        let last_start = (8 * bytes).saturating_sub(WINDOW);
        let start = (((seed >> 32) * (last_start + WINDOW / 2) as u64) >> 32) as usize;
        let start = start.saturating_sub(WINDOW / 4).min(last_start) / 8 * 8;
        let existing = u128::MAX.unbounded_shr(WINDOW.saturating_sub(8 * bytes) as u32);
        Equation { start, picks: picks & existing, flip: seed & 1 == 1 }
    }
}

/// The finaliser of SplitMix64.
#[inline]
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}

/// The window that starts at this bit, which is the first of a byte.
#[inline]
fn window(bytes: &[u8], start: usize) -> u128 {
    match bytes[start / 8..].first_chunk() {
        Some(&whole) => u128::from_le_bytes(whole),
        None => bytes.iter().rev().fold(0, |window, &byte| window << 8 | u128::from(byte)),
    }
}

#[inline]
fn parity(bits: u128) -> bool {
    bits.count_ones() % 2 == 1
}

/// Gaussian elimination, which is quick because each equation stays within a window.
fn solve(answers: &[(u32, bool)], length: usize) -> Option<Vec<u8>> {
    // For each bit, the equation whose first pick it is.
    let mut rows = vec![(0u128, false); 8 * length];
    for &(key, answer) in answers {
        let Equation { mut start, mut picks, flip } = Equation::of(key, length);
        let mut sum = answer != flip;
        while picks != 0 {
            let skipped = picks.trailing_zeros();
            (start, picks) = (start + skipped as usize, picks >> skipped);
            if rows[start].0 == 0 {
                rows[start] = (picks, sum);
            }
            (picks, sum) = (picks ^ rows[start].0, sum != rows[start].1);
        }
        if sum {
            return None;
        }
    }
    let (mut bytes, mut later) = (vec![0; length], 0u128);
    for (bit, &(picks, sum)) in rows.iter().enumerate().rev() {
        let value = parity(later << 1 & picks) != sum;
        later = later << 1 | u128::from(value);
        bytes[bit / 8] |= u8::from(value) << (bit % 8);
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_answer_reads_back_from_little_more_than_a_bit_and_other_keys_get_a_toss() {
        let mut rng = fastrand::Rng::with_seed(1);
        for count in [0, 1, 9, 127, 130, 1000, 8000] {
            let answers: Vec<(u32, bool)> = (0..count).map(|key| (3 * key, rng.bool())).collect();
            let bytes = Ribbon::write(&answers);
            let ribbon = Ribbon::take(&mut &bytes[..]).unwrap();
            assert!(answers.iter().all(|&(key, answer)| ribbon.get(key) == answer), "{count}");
            assert!(bytes.len() as u32 <= count / 8 + count / 200 + 5, "{count} in {}", bytes.len());
            let heads = (0..2000).filter(|key| ribbon.get(3 * key + 1)).count();
            assert!((900..1100).contains(&heads), "{count}: {heads}");
        }
    }
}
