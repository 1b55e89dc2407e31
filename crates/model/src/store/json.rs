//! Versioned JSON files, in which a value that is not understood costs only its own field.

use super::{Folder, StoreError};
use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::io;

/// The format version that this release writes, and the newest that it reads.
const VERSION: u64 = 2;

pub(crate) type Fields = serde_json::Map<String, Value>;

pub(crate) fn encode<T: Serialize>(content: &T) -> io::Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u64,
        #[serde(flatten)]
        content: &'a T,
    }
    Ok(serde_json::to_vec(&Versioned { version: VERSION, content })?)
}

/// Has `read` make a value of a file's version and fields. A file that gives none is set aside.
pub(crate) fn decode<T>(
    folder: &Folder,
    name: &str,
    bytes: &[u8],
    read: impl FnOnce(u64, &Fields) -> Option<T>,
) -> Result<T, StoreError> {
    // Some editors on Windows put a byte-order mark first.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let fields: Fields = serde_json::from_slice(bytes).unwrap_or_default();
    match fields.get("version").and_then(Value::as_u64) {
        Some(version @ 1..=VERSION) => read(version, &fields).ok_or_else(|| folder.set_aside(name)),
        Some(version) if version > VERSION => Err(StoreError::Newer { file: name.to_owned() }),
        _ => Err(folder.set_aside(name)),
    }
}

/// Reads a struct whose every field has a default, leaving out the fields that cannot be read.
pub(crate) fn lenient<T: DeserializeOwned + Default>(fields: &Fields) -> T {
    T::deserialize(fields).unwrap_or_else(|_| {
        let mut readable = fields.clone();
        readable.retain(|name, value| T::deserialize(Fields::from_iter([(name.clone(), value.clone())])).is_ok());
        T::deserialize(readable).unwrap_or_default()
    })
}

/// The same for one field of a struct whose other fields must be whole.
pub(crate) fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(field: D) -> Result<T, D::Error> {
    Ok(T::deserialize(Value::deserialize(field)?).unwrap_or_default())
}
