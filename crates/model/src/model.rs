//! The whole app: its screens, and the board and the context that they share.

use crate::{
    Context, Host, Notice, Page, Route, Screen, Tab, Wake,
    board::{Board, Gesture},
    navigation::Screens,
    transfer::Source,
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
    screens: Screens,
    in_background: bool,
    post: Post,
    letters: mpsc::Receiver<Letter>,
}

impl Model {
    /// Opens the app where it was left.
    pub fn open(host: Host) -> Model {
        let wake = host.wake.clone();
        let (cx, (sender, letters)) = (Context::new(host), mpsc::channel());
        let post = Post { letters: sender, wake };
        Model { cx, board: Board::default(), screens: Screens::default(), in_background: false, post, letters }
    }

    pub fn post(&self) -> Post {
        self.post.clone()
    }

    fn top(&self) -> &dyn Screen {
        self.screens.top()
    }

    fn top_mut(&mut self) -> (&mut dyn Screen, &mut Context) {
        (self.screens.top_mut(), &mut self.cx)
    }

    pub fn tab(&self) -> Tab {
        self.screens.tab()
    }

    /// Whether the screen in view is its tab's own, and not one stacked on it.
    pub fn is_at_root(&self) -> bool {
        self.screens.is_at_root()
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
        self.cx.hear_store();
        if self.in_background {
            return None;
        }
        while let Ok(letter) = self.letters.try_recv() {
            letter(self);
        }
        self.change_screen();
        // The board goes first, so that a screen can wait for a move to finish sliding, and last, to show its reply.
        self.update_board();
        self.update_screen();
        if self.cx.transition.is_some() {
            return self.update(now);
        }
        self.update_board();
        self.cx.expire_notice();
        self.cx.alarm.map(|alarm| alarm - now)
    }

    /// Whether any work is under way off the UI thread.
    pub fn is_busy(&self) -> bool {
        self.cx.is_busy()
    }

    /// After a job has failed, the screen's work rests until the player has heard of it, so that it cannot fail in a loop.
    fn update_screen(&mut self) {
        let (screen, cx) = self.top_mut();
        if !cx.troubles.has_failed_job() {
            screen.update(cx);
        }
        if cx.worker.take_failure() {
            screen.suspend(cx);
            cx.troubles.tell_failed_job();
        }
    }

    fn update_board(&mut self) {
        if let Some(scene) = self.top().scene(&self.cx) {
            self.board.show(scene, &mut self.cx);
        }
    }

    /// Makes the change of screen that was asked for, and says whether another screen is now in view.
    fn change_screen(&mut self) -> bool {
        let changed = self.cx.transition.take().is_some_and(|asked| self.screens.follow(asked, &mut self.cx));
        if changed {
            self.board = Board::default();
            self.cx.troubles.forget_failed_job();
        }
        changed
    }

    /// Goes where the player has asked to go.
    pub fn go(&mut self, route: Route) {
        self.cx.clear_notice();
        self.cx.go(route);
        self.change_screen();
    }

    /// Imports games, on the screen that lists them.
    pub fn import(&mut self, sources: Vec<Source>) {
        if !sources.is_empty() {
            self.go(Route::Tab(Tab::Games));
            self.cx.start_import(sources);
        }
    }

    /// Cancels what is half done, or else leaves the screen: a tab's root leads to Play. False on the bare play screen.
    pub fn back(&mut self) -> bool {
        self.cx.clear_notice();
        if self.board.cancel() {
            return true;
        }
        let (screen, cx) = self.top_mut();
        if screen.back(cx) {
            return true;
        }
        self.cx.close();
        self.change_screen()
    }

    /// Undoes what the notice in view reports, whichever screen it is over.
    pub fn take_back(&mut self) {
        match self.cx.notice() {
            Some(Notice::OpponentChanged(_)) => self.screens.play.take_back_opponent(&mut self.cx),
            Some(Notice::GameReplaced) => self.screens.play.take_back_new_game(&mut self.cx),
            Some(notice) if notice.is_deletion() => self.cx.undelete(),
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
            if cx.notice().is_some_and(Notice::is_deletion) {
                cx.clear_notice();
                cx.finish_deletion();
            }
            cx.finish_saving();
        } else if self.cx.catalogue().is_some() {
            self.cx.look_for_changes();
        }
    }

    pub fn touch(&mut self, gesture: Gesture) {
        if self.board.is_playable() {
            let entered = self.board.touch(gesture).map_err(Notice::from);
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
        self.cx.troubles.forget_failed_job();
        let (screen, cx) = self.top_mut();
        match entered {
            Ok(Some(mv)) => screen.play(mv, cx),
            Ok(None) => {}
            Err(Notice::Refused(refusal)) => screen.refuse(refusal, cx),
            Err(notice) => cx.notify(notice),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Trouble, store::Folder, worker::Task};

    /// A screen whose first job panics, whose second ends with no answer, and whose third answers.
    #[derive(Default)]
    struct Unlucky {
        tries: u32,
        task: Option<Task<()>>,
        answered: bool,
    }

    impl Screen for Unlucky {
        fn page(&self) -> Page {
            Page::About
        }

        fn update(&mut self, cx: &mut Context) {
            if self.task.is_none() {
                self.tries += 1;
                let tries = self.tries;
                self.task = Some(cx.worker.think(move |_, reply| match tries {
                    1 => panic!("the job's own fault"),
                    2 => {}
                    _ => reply.send(()),
                }));
            }
            self.answered |= self.task.as_ref().and_then(Task::poll).is_some();
        }

        fn suspend(&mut self, _cx: &mut Context) {
            self.task = None;
        }
    }

    #[test]
    fn a_failed_job_is_told_and_tried_again_only_once_that_is_dismissed() {
        let mut model = Model::open(Host::new(Folder::new(None)));
        model.cx.open(Unlucky::default());
        for (tries, trouble) in [(1, Some(Trouble::JobFailed)), (2, Some(Trouble::JobFailed)), (3, None)] {
            for _ in 0..3 {
                model.update(Duration::ZERO);
                while model.is_busy() {
                    std::thread::yield_now();
                }
            }
            let screen = model.screen::<Unlucky>().unwrap();
            assert_eq!((screen.tries, screen.answered), (tries, trouble.is_none()));
            assert_eq!(model.cx.troubles.dismiss(), trouble);
        }
    }
}
