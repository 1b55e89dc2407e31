//! The whole app: the play screen, the screens stacked on it, and the board that they share.

use crate::{
    Context, Notice, Page, Screen, Wake,
    board::{Board, Gesture},
    context::Route,
    play::Play,
    store::Folder,
};
use checkers_rules::Move;
use std::{any::Any, time::Duration};

pub struct Model {
    pub cx: Context,
    pub board: Board,
    play: Play,
    stack: Vec<Box<dyn Screen>>,
    in_background: bool,
}

impl Model {
    /// Opens the app where it was left. `seed` decides every choice that is left to chance.
    pub fn open(folder: Folder, wake: Wake, seed: u64) -> Model {
        let cx = Context::open(folder, wake, seed);
        Model { cx, board: Board::default(), play: Play::default(), stack: Vec::new(), in_background: false }
    }

    fn top(&self) -> &dyn Screen {
        self.stack.last().map_or(&self.play, |screen| screen.as_ref())
    }

    fn top_mut(&mut self) -> (&mut dyn Screen, &mut Context) {
        (self.stack.last_mut().map_or(&mut self.play, |screen| screen.as_mut()), &mut self.cx)
    }

    pub fn page(&self) -> Page {
        self.top().page()
    }

    /// The screen in view, if it is an `S`.
    pub fn screen<S: Screen>(&self) -> Option<&S> {
        (self.top() as &dyn Any).downcast_ref()
    }

    /// Acts on the screen in view, if it is an `S`.
    pub fn with<S: Screen, R>(&mut self, act: impl FnOnce(&mut S, &mut Context) -> R) -> Option<R> {
        let (screen, cx) = self.top_mut();
        (screen as &mut dyn Any).downcast_mut().map(|screen| act(screen, cx))
    }

    /// Brings everything up to date, given the time since the app started. It returns how long it is until the next
    /// update is due, which is never when nothing moves.
    pub fn update(&mut self, now: Duration) -> Option<Duration> {
        (self.cx.now, self.cx.alarm) = (now, None);
        if self.in_background {
            return None;
        }
        self.follow_route();
        // The board goes first, so that a screen can wait for a move to finish sliding, and last, to show its reply.
        self.update_board();
        let (screen, cx) = self.top_mut();
        screen.update(cx);
        self.update_board();
        self.cx.expire_notice();
        self.cx.alarm.map(|alarm| alarm - now)
    }

    /// Whether any work is under way off the UI thread.
    pub fn is_busy(&self) -> bool {
        self.cx.worker.is_busy()
    }

    fn update_board(&mut self) {
        if let Some(scene) = self.top().scene(&self.cx) {
            self.board.show(scene, &mut self.cx);
        }
    }

    fn follow_route(&mut self) {
        match self.cx.route.take() {
            Some(Route::Open(screen)) => {
                self.leave_top();
                self.stack.push(screen);
            }
            Some(Route::ToPlay) if !self.stack.is_empty() => {
                self.leave_top();
                self.stack.clear();
            }
            _ => {}
        }
    }

    fn leave_top(&mut self) {
        let (screen, cx) = self.top_mut();
        screen.suspend(cx);
        self.board = Board::default();
    }

    /// Opens a page from a menu.
    pub fn open_page(&mut self, page: Page) {
        self.cx.clear_notice();
        self.cx.route = Some(match page {
            Page::Settings | Page::About => Route::Open(Box::new(page)),
            _ => Route::ToPlay,
        });
    }

    /// Cancels what is half done, or else leaves the screen. False on the bare play screen.
    pub fn back(&mut self) -> bool {
        self.cx.clear_notice();
        if self.board.cancel() {
            return true;
        }
        let (screen, cx) = self.top_mut();
        if screen.back(cx) {
            return true;
        }
        if !self.stack.is_empty() {
            self.leave_top();
        }
        self.stack.pop().is_some()
    }

    pub fn is_in_background(&self) -> bool {
        self.in_background
    }

    pub fn set_in_background(&mut self, in_background: bool) {
        self.in_background = in_background;
        if in_background {
            let (screen, cx) = self.top_mut();
            screen.suspend(cx);
        }
    }

    pub fn touch(&mut self, gesture: Gesture) {
        if self.board.is_playable() {
            let entered = self.board.touch(gesture);
            self.enter(entered);
        } else if let Gesture::Tap(Some(square)) = gesture {
            let (screen, cx) = self.top_mut();
            screen.tap(square, cx);
        }
    }

    /// Takes a key toward a typed move. False if it is no part of one.
    pub fn type_key(&mut self, key: char) -> bool {
        let Some(entered) = self.top().scene(&self.cx).and_then(|_| self.board.type_key(key)) else { return false };
        self.enter(entered);
        true
    }

    fn enter(&mut self, entered: Result<Option<Move>, Notice>) {
        self.cx.clear_notice();
        let (screen, cx) = self.top_mut();
        match entered {
            Ok(Some(mv)) => screen.play(mv, cx),
            Ok(None) => {}
            Err(notice) => cx.notify(notice),
        }
    }
}
