//! The Puzzles tab.

use crate::{Checkup, Context, Page, Screen, drill::daily_puzzle};

#[derive(Default)]
pub struct Puzzles {
    pub checkup: Checkup,
}

impl Screen for Puzzles {
    fn page(&self) -> Page {
        Page::Puzzles
    }

    fn update(&mut self, cx: &mut Context) {
        daily_puzzle(cx);
        self.checkup.update(cx);
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.checkup.suspend();
    }
}
