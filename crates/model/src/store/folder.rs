//! Versioned JSON files: reading them, setting damaged ones aside, and replacing them atomically.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

/// The format version that this release writes, and the newest that it reads.
const VERSION: u64 = 1;

/// Something about the stored data that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("a damaged file was set aside as {kept_as}")]
    Damaged { kept_as: String },
    #[error("{file} is from a newer version, and was left untouched")]
    Newer { file: String },
    #[error("{file} cannot be read: {cause}")]
    Unreadable { file: String, cause: io::ErrorKind },
    #[error("cannot save: {0}")]
    Unwritable(io::ErrorKind),
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        StoreError::Unwritable(error.kind())
    }
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    content: &'a T,
}

#[derive(Deserialize)]
struct Version {
    version: u64,
}

/// The app's data folder, if the device has one. Files are named relative to it.
#[derive(Clone, Debug)]
pub struct Folder(Option<PathBuf>);

impl Folder {
    pub fn new(path: Option<PathBuf>) -> Folder {
        Folder(path)
    }

    pub(crate) fn path(&self, name: &str) -> io::Result<PathBuf> {
        self.0.as_ref().map(|root| root.join(name)).ok_or(io::ErrorKind::NotFound.into())
    }

    /// Keeps other copies of the app out until it is dropped. Where files cannot be locked, as on Android, only one
    /// copy runs.
    pub(crate) fn lock(&self) -> Option<File> {
        fs::create_dir_all(self.0.as_ref()?).ok()?;
        File::create(self.path("lock").ok()?).ok().filter(|file| file.lock().is_ok())
    }

    pub(crate) fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        match self.path(name).and_then(fs::read) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            Err(error) => Err(StoreError::Unreadable { file: name.to_owned(), cause: error.kind() }),
        }
    }

    /// Decodes what was read from a file, and sets the file aside if it is damaged.
    pub(crate) fn decode<T: DeserializeOwned>(&self, name: &str, bytes: &[u8]) -> Result<T, StoreError> {
        // Some editors on Windows put a byte-order mark first.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        match serde_json::from_slice(bytes) {
            Ok(Version { version: VERSION }) => serde_json::from_slice(bytes).map_err(|_| self.set_aside(name)),
            Ok(Version { version }) if version > VERSION => Err(StoreError::Newer { file: name.to_owned() }),
            _ => Err(self.set_aside(name)),
        }
    }

    fn set_aside(&self, name: &str) -> StoreError {
        let taken = |name: &String| self.path(name).is_ok_and(|path| path.exists());
        let kept_as = (1..).map(|n| format!("{name}.damaged-{n}")).find(|name| !taken(name)).unwrap_or_default();
        match self.path(name).and_then(|path| fs::rename(path, self.path(&kept_as)?)) {
            Ok(()) => StoreError::Damaged { kept_as },
            Err(error) => StoreError::Unreadable { file: name.to_owned(), cause: error.kind() },
        }
    }

    pub(crate) fn encode<T: Serialize>(content: &T) -> io::Result<Vec<u8>> {
        Ok(serde_json::to_vec(&Versioned { version: VERSION, content })?)
    }

    /// Replaces a file so that a crash or a power cut leaves either the old one or the new one.
    pub(crate) fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.replace(name, |mut file| file.write_all(bytes).and_then(|()| file.sync_all()))?;
        // Not every system can sync a folder, and the file is whole either way.
        let _ = path.parent().map(|folder| File::open(folder).and_then(|folder| folder.sync_all()));
        Ok(())
    }

    /// Replaces a file without waiting for the disk, for what can be made again: an import or a cache.
    pub(crate) fn write_unsynced(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.replace(name, |mut file| file.write_all(bytes)).map(drop)
    }

    fn replace(&self, name: &str, fill: impl FnOnce(File) -> io::Result<()>) -> io::Result<PathBuf> {
        let path = self.path(name)?;
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        let temporary = path.with_extension(format!("{:08x}.tmp", fastrand::u32(..)));
        let result = File::create(&temporary).and_then(fill).and_then(|()| fs::rename(&temporary, &path));
        if result.is_err() {
            let _ = fs::remove_file(&temporary);
        }
        result.map(|()| path)
    }
}
