//! The data folder. Nothing in it is ever overwritten unless this copy of the app has read it first.

pub(crate) mod collection;
mod document;
mod error;
mod folder;
mod game_file;
mod ids;
mod json;
mod reviews;
mod whole_file;
mod writer;

pub use document::Document;
pub use error::StoreError;
pub use folder::Folder;
pub use game_file::Handle;
pub use ids::{CollectionId, GameId};
pub use reviews::ReviewCache;
pub use whole_file::WholeFile;

pub(crate) use document::Upkeep;
pub(crate) use folder::{ImportLock, Stamp};
pub(crate) use game_file::load_game;
pub(crate) use ids::fingerprint;
pub(crate) use json::{Fields, decode, encode, lenient, or_default};
pub(crate) use writer::{Order, Writer, game_to_reopen};
