//! The app: wiring between the markup, the models and the device.

pub mod platform;
