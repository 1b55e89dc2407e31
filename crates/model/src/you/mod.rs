//! The You tab: the player's record, and what costs them games.

mod results;

pub use results::{Results, Tally};

use crate::{Context, Page, Screen, checkup::Checkup};

#[derive(Default)]
pub struct You {
    pub checkup: Checkup,
}

impl You {
    /// It is empty until the games have been read.
    pub fn results(cx: &Context) -> Results {
        cx.catalogue().map(|catalogue| Results::of(catalogue)).unwrap_or_default()
    }
}

impl Screen for You {
    fn page(&self) -> Page {
        Page::You
    }

    fn update(&mut self, cx: &mut Context) {
        self.checkup.update(cx);
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.checkup.suspend();
    }
}
