//! Tells the app what happens to its activity. Both back ends feed it every event.

use std::{cell::Cell, rc::Rc, sync::mpsc};

use android_activity::{AndroidApp, MainEvent, PollEvent};
use slint::PlatformError;

use super::{java::Activity, services::Services, system_ui, trial::Trials};
use crate::{App, platform::Surroundings};

pub struct Lifecycle {
    pub app: App,
    activity: Activity,
    services: Rc<Services>,
    trials: Trials,
    /// The surroundings are measured on Java's main thread, and come back through here.
    report: mpsc::Sender<Surroundings>,
    reports: mpsc::Receiver<Surroundings>,
    awaited: Cell<usize>,
}

impl Lifecycle {
    /// Creates the app. Slint's platform must be set first.
    pub fn start(android: AndroidApp) -> Result<Self, PlatformError> {
        let activity = Activity(android);
        let services = Rc::new(Services::new(activity.clone()));
        let app = App::new(services.clone())?;
        let (report, reports) = mpsc::channel();
        Ok(Self { app, activity, services, trials: Trials::default(), report, reports, awaited: Cell::new(0) })
    }

    pub fn handle(&self, event: &PollEvent) {
        for surroundings in self.reports.try_iter() {
            self.awaited.update(|count| count - 1);
            self.app.set_surroundings(surroundings);
        }
        let PollEvent::Main(event) = event else { return };
        match event {
            MainEvent::Pause => self.app.pause(),
            MainEvent::Resume { .. } => self.app.resume(),
            // No event is about insets alone, so look after each one that can come with new ones.
            MainEvent::InitWindow { .. }
            | MainEvent::WindowResized { .. }
            | MainEvent::ContentRectChanged { .. }
            | MainEvent::ConfigChanged { .. }
            | MainEvent::RedrawNeeded { .. }
            | MainEvent::GainedFocus => self.measure(),
            _ => {}
        }
        // The clipboard is closed to an app without the focus.
        if matches!(event, MainEvent::GainedFocus) {
            self.trials.run_if_newly_asked(&*self.services);
        }
    }

    /// Whether the surroundings may be about to change, so that a frame drawn now could jump.
    pub fn is_measuring(&self) -> bool {
        self.awaited.get() > 0
    }

    fn measure(&self) {
        self.awaited.update(|count| count + 1);
        let (report, waker) = (self.report.clone(), self.activity.0.create_waker());
        self.activity.on_main_thread(move |activity| {
            _ = report.send(activity.with("measure the window", system_ui::surroundings).unwrap_or(system_ui::PLAIN));
            waker.wake();
        });
    }
}
