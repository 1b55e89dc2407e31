//! The data folder. Nothing in it is ever overwritten unless this copy of the app has read it first.

mod document;
mod folder;
mod games;

pub use document::Document;
pub use folder::{Folder, StoreError};
pub use games::{GameId, OpenGame};
