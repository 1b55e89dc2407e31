//! The app, as the device that runs it sees it.

use crate::Platform;
use slint::{PlatformError, Window};
use std::rc::Rc;

/// Opens the app on a device's services.
pub type Launch = fn(Rc<dyn Platform>) -> Result<Box<dyn Application>, PlatformError>;

pub trait Application {
    fn window(&self) -> &Window;

    fn show(&self) -> Result<(), PlatformError>;

    /// Shows the window until it is closed.
    fn run(&self) -> Result<(), PlatformError>;

    fn set_surroundings(&self, surroundings: Surroundings);

    /// Stops searches, clocks and timers, and waits until everything is on disk.
    fn pause(&self);

    /// Takes up searches and clocks again, and imports what other apps have handed over.
    fn resume(&self);

    /// Closes a sheet or a screen. False if there is none, so that Back leaves the app.
    fn back(&self) -> bool;

    /// Abandons the touch in progress, so that it makes no move.
    fn cancel_touch(&self);
}

/// What the system says about the window and the player's preferences.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surroundings {
    /// The system bars and cutouts, in logical pixels.
    pub insets: Insets,
    pub dark: bool,
    /// 1.0 for text of normal size.
    pub font_scale: f32,
}

/// How far each edge of the window is covered.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}
