//! The whole app: the play screen, the screens stacked on it, and the board that they share.

use crate::{
    Context, Notice, Page, Screen, Wake,
    board::{Board, Gesture},
    context::Route,
    library::{Library, Source},
    play::Play,
    setup::Setup,
    store::Folder,
};
use checkers_rules::Move;
use std::{any::Any, sync::mpsc, time::Duration};

type Letter = Box<dyn FnOnce(&mut Model) + Send>;

/// A way to reach the model from any thread, such as that of a file dialog.
#[derive(Clone)]
pub struct Post {
    letters: mpsc::Sender<Letter>,
    wake: Wake,
}

impl Post {
    /// Has the model's next update run this.
    pub fn send(&self, letter: impl FnOnce(&mut Model) + Send + 'static) {
        if self.letters.send(Box::new(letter)).is_ok() {
            (self.wake)();
        }
    }
}

pub struct Model {
    pub cx: Context,
    pub board: Board,
    play: Play,
    stack: Vec<Box<dyn Screen>>,
    in_background: bool,
    post: Post,
    letters: mpsc::Receiver<Letter>,
}

impl Model {
    /// Opens the app where it was left. `seed` decides every choice that is left to chance.
    pub fn open(folder: Folder, wake: Wake, seed: u64) -> Model {
        let (cx, (sender, letters)) = (Context::new(folder, wake.clone(), seed), mpsc::channel());
        let post = Post { letters: sender, wake };
        Model {
            cx,
            board: Board::default(),
            play: Play::default(),
            stack: Vec::new(),
            in_background: false,
            post,
            letters,
        }
    }

    pub fn post(&self) -> Post {
        self.post.clone()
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
        while let Ok(letter) = self.letters.try_recv() {
            letter(self);
        }
        self.follow_route();
        // The board goes first, so that a screen can wait for a move to finish sliding, and last, to show its reply.
        self.update_board();
        let (screen, cx) = self.top_mut();
        screen.update(cx);
        if self.cx.route.is_some() {
            return self.update(now);
        }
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
            Some(Route::Close) => self.pop_screen(),
            Some(Route::ToPlay) if !self.stack.is_empty() => {
                self.leave_top();
                self.stack.clear();
            }
            _ => {}
        }
    }

    fn pop_screen(&mut self) {
        self.leave_top();
        self.stack.pop();
    }

    fn leave_top(&mut self) {
        let (screen, cx) = self.top_mut();
        screen.suspend(cx);
        self.board = Board::default();
    }

    /// Opens a page from a menu.
    pub fn open_page(&mut self, page: Page) {
        self.cx.clear_notice();
        match page {
            Page::Games => self.cx.open(Library::default()),
            Page::Setup => {
                self.cx.open(Setup::new(self.cx.current.saved.line.game().position(), Play::bottom(&self.cx)))
            }
            Page::Learn | Page::Puzzles | Page::Settings | Page::About => self.cx.open(page),
            // These are opened by whichever screen has something to show on them.
            Page::Play | Page::Analysis | Page::Review | Page::Drill => {}
        }
    }

    /// Imports games, on the screen that lists them.
    pub fn import(&mut self, sources: Vec<Source>) {
        if sources.is_empty() || self.screen().is_some_and(Library::is_importing) {
            return;
        }
        if self.page() != Page::Games {
            self.open_page(Page::Games);
            self.follow_route();
        }
        self.with(|library: &mut Library, cx| library.start_import(sources, cx));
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
        let stacked = !self.stack.is_empty();
        if stacked {
            self.pop_screen();
        }
        stacked
    }

    /// Undoes what the notice in view reports, whichever screen it is over.
    pub fn take_back(&mut self) {
        match self.cx.notice() {
            Some(Notice::GameReplaced) => self.play.take_back_new_game(&mut self.cx),
            Some(Notice::GameDeleted) => {
                self.cx.undelete_game();
                self.with(|library: &mut Library, _| library.refresh());
            }
            _ => {}
        }
        self.cx.clear_notice();
    }

    pub fn is_in_background(&self) -> bool {
        self.in_background
    }

    pub fn set_in_background(&mut self, in_background: bool) {
        self.in_background = in_background;
        if in_background {
            let (screen, cx) = self.top_mut();
            screen.suspend(cx);
            // This may be the last chance.
            if cx.is_unsaved() {
                cx.save_games();
            }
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
