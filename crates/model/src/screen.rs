//! What all screens have in common.

use crate::{
    Context,
    board::{Refusal, Scene},
};
use checkers_rules::{Move, Square};
use std::any::Any;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Play,
    Games,
    Analysis,
    Setup,
    Review,
    Learn,
    Rules,
    Puzzles,
    Drill,
    You,
    Settings,
    About,
}

pub trait Screen: Any {
    fn page(&self) -> Page;

    /// Takes in replies and the passing of time, and starts whatever work is now needed.
    fn update(&mut self, _cx: &mut Context) {}

    /// Stops all work, because the screen or the app has gone out of view. The next update takes it up again.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// What the board shows, if the screen has one.
    fn scene(&self, _cx: &Context) -> Option<Scene> {
        None
    }

    /// The player has entered a legal move in the scene's playable position.
    fn play(&mut self, _mv: Move, _cx: &mut Context) {}

    /// The player has tried a move that is not allowed.
    fn refuse(&mut self, refusal: Refusal, cx: &mut Context) {
        cx.notify(refusal.into());
    }

    /// The player has tapped a square of a scene that is not playable.
    fn tap(&mut self, _square: Square, _cx: &mut Context) {}

    /// Backs out of something on the screen. False if there is nothing, so that the screen itself is left.
    fn back(&mut self, _cx: &mut Context) -> bool {
        false
    }
}

/// A page that only shows what the context holds needs no model of its own.
impl Screen for Page {
    fn page(&self) -> Page {
        *self
    }
}
