//! The review's searches, on the worker.

use crate::{Context, worker::Task};
use checkers_coach::{Coach, Note, Review, Stage, Step};
use checkers_rules::{Move, Position};

/// How many steps may be lost if the app is killed.
const STEPS_PER_SAVE: usize = 32;

pub enum Finding {
    /// The review as far as it had come when it was last stored.
    Restored(Box<Review>),
    Step(Step),
    Judged(Note),
}

/// Takes a review on to its end, and stores what it has when it ends or is stopped.
pub fn resume(mut review: Review, cx: &Context) -> Task<Finding> {
    let cache = cx.reviews();
    cx.worker.think(move |_, replies| {
        if review.stage() == Stage::Starting
            && let Some(stored) = cache.load(review.game())
        {
            review = Review::restore(review.game().clone(), review.result(), &stored);
            replies.send(Finding::Restored(Box::new(review.clone())));
        }
        // A long game is saved less often, so that saving stays a small share of the work.
        let steps_per_save = STEPS_PER_SAVE.max(review.game().moves().len() / 4);
        let (mut coach, mut unsaved) = (Coach::new(), 0);
        while let Some(step) = coach.next_step(&review, &replies.stop) {
            review.add(step.clone());
            unsaved += 1;
            if unsaved >= steps_per_save || review.stage() == Stage::Final {
                cache.save(review.game(), &review.stored());
                unsaved = 0;
            }
            replies.send(Finding::Step(step));
        }
        if unsaved > 0 {
            cache.save(review.game(), &review.stored());
        }
    })
}

/// Judges another try at a reviewed move.
pub fn judge(position: Position, note: Note, mv: Move, cx: &Context) -> Task<Finding> {
    cx.worker.think(move |_, replies| {
        if let Some(note) = Coach::new().retry(position, &note, mv, &replies.stop) {
            replies.send(Finding::Judged(note));
        }
    })
}
