//! Why a move is good or bad: reviews, hints, lessons and puzzles. Internal: it may change in any release.
//!
//! Everything here is a typed value, and the words belong to whoever shows it.
//!
//! ```
//! use checkers_coach::{Coach, Motif, Review, Stage, Tactic, Verdict};
//! use checkers_engine::{Stop, tables::Tables};
//! use checkers_rules::Game;
//!
//! let mut game = Game::default();
//! for text in ["11-15", "23-19", "15-18"] {
//!     game.play(game.position().parse_move(text)?)?;
//! }
//! let mut review = Review::new(game, None);
//! Coach::new(Tables::bundled()).review_until(&mut review, Stage::Draft, &Stop::new());
//! let note = &review.notes()[2];
//! assert!(note.verdict >= Verdict::Mistake);
//! assert!(matches!(note.motif, Some(Motif::Allowed(Tactic::Capture { .. }))));
//! # Ok::<(), checkers_rules::MoveError>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod appraisal;
mod coach;
mod facts;
mod gain;
mod habit;
mod hint;
mod inquiry;
pub mod lessons;
mod line;
mod motif;
mod note;
pub mod problems;
mod progress;
mod proof;
pub mod puzzles;
mod reason;
mod repertoire;
mod review;
mod story;
mod strategy;
mod survey;
mod tactic;
mod verdict;
mod walk;
mod worth;

pub use coach::{Answer, Coach};
pub use habit::Habit;
pub use hint::{Hint, hint};
pub use line::Line;
pub use motif::Motif;
pub use note::{Merit, Note};
pub use progress::Progress;
pub use reason::Reason;
pub use repertoire::Repertoire;
pub use review::{Review, Stage, Step};
pub use story::{Performance, Story};
pub use tactic::{Onset, Tactic};
pub use verdict::{Grade, Verdict};
pub use walk::{Beat, Remark, Tally};

/// Raise this whenever the same game would get another review, so that stored reviews are made again.
pub const VERSION: u32 = 11;
