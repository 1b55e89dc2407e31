//! The app: wiring between the markup, the models and the device. Internal: no stable interface.

mod adapters;
mod app;
mod effects;
pub mod platform;

pub use app::App;
