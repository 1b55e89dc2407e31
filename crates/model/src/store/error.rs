//! What can go wrong with the stored data.

use std::io;

/// Something about the stored data that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum StoreError {
    #[error("a damaged file was set aside as {kept_as}")]
    Damaged { kept_as: String },
    #[error("{file} is from a newer version, and was left untouched")]
    Newer { file: String },
    #[error("{file} cannot be read: {cause}")]
    Unreadable { file: String, cause: io::ErrorKind },
    #[error("cannot save: {0}")]
    Unwritable(io::ErrorKind),
    /// The games are whole in their old files, and it is tried again.
    #[error("games imported by an earlier version cannot be moved into collections yet: {0}")]
    NotMigrated(io::ErrorKind),
}

impl StoreError {
    /// The file that it is about, if it is about one.
    pub fn file(&self) -> Option<&str> {
        match self {
            StoreError::Damaged { kept_as: file }
            | StoreError::Newer { file }
            | StoreError::Unreadable { file, .. } => Some(file),
            StoreError::Unwritable(_) | StoreError::NotMigrated(_) => None,
        }
    }

    pub(crate) fn unreadable(file: &str, cause: io::ErrorKind) -> StoreError {
        StoreError::Unreadable { file: file.to_owned(), cause }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        StoreError::Unwritable(error.kind())
    }
}
