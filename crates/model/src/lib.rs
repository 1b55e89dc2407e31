//! What each screen of Checkers knows and does, with no UI. Internal: nothing here is a stable interface.
//!
//! The app calls a method of a screen, then [`Model::update`], then draws what it reads back.

#![forbid(unsafe_code)]

pub mod board;
mod context;
mod model;
mod notice;
pub mod play;
pub mod saved;
mod screen;
pub mod settings;
pub mod store;
mod worker;

pub use context::Context;
pub use model::Model;
pub use notice::{Cue, Notice};
pub use screen::{Page, Screen};
pub use worker::Wake;
