//! Where games are imported from.

use checkers_rules::pdn;
use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Text(String),
    File(PathBuf),
    /// A copy that another app handed over, to be deleted once it is read: `TIME-Name.pdn` for a file, and `TIME.txt`
    /// for shared text.
    Inbox(PathBuf),
}

impl Source {
    pub(super) fn read(&self) -> io::Result<Vec<u8>> {
        match self {
            Source::Text(text) => Ok(text.clone().into()),
            Source::File(path) | Source::Inbox(path) => {
                let mut bytes = Vec::new();
                File::open(path)?.take(pdn::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
                Ok(bytes)
            }
        }
    }

    /// Whether it is text that someone pasted or shared, and not a file.
    pub(super) fn is_text(&self) -> bool {
        match self {
            Source::Text(_) => true,
            Source::File(_) => false,
            Source::Inbox(path) => path.extension().is_some_and(|ending| ending == "txt") && self.name().is_empty(),
        }
    }

    /// The name for its collection. It may be empty.
    pub(crate) fn name(&self) -> String {
        let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        match self {
            Source::Text(_) => String::new(),
            Source::File(path) => stem(path),
            Source::Inbox(path) => stem(path).split_once('-').map_or("", |(_, name)| name).to_owned(),
        }
    }

    /// Deletes it if it is only our own copy.
    pub(crate) fn discard(&self) {
        if let Source::Inbox(path) = self {
            // If it stays, its games are only skipped next time.
            let _ = std::fs::remove_file(path);
        }
    }
}
