//! Why a move is good or bad: reviews, hints, lessons and puzzles. Internal: it may change in any release.
//!
//! Everything here is a typed value, and the words belong to whoever shows it.
//!
//! ```
//! use checkers_coach::{Coach, Motif, Tactic, Verdict};
//! use checkers_engine::Stop;
//! use checkers_rules::Game;
//!
//! let mut game = Game::default();
//! for text in ["11-15", "23-19", "15-18"] {
//!     game.play(game.position().parse_move(text)?)?;
//! }
//! let note = Coach::new().review(&game, 2, &Stop::new()).expect("the game has a third move");
//! assert!(note.verdict >= Verdict::Mistake);
//! assert!(matches!(note.motif, Some(Motif::Allowed(Tactic::Capture { .. }))));
//! # Ok::<(), checkers_rules::MoveError>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod coach;
mod hint;
pub mod lessons;
mod line;
mod motif;
mod note;
mod progress;
pub mod puzzles;
mod squares;
mod tactic;
mod verdict;

pub use coach::Coach;
pub use hint::{Hint, Reason, hint};
pub use line::Line;
pub use motif::Motif;
pub use note::{Note, StoredNote, turning_points};
pub use progress::Progress;
pub use tactic::Tactic;
pub use verdict::Verdict;
