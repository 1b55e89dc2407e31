//! Work off the UI thread. One long-lived thread owns the engine; files get a thread per job.
//!
//! Each job answers through its own [`Task`], and dropping the task stops the job. So a late reply has nowhere to
//! land, whatever was undone or replayed in the meantime.

use checkers_engine::{Engine, Stop};
use std::{
    sync::{Arc, mpsc},
    thread,
};

/// Called from any thread to ask for [`Model::update`](crate::Model::update).
pub type Wake = Arc<dyn Fn() + Send + Sync>;

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

/// The waiting end of a job.
pub(crate) struct Task<T> {
    replies: mpsc::Receiver<T>,
    stop: Stop,
}

impl<T> Task<T> {
    pub fn poll(&self) -> Option<T> {
        self.replies.try_recv().ok()
    }

    /// Asks the job to finish early, while still hearing what it has to say.
    pub fn stop(&self) {
        self.stop.stop();
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The working end of a job.
pub(crate) struct Replies<T> {
    sender: mpsc::Sender<T>,
    wake: Wake,
    pub stop: Stop,
}

impl<T> Replies<T> {
    pub fn send(&self, reply: T) {
        if self.sender.send(reply).is_ok() {
            (self.wake)();
        }
    }
}

pub(crate) struct Worker {
    jobs: mpsc::Sender<Job>,
    wake: Wake,
    /// Each unfinished job holds a clone.
    running: Arc<()>,
}

impl Worker {
    pub fn start(wake: Wake, seed: u64) -> Worker {
        let (jobs, queue) = mpsc::channel::<Job>();
        thread::spawn(move || {
            let mut engine = Engine::new();
            engine.set_seed(seed);
            queue.into_iter().for_each(|job| job(&mut engine));
        });
        Worker { jobs, wake, running: Arc::new(()) }
    }

    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.running) > 1
    }

    /// Queues a job for the engine. Only the screen in view keeps its tasks, so nothing delays a live game's reply.
    pub fn think<T: Send + 'static>(&self, job: impl FnOnce(&mut Engine, &Replies<T>) + Send + 'static) -> Task<T> {
        let ((task, replies), running) = (self.channel(), self.running.clone());
        // The thread outlives this sender, so sending cannot fail.
        let _ = self.jobs.send(Box::new(move |engine| {
            if !replies.stop.is_stopped() {
                job(engine, &replies);
            }
            drop(running);
        }));
        task
    }

    /// Runs a job that needs no engine on a thread of its own.
    pub fn spawn<T: Send + 'static>(&self, job: impl FnOnce(&Replies<T>) + Send + 'static) -> Task<T> {
        let ((task, replies), running) = (self.channel(), self.running.clone());
        thread::spawn(move || {
            job(&replies);
            drop(running);
        });
        task
    }

    fn channel<T>(&self) -> (Task<T>, Replies<T>) {
        let ((sender, replies), stop) = (mpsc::channel(), Stop::new());
        (Task { replies, stop: stop.clone() }, Replies { sender, wake: self.wake.clone(), stop })
    }
}
