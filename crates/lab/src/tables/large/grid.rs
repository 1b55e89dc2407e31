//! Rows of two-bit cells, thirty-two to a word, and their copies in a plain table.

use checkers_engine::tables::plain;

pub const CELLS_A_WORD: usize = 32;
/// The low bit of every cell in a word.
pub const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// Rows of cells, each padded to whole words.
pub struct Grid {
    words: Vec<u64>,
    row_words: usize,
}

impl Grid {
    pub fn new(rows: usize, columns: usize) -> Grid {
        let row_words = columns.div_ceil(CELLS_A_WORD);
        Grid { words: vec![0; rows * row_words], row_words }
    }

    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.row_words..][..self.row_words]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.row_words..][..self.row_words]
    }

    pub fn toggle(&mut self, row: usize, column: usize, bits: u8) {
        self.words[row * self.row_words + column / CELLS_A_WORD] ^= u64::from(bits) << (2 * (column % CELLS_A_WORD));
    }
}

/// Visits the column and the first bit of each cell that has its low bit set, in a row's word of this number.
#[inline(always)]
pub fn for_each_cell(word: usize, cells: u64, mut visit: impl FnMut(usize, u32)) {
    let mut rest = cells & LOW_BITS;
    while rest != 0 {
        let bit = rest.trailing_zeros();
        visit(word * CELLS_A_WORD + bit as usize / 2, bit);
        rest &= rest - 1;
    }
}

/// ORs a table's row into `row`. It is one cell where the mover has no king, and otherwise whole bytes.
#[inline(always)]
pub fn read_row(table: &[u8], first: u64, length: usize, row: &mut [u64]) {
    if length == 1 {
        row[0] |= u64::from(plain::cell(table, first));
        return;
    }
    let (words, rest) = table[first as usize / 4..][..length / 4].as_chunks();
    row.iter_mut().zip(words).for_each(|(word, &bytes)| *word |= u64::from_le_bytes(bytes));
    for (place, &byte) in rest.iter().enumerate() {
        row[words.len()] |= u64::from(byte) << (8 * place);
    }
}

/// The reverse of [`read_row`], into cells that are still zero.
pub fn write_row(table: &mut [u8], first: u64, length: usize, row: &[u64]) {
    if length == 1 {
        table[first as usize / 4] |= (row[0] as u8) << (2 * (first % 4));
        return;
    }
    let (words, rest) = table[first as usize / 4..][..length / 4].as_chunks_mut();
    words.iter_mut().zip(row).for_each(|(bytes, word)| *bytes = word.to_le_bytes());
    for (place, byte) in rest.iter_mut().enumerate() {
        *byte = (row[words.len()] >> (8 * place)) as u8;
    }
}
