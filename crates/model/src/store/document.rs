//! A small file that copies of the app share, such as the settings.

use super::{Folder, StoreError};
use serde::{Serialize, de::DeserializeOwned};
use std::ops::Deref;

/// A value and its file. Each change is made on top of whatever another copy has saved since.
pub struct Document<T> {
    folder: Folder,
    name: &'static str,
    value: T,
    /// The file as it was when `value` last agreed with it.
    seen: Option<Vec<u8>>,
}

impl<T: Default + Serialize + DeserializeOwned> Document<T> {
    /// A document that holds the default until it is refreshed.
    pub(crate) fn new(folder: &Folder, name: &'static str) -> Document<T> {
        Document { folder: folder.clone(), name, value: T::default(), seen: None }
    }

    pub(crate) fn refresh(&mut self) -> Result<(), StoreError> {
        if let Some(bytes) = self.folder.read(self.name)?.filter(|bytes| Some(bytes) != self.seen.as_ref()) {
            self.value = self.folder.decode(self.name, &bytes)?;
            self.seen = Some(bytes);
        }
        Ok(())
    }

    /// Changes the value, whether or not it can be saved.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut T)) -> Result<(), StoreError> {
        let _lock = self.folder.lock();
        let refreshed = self.refresh();
        change(&mut self.value);
        // A damaged file is out of the way by now; a newer or unreadable one is still there.
        if matches!(refreshed, Ok(()) | Err(StoreError::Damaged { .. })) {
            let bytes = Folder::encode(&self.value)?;
            if Some(&bytes) != self.seen.as_ref() {
                self.folder.write(self.name, &bytes)?;
                self.seen = Some(bytes);
            }
        }
        refreshed
    }
}

impl<T> Deref for Document<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
