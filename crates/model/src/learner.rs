//! What the player has learned and how well they play, as stored in `progress.json`.

use checkers_coach::{
    lessons::Lesson,
    puzzles::{self, Puzzle},
};
use checkers_engine::adaptive::Strength;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use std::{cmp::Ordering, collections::BTreeSet};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learner {
    /// The ids of the lessons that are finished.
    lessons: BTreeSet<String>,
    pub puzzle_rating: u16,
    pub puzzles_solved: u32,
    /// The FEN of each puzzle that has had its one rated try.
    tried: BTreeSet<String>,
    /// Missed puzzles and the player's own blunders, oldest first, each as its line of text.
    practice: Vec<String>,
    /// The last day whose puzzle was solved.
    pub(crate) daily_solved: Option<NaiveDate>,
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
            puzzle_rating: puzzles::FIRST_RATING,
            puzzles_solved: 0,
            tried: BTreeSet::new(),
            practice: Vec::new(),
            daily_solved: None,
            strength: Strength::START.value(),
            matched_games: 0,
            past_strengths: Vec::new(),
        }
    }
}

impl Learner {
    /// So many that the least change of strength is a step.
    pub const MATCH_STEPS: u32 = 50;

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
        self.past_strengths.push(self.strength);
        self.strength = self.strength().after(result, self.matched_games).value();
        self.matched_games = self.matched_games.saturating_add(1);
    }

    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.lessons.contains(lesson.id())
    }

    pub(crate) fn finish(&mut self, lesson: Lesson) {
        self.lessons.insert(lesson.id().to_owned());
    }

    pub fn has_solved_daily(&self, today: NaiveDate) -> bool {
        self.daily_solved == Some(today)
    }

    pub(crate) fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.tried.contains(&puzzle.start.to_string())
    }

    pub fn practice(&self) -> impl Iterator<Item = Puzzle> {
        self.practice.iter().filter_map(|line| Puzzle::parse(line))
    }

    /// Puts a puzzle last among those to practise.
    pub(crate) fn practise_later(&mut self, puzzle: &Puzzle) {
        self.stop_practising(puzzle);
        self.practice.push(puzzle.to_string());
    }

    /// Sets a puzzle aside: to the back of the practice pile, or else out of the rated one.
    pub(crate) fn skip(&mut self, puzzle: &Puzzle, in_practice: bool) {
        if in_practice {
            self.practise_later(puzzle)
        } else {
            self.tried.insert(puzzle.start.to_string());
        }
    }

    fn stop_practising(&mut self, puzzle: &Puzzle) {
        self.practice.retain(|line| Puzzle::parse(line).is_none_or(|kept| kept.start != puzzle.start));
    }

    /// Takes in the first attempt of a sitting. Only the very first at a bundled puzzle moves the rating.
    pub(crate) fn record_attempt(&mut self, puzzle: &Puzzle, solved: bool) {
        if puzzles::find(puzzle.start).is_some() && self.tried.insert(puzzle.start.to_string()) {
            self.puzzle_rating = puzzles::rating_after(self.puzzle_rating, puzzle.rating, solved);
            self.puzzles_solved += u32::from(solved);
        }
        if solved { self.stop_practising(puzzle) } else { self.practise_later(puzzle) }
    }
}

fn step_of(strength: u32) -> u32 {
    (strength / (Strength::MAX.value() / Learner::MATCH_STEPS) + 1).min(Learner::MATCH_STEPS)
}
