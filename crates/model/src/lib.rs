//! What each screen of Checkers knows and does, with no UI. Internal: nothing here is a stable interface.
//!
//! The app calls a method of a screen, then [`Model::update`], then draws what it reads back.

#![forbid(unsafe_code)]

pub mod analysis;
pub mod board;
pub mod catalogue;
mod checkup;
mod context;
pub mod drill;
pub mod learner;
pub mod library;
mod model;
mod navigation;
mod notice;
pub mod play;
pub mod puzzles;
pub mod review;
pub mod saved;
mod screen;
pub mod settings;
pub mod setup;
pub mod store;
pub mod transfer;
mod worker;
pub mod you;

pub use checkup::Checkup;
pub use context::{Context, CurrentGame, Exporting, Host, Import, Trouble, Troubles};
pub use learner::Learner;
pub use model::{Model, Post};
pub use navigation::{Route, Tab};
pub use notice::{Cue, Effect, Notice};
pub use screen::{Page, Screen};
pub use worker::Wake;
