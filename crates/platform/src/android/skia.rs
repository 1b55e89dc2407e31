//! Slint's own back end, which draws on the GPU and reads input itself.

use std::{cell::OnceCell, rc::Rc};

use android_activity::AndroidApp;
use slint::PlatformError;

use super::lifecycle::Lifecycle;
use crate::Launch;

pub fn run(android: AndroidApp, launch: Launch) -> Result<(), PlatformError> {
    // The listener must exist before the app can, and must not keep the app alive after this run.
    let lifecycle = Rc::new(OnceCell::<Lifecycle>::new());
    let listening = Rc::downgrade(&lifecycle);
    slint::android::init_with_event_listener(android.clone(), move |event| {
        if let Some(lifecycle) = listening.upgrade().as_deref().and_then(OnceCell::get) {
            lifecycle.handle(event);
            // This back end does not say when it draws.
            lifecycle.confirm_redraws();
            lifecycle.screen_changed();
            lifecycle.report_screen();
        }
    })
    .map_err(PlatformError::SetPlatformError)?;
    let started = Lifecycle::start(android, launch)?;
    lifecycle.get_or_init(|| started).app.run()
}
