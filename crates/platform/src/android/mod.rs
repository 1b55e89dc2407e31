//! The Android app: one entry point, one set of services, and two ways to draw. See docs/android.md.

mod edges;
mod elements;
mod events;
mod files;
mod fonts;
mod java;
mod lifecycle;
mod logcat;
// Compiled under Skia too, so that one run of clippy sees both back ends.
#[cfg_attr(feature = "skia", expect(dead_code))]
mod portable;
mod reader;
mod services;
#[cfg(feature = "skia")]
mod skia;
mod trial;

use crate::Launch;
pub use android_activity::AndroidApp;
#[cfg(not(feature = "skia"))]
use portable::run;
#[cfg(feature = "skia")]
use skia::run;

/// Runs on a new thread for each activity, and so can run many times in one process. Slint keeps its state by
/// thread, and we keep none in statics, so each run starts afresh from the saved files.
pub fn main(android: AndroidApp, launch: Launch) {
    logcat::install();
    if let Err(error) = run(android, launch) {
        log::error!("cannot run: {error}");
    }
}
