//! A small file that copies of the app share, such as the settings.
//!
//! A change is made at once in memory, and made again by the disk's thread on top of whatever the file then holds.

use super::{Folder, StoreError, decode, encode, lenient};
use serde::{Serialize, de::DeserializeOwned};
use std::{ops::Deref, sync::mpsc};

type Change<T> = Box<dyn Fn(&mut T) + Send>;

/// The value, as the drawing thread sees it.
pub struct Document<T> {
    value: T,
    changes: mpsc::Sender<Change<T>>,
    changes_made: usize,
    /// The value on disk, and how many of our changes are in it.
    saved: mpsc::Receiver<(T, usize)>,
}

/// The file, as the disk's thread keeps it.
struct DocumentFile<T> {
    name: &'static str,
    /// The value as it was last read or written, and the file that it came from.
    value: T,
    seen: Option<Vec<u8>>,
    changes: mpsc::Receiver<Change<T>>,
    unsaved: Vec<Change<T>>,
    changes_saved: usize,
    saved: mpsc::Sender<(T, usize)>,
}

/// A file that the disk's thread keeps up to date.
pub(crate) trait Upkeep: Send {
    /// Writes whatever is not on disk. Faults that do not stand in the way of that go into `news`.
    fn save(&mut self, folder: &Folder, news: &mut Vec<StoreError>) -> Result<(), StoreError>;
}

impl<T: Clone + Default + PartialEq + Send + Serialize + DeserializeOwned + 'static> Document<T> {
    /// Reads a document. One that cannot be read holds the default.
    pub(crate) fn open(
        folder: &Folder,
        name: &'static str,
        news: &mut Vec<StoreError>,
    ) -> (Document<T>, Box<dyn Upkeep>) {
        let ((change_sender, changes), (saved, saved_receiver)) = (mpsc::channel(), mpsc::channel());
        let mut file = DocumentFile {
            name,
            value: T::default(),
            seen: None,
            changes,
            unsaved: Vec::new(),
            changes_saved: 0,
            saved,
        };
        if let Err(error) = file.read(folder) {
            news.push(error);
        }
        let value = file.value.clone();
        (Document { value, changes: change_sender, changes_made: 0, saved: saved_receiver }, Box::new(file))
    }

    pub(crate) fn change(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.value);
        self.changes_made += 1;
        // The disk's thread outlives every document.
        let _ = self.changes.send(Box::new(change));
    }

    /// Takes in what other copies of the app have saved. True if there was anything.
    pub(crate) fn catch_up(&mut self) -> bool {
        match self.saved.try_iter().last() {
            Some((value, changes)) if changes == self.changes_made && value != self.value => {
                self.value = value;
                true
            }
            _ => false,
        }
    }
}

impl<T: Default + DeserializeOwned> DocumentFile<T> {
    /// Takes in the file if it has changed, and says whether there is one.
    fn read(&mut self, folder: &Folder) -> Result<bool, StoreError> {
        let Some(bytes) = folder.read(self.name)? else { return Ok(false) };
        if Some(&bytes) != self.seen.as_ref() {
            self.value = decode(folder, self.name, &bytes, |_, fields| Some(lenient(fields)))?;
            self.seen = Some(bytes);
        }
        Ok(true)
    }
}

impl<T: Clone + Default + Send + Serialize + DeserializeOwned> Upkeep for DocumentFile<T> {
    fn save(&mut self, folder: &Folder, news: &mut Vec<StoreError>) -> Result<(), StoreError> {
        self.unsaved.extend(self.changes.try_iter());
        let seen_before = self.seen.clone();
        let exists = match self.read(folder) {
            Ok(exists) => exists,
            // A damaged file is out of the way by now; a newer or unreadable one is still there.
            Err(damaged @ StoreError::Damaged { .. }) => {
                news.push(damaged);
                false
            }
            Err(error) if self.unsaved.is_empty() => {
                news.push(error);
                return Ok(());
            }
            Err(error) => return Err(error),
        };
        let has_vanished = !exists && self.seen.is_some();
        if has_vanished || !self.unsaved.is_empty() {
            let mut value = self.value.clone();
            self.unsaved.iter().for_each(|change| change(&mut value));
            let bytes = encode(&value)?;
            if has_vanished || Some(&bytes) != self.seen.as_ref() {
                folder.write(self.name, &bytes)?;
            }
            (self.value, self.seen) = (value, Some(bytes));
            self.changes_saved += self.unsaved.drain(..).count();
        } else if self.seen == seen_before {
            return Ok(());
        }
        // Nobody listens once the app is closing.
        let _ = self.saved.send((self.value.clone(), self.changes_saved));
        Ok(())
    }
}

impl<T> Deref for Document<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
