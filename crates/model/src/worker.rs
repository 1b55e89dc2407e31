//! Work off the UI thread. One long-lived thread owns the engine; files get a thread per job.
//!
//! Each job answers through its own [`Task`], and dropping the task stops the job. So a late reply has nowhere to
//! land, whatever was undone or replayed in the meantime. A job that panics, or ends with no answer, has failed: the
//! model hears of that as soon as anyone waits for it, so no screen waits for ever.

use checkers_engine::{Engine, Stop};
use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind},
    rc::Rc,
    sync::{Arc, mpsc},
    thread,
};

/// Half of the engine's default, which keeps the app within 100 MB.
const HASH_MB: usize = 8;

/// Called from any thread to ask for [`Model::update`](crate::Model::update).
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// It says whether it ran without a panic.
type Job = Box<dyn FnOnce(&mut Engine) -> bool + Send>;

enum Message<T> {
    Reply(T),
    Failed,
}

/// The waiting end of a job.
pub(crate) struct Task<T> {
    messages: mpsc::Receiver<Message<T>>,
    stop: Stop,
    failed: Cell<bool>,
    any_failed: Rc<Cell<bool>>,
}

impl<T> Task<T> {
    pub fn poll(&self) -> Option<T> {
        match self.messages.try_recv().ok()? {
            Message::Reply(reply) => Some(reply),
            Message::Failed => {
                self.failed.set(true);
                self.any_failed.set(true);
                None
            }
        }
    }

    /// Whether a poll has found that the answer will never come.
    pub fn has_failed(&self) -> bool {
        self.failed.get()
    }

    /// Asks the job to finish early, while still hearing what it has to say.
    pub fn stop(&self) {
        self.stop.stop();
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_stopped()
    }

    /// Stops the job, and waits until it has ended.
    pub fn finish(self) {
        self.stop();
        while self.messages.recv().is_ok() {}
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The working end of a job.
pub(crate) struct Replies<T> {
    sender: mpsc::Sender<Message<T>>,
    wake: Wake,
    answered: Cell<bool>,
    _running: Arc<()>,
    pub stop: Stop,
}

impl<T> Replies<T> {
    pub fn send(&self, reply: T) {
        self.answered.set(true);
        self.deliver(Message::Reply(reply));
    }

    fn deliver(&self, message: Message<T>) {
        if self.sender.send(message).is_ok() {
            (self.wake)();
        }
    }

    /// Runs the job, and says whether it came through without a panic.
    fn run(self, job: impl FnOnce(&Replies<T>)) -> bool {
        let came_through = catch_unwind(AssertUnwindSafe(|| job(&self))).is_ok();
        let owes_answer = !self.answered.get() && !self.stop.is_stopped();
        if !came_through || owes_answer {
            self.deliver(Message::Failed);
        }
        came_through
    }
}

pub(crate) struct Worker {
    jobs: mpsc::Sender<Job>,
    wake: Wake,
    /// Each unfinished job holds a clone.
    running: Arc<()>,
    any_failed: Rc<Cell<bool>>,
}

impl Worker {
    pub fn start(wake: Wake, seed: u64) -> Worker {
        let (jobs, queue) = mpsc::channel::<Job>();
        let new_engine = move || {
            let mut engine = Engine::new();
            engine.set_seed(seed);
            engine.set_hash_mb(HASH_MB);
            engine
        };
        thread::spawn(move || {
            let mut engine = new_engine();
            for job in queue {
                if !job(&mut engine) {
                    // A panic may have left it in any state.
                    engine = new_engine();
                }
            }
        });
        Worker { jobs, wake, running: Arc::new(()), any_failed: Rc::default() }
    }

    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.running) > 1
    }

    /// Whether a task has been found to have failed since this was last asked.
    pub fn take_failure(&self) -> bool {
        self.any_failed.take()
    }

    /// Queues a job for the engine. Only the screen in view keeps its tasks, so nothing delays a live game's reply.
    pub fn think<T: Send + 'static>(&self, job: impl FnOnce(&mut Engine, &Replies<T>) + Send + 'static) -> Task<T> {
        let (task, replies) = self.channel();
        // The thread outlives this sender, so sending cannot fail.
        let _ = self
            .jobs
            .send(Box::new(move |engine| replies.stop.is_stopped() || replies.run(|replies| job(engine, replies))));
        task
    }

    /// Runs a job that needs no engine on a thread of its own.
    pub fn spawn<T: Send + 'static>(&self, job: impl FnOnce(&Replies<T>) + Send + 'static) -> Task<T> {
        let (task, replies) = self.channel();
        thread::spawn(move || replies.run(job));
        task
    }

    /// Runs a small job whose end nobody waits for.
    pub fn detach(&self, job: impl FnOnce() + Send + 'static) {
        drop(self.spawn::<()>(|_| job()));
    }

    fn channel<T>(&self) -> (Task<T>, Replies<T>) {
        let ((sender, messages), stop) = (mpsc::channel(), Stop::new());
        let task = Task { messages, stop: stop.clone(), failed: false.into(), any_failed: self.any_failed.clone() };
        (
            task,
            Replies { sender, wake: self.wake.clone(), answered: false.into(), _running: self.running.clone(), stop },
        )
    }
}
