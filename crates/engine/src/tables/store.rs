//! A set of tables: where they come from, and reading one cell.

use super::Verdict;
use super::cache::Cache;
use super::file::{BLOCK_BYTES, Content, Damage, File, RIBBON_CELLS, Stored, Table};
use super::index::{Material, Placing};
use super::networks::Networks;
use super::plain::{self, Plain};
use checkers_rules::Position;
use std::path::{Path, PathBuf};
use std::{borrow::Cow, fs, io, sync::Arc};

/// The extension of a file of compressed tables.
pub const EXTENSION: &str = "ckt";

#[cfg(not(target_arch = "wasm32"))]
static BUNDLED: [&[u8]; 2] =
    [include_bytes!("../../data/tables/five.ckt"), include_bytes!("../../data/tables/six.ckt")];
/// A web page starts without waiting for the tables, and fetches the same two files later.
#[cfg(target_arch = "wasm32")]
static BUNDLED: [&[u8]; 0] = [];

/// Why a folder of tables was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TablesError {
    /// The folder or a file in it cannot be read.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    /// A file is not a sound table.
    #[error("the table {} is damaged: {}", .0.display(), .1)]
    Damaged(PathBuf, Damage),
    /// The folder holds no table.
    #[error("{} holds no endgame table (no .{EXTENSION} or .{} file)", .0.display(), plain::EXTENSION)]
    Empty(PathBuf),
}

impl Plain {
    /// Maps a file, which must not be changed while it is open.
    pub fn open(path: &Path) -> Result<Plain, TablesError> {
        Plain::open_with(path, |_| Ok(()))
    }

    /// The same for a search, whose look-ups are scattered. Reading ahead would only crowd out what it needs again.
    fn open_for_search(path: &Path) -> Result<Plain, TablesError> {
        #[cfg(unix)]
        return Plain::open_with(path, |mapped| mapped.advise(memmap2::Advice::Random));
        #[cfg(not(unix))]
        Plain::open(path)
    }

    fn open_with(path: &Path, prepare: fn(&memmap2::Mmap) -> io::Result<()>) -> Result<Plain, TablesError> {
        // SAFETY: gigabytes cannot be read at every start, so the documentation asks that the files be left alone. Our
        // own tools never write into one: they rename a new file over it.
        let mapped = fs::File::open(path).and_then(|file| unsafe { memmap2::Mmap::map(&file) });
        let mapped = mapped.and_then(|mapped| prepare(&mapped).map(|()| mapped));
        let mapped = mapped.map_err(|cause| TablesError::Unreadable(path.into(), cause))?;
        Plain::new(Arc::new(mapped)).map_err(|damage| TablesError::Damaged(path.into(), damage))
    }
}

/// A table with the cache's key for its first block.
type Entry = Option<Box<(Table, u32)>>;

pub(super) struct Store {
    /// By material, then by content.
    tables: Vec<[Entry; Content::ALL.len()]>,
    /// By material. It is empty until there is one.
    plain: Vec<Option<Box<Plain>>>,
    blocks: u32,
    cache: Cache,
    pub max_pieces: u32,
    pub networks: Networks,
}

impl Store {
    pub fn empty() -> Store {
        let tables = (0..Material::KEYS).map(|_| Default::default()).collect();
        Store {
            tables,
            plain: Vec::new(),
            blocks: 0,
            cache: Cache::new(),
            max_pieces: 0,
            networks: Networks::default(),
        }
    }

    /// The bundled tables of up to this many pieces.
    pub fn bundled(max_pieces: u32) -> Store {
        let mut store = Store::empty();
        for bytes in BUNDLED {
            let tables = Table::all_in(&(Arc::new(bytes) as File)).expect("a test reads them").into_iter();
            tables.filter(|table| table.layout.material().pieces() <= max_pieces).for_each(|table| store.add(table));
        }
        store
    }

