//! What the player has learned and how well they play, as stored in `progress.json`.
//!
//! Nothing here reads the clock: whatever depends on the day is told the day.

mod habits;
mod lessons;
mod practice;
mod puzzles;

pub use habits::Cost;
pub(crate) use habits::Findings;
pub use practice::{Card, Origin};
pub use puzzles::{Attempt, Stakes};

use checkers_coach::puzzles::FIRST_RATING;
use checkers_engine::adaptive::Strength;
use checkers_rules::Position;
use chrono::NaiveDate;
use practice::Recall;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// A position's FEN, which is how puzzles and problems are known.
type Fen = String;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learner {
    /// The ids of the lessons that are finished.
    lessons: BTreeSet<String>,
    /// The steps that are solved in each lesson that is half done.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    lesson_steps: BTreeMap<String, BTreeSet<usize>>,

    pub puzzle_rating: u16,
    /// The rating before each of the latest rated puzzles, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    past_ratings: Vec<u16>,
    pub puzzles_solved: u32,
    /// The puzzles that have had their one rated try.
    tried: BTreeSet<Fen>,
    /// Those still waiting for it whose first hint has been seen.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    hinted: BTreeSet<Fen>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    solved: BTreeSet<Fen>,
    /// The days on which a puzzle was solved.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    solving_days: BTreeSet<NaiveDate>,
    /// The latest daily puzzle, kept so that a change of rating does not change it.
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<(NaiveDate, Fen)>,
    /// The last day whose puzzle was solved.
    daily_solved: Option<NaiveDate>,

    /// The positions that come back, oldest first, each as its puzzle's line of text.
    practice: Vec<String>,
    /// When each comes back. One that is not listed is due.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    recalls: BTreeMap<Fen, Recall>,
    /// The mistakes in the latest games that the coach has looked at.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    findings: Vec<Findings>,
    /// The problems of the player's own collections that are solved.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    problems_solved: Arc<BTreeSet<Fen>>,

    /// The setting of Match me, and the number of unaided games that have moved it.
    strength: u32,
    matched_games: u32,
    /// Its earlier settings, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    past_strengths: Vec<u32>,
}

impl Default for Learner {
    fn default() -> Learner {
        Learner {
            lessons: BTreeSet::new(),
            lesson_steps: BTreeMap::new(),
            puzzle_rating: FIRST_RATING,
            past_ratings: Vec::new(),
            puzzles_solved: 0,
            tried: BTreeSet::new(),
            hinted: BTreeSet::new(),
            solved: BTreeSet::new(),
            solving_days: BTreeSet::new(),
            daily: None,
            daily_solved: None,
            practice: Vec::new(),
            recalls: BTreeMap::new(),
            findings: Vec::new(),
            problems_solved: Arc::default(),
            strength: Strength::START.value(),
            matched_games: 0,
            past_strengths: Vec::new(),
        }
    }
}

impl Learner {
    /// So many that the least change of strength is a step.
    pub const MATCH_STEPS: u32 = 50;
    /// How many earlier ratings, strengths and games' findings are kept.
    const HISTORY: usize = 300;

    pub fn strength(&self) -> Strength {
        Strength::new(self.strength)
    }

    /// How strongly Match me plays, from 1 to [`Learner::MATCH_STEPS`].
    pub fn match_step(&self) -> u32 {
        step_of(self.strength)
    }

    /// The steps that Match me has stood on, ending with the present one.
    pub fn match_steps(&self) -> Vec<u32> {
        self.past_strengths.iter().chain([&self.strength]).map(|&strength| step_of(strength)).collect()
    }

    /// Takes in an unaided game against Match me, which the player won if the result is `Greater`.
    pub(crate) fn record_match(&mut self, result: Ordering) {
        remember(&mut self.past_strengths, self.strength);
        self.strength = self.strength().after(result, self.matched_games).value();
        self.matched_games = self.matched_games.saturating_add(1);
    }

    /// The FEN of each, shared so that a list can keep them.
    pub fn problems_solved(&self) -> Arc<BTreeSet<String>> {
        self.problems_solved.clone()
    }

    pub fn has_solved_problem(&self, start: Position) -> bool {
        self.problems_solved.contains(&start.to_string())
    }

    pub(crate) fn solve_problem(&mut self, start: Position) {
        Arc::make_mut(&mut self.problems_solved).insert(start.to_string());
    }
}

fn step_of(strength: u32) -> u32 {
    (strength / (Strength::MAX.value() / Learner::MATCH_STEPS) + 1).min(Learner::MATCH_STEPS)
}

fn remember<T>(history: &mut Vec<T>, value: T) {
    history.push(value);
    history.drain(..history.len().saturating_sub(Learner::HISTORY));
}
