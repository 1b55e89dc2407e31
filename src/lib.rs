//! The app: wiring between the markup, the models and the device. Internal: no stable interface.

mod adapters;
mod app;
#[cfg(not(target_os = "android"))]
mod batch;
mod effects;
pub mod platform;

pub use app::App;