    pub fn add_folder(&mut self, folder: &Path) -> Result<(), TablesError> {
        let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
        let mut paths = list().map_err(|cause| TablesError::Unreadable(folder.into(), cause))?;
        let has_extension = |path: &Path, wanted: &str| path.extension().is_some_and(|extension| extension == wanted);
        paths.retain(|path| has_extension(path, EXTENSION) || has_extension(path, plain::EXTENSION));
        if paths.is_empty() {
            return Err(TablesError::Empty(folder.into()));
        }
        for path in paths {
            if has_extension(&path, plain::EXTENSION) {
                self.add_plain(Plain::open_for_search(&path)?);
            } else {
                let bytes = fs::read(&path).map_err(|cause| TablesError::Unreadable(path.clone(), cause))?;
                self.add_file(Arc::new(bytes)).map_err(|damage| TablesError::Damaged(path, damage))?;
            }
        }
        Ok(())
    }

    fn add_plain(&mut self, table: Plain) {
        let material = table.material();
        self.max_pieces = self.max_pieces.max(material.pieces());
        self.plain.resize_with(Material::KEYS, || None);
        self.plain[material.key()] = Some(Box::new(table));
    }

    pub fn add_file(&mut self, file: File) -> Result<(), Damage> {
        for table in Table::all_in(&file)? {
            table.check()?;
            self.add(table);
        }
        Ok(())
    }

    /// Replaces any earlier table of the same material and content.
    fn add(&mut self, table: Table) {
        let (material, first_key) = (table.layout.material(), self.blocks);
        self.blocks += table.content.blocks(&table.layout) as u32;
        self.max_pieces = self.max_pieces.max(material.pieces());
        let entry = &mut self.tables[material.key()][table.content as usize];
        *entry = Some(Box::new((table, first_key)));
    }

    /// A checksum of the tables' own checksums, in an order that does not depend on how they were added.
    pub fn checksum(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        for entry in self.tables.iter().flatten().flatten() {
            hasher.update(&entry.0.checksum.to_le_bytes());
        }
        // A plain table's cells follow from its material.
        self.plain.iter().flatten().for_each(|table| hasher.update(&table.material().0));
        hasher.finalize()
    }

    /// The result of a position of at most `max_pieces` pieces, if a plain table holds it.
    #[inline]
    pub fn plain(&self, position: &Position) -> Option<Verdict> {
        if self.plain.is_empty() {
            return None;
        }
        let (material, index) = plain::locate(position)?;
        self.plain[material.key()].as_ref()?.verdict(index)
    }

    #[inline]
    pub fn has(&self, content: Content, material: Material) -> bool {
        self.tables[material.key()][content as usize].is_some()
    }

    /// For a content that is kept in ribbons: the bytes from the position's block on, and its place in that block.
    #[inline]
    pub fn ribbons(&self, content: Content, placing: &Placing) -> Option<(&[u8], usize)> {
        let (table, _) = self.tables[placing.material.key()][content as usize].as_deref()?;
        let index = table.layout.index(placing);
        let Stored::Stream(Cow::Borrowed(bytes)) = table.block(index / RIBBON_CELLS)? else { return None };
        Some((bytes, index % RIBBON_CELLS))
    }

    #[inline]
    pub fn cell(&self, content: Content, placing: &Placing) -> Option<u8> {
        let (table, first_key) = self.tables[placing.material.key()][content as usize].as_deref()?;
        let bit = table.layout.index(placing) * content.bits();
        let (block, offset) = (bit / 8 / BLOCK_BYTES, bit / 8 % BLOCK_BYTES);
        let byte = match table.block(block)? {
            Stored::Uniform(byte) => byte,
            Stored::Stream(stream) => self.cache.byte(first_key + block as u32, offset, &stream)?,
        };
        Some(byte >> (bit % 8) & u8::MAX >> (8 - content.bits()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Start-up trusts them, so as not to read them all.
    #[test]
    fn the_bundled_files_match_their_checksums() {
        for bytes in BUNDLED {
            assert_eq!(Store::empty().add_file(Arc::new(bytes)), Ok(()));
        }
    }

    #[test]
    fn any_changed_or_missing_byte_is_noticed() {
        let length = u32::from_le_bytes(BUNDLED[0][4..8].try_into().unwrap());
        let (sound, mut store) = (&BUNDLED[0][..12 + length as usize], Store::empty());
        for at in 0..sound.len() {
            let mut changed = sound.to_vec();
            changed[at] ^= 1 << (at % 8);
            assert!(store.add_file(Arc::new(changed)).is_err(), "byte {at}");
            assert_eq!(store.add_file(Arc::new(&sound[..at])), Err(Damage::Truncated));
        }
        assert_eq!(store.max_pieces, 0);
    }
}
