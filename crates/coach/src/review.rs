//! The review of a whole game, from its end backward, so that what is learned later corrects the earlier verdicts.
//!
//! A move is worth what the position after it proved to be worth, and only the other moves are searched. So the
//! chance can change only where someone had a better move.

use crate::appraisal::Appraisal;
use crate::note::{StoredNote, read_moves, write_moves};
use crate::{Coach, Note, Story};
use checkers_engine::{Score, Stop};
use checkers_rules::{Game, Outcome};
use serde::{Deserialize, Serialize};

/// The draft gets this share of the coach's nodes.
const DRAFT_SHARE: u64 = 40;

/// How far a review has come. It goes through the game twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// There is nothing to show yet.
    Starting,
    /// A quick pass has given every move a note, and the game a story.
    Draft,
    /// The full pass has replaced them.
    Final,
}

/// A game's review, finished or not. The result depends on the game alone, however often the work was interrupted.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    game: Game,
    result: Option<Outcome>,
    stage: Stage,
    /// The last finished pass.
    notes: Vec<Note>,
    story: Option<Story>,
    /// The pass under way, last move first.
    pass: Vec<Note>,
    /// The worth of the earliest position that this pass has reached.
    outlook: Option<Appraisal>,
}

/// The work on one move, which another thread may do on a copy of the review.
#[derive(Clone, Debug)]
pub struct Step {
    note: Note,
    outlook: Appraisal,
}

/// A [`Review`] as it is saved. It is a cache: drop it when [`VERSION`](crate::VERSION) changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredReview {
    /// Tells the game from one that was changed since.
    game: String,
    stage: Stage,
    notes: Vec<StoredNote>,
    pass: Vec<StoredNote>,
    outlook: Option<(i32, String)>,
}

impl Review {
    /// A review that has not begun. The result is how the game ended if the board does not say, as by resignation.
    pub fn new(game: Game, result: Option<Outcome>) -> Review {
        let result = game.outcome().or(result);
        let mut review = Review {
            game,
            result,
            stage: Stage::Starting,
            notes: Vec::new(),
            story: None,
            pass: Vec::new(),
            outlook: None,
        };
        if review.game.moves().is_empty() {
            review.tell(Stage::Final, Vec::new());
        }
        review
    }

    /// A saved review as far as it had come, or a new one if it is not of this game.
    pub fn restore(game: Game, result: Option<Outcome>, stored: &StoredReview) -> Review {
        let fresh = Review::new(game, result);
        fresh.restored(stored).unwrap_or(fresh)
    }

    /// The form to save.
    pub fn stored(&self) -> StoredReview {
        let [notes, pass] = [&self.notes, &self.pass].map(|notes| notes.iter().map(Note::stored).collect());
        let outlook = self.outlook.as_ref().map(|outlook| (outlook.score.value(), write_moves(&outlook.line)));
        StoredReview { game: self.identity(), stage: self.stage, notes, pass, outlook }
    }

    /// The game under review.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How the game ended, if it has.
    pub fn result(&self) -> Option<Outcome> {
        self.result
    }

    /// How far it has come.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// How much of the full pass is done, from 0 to 100.
    pub fn percent(&self) -> usize {
        match self.stage {
            Stage::Starting => 0,
            Stage::Draft => 100 * self.pass.len() / self.game.moves().len(),
            Stage::Final => 100,
        }
    }

    /// A note for each move, from the draft on.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// What happened in the game, from the draft on.
    pub fn story(&self) -> Option<&Story> {
        self.story.as_ref()
    }

    /// Takes in the step that [`Coach::next_step`] made of this review or an equal one.
    pub fn add(&mut self, step: Step) {
        self.pass.push(step.note);
        self.outlook = Some(step.outlook);
        if self.pass.len() == self.game.moves().len() {
            let notes = self.pass.drain(..).rev().collect();
            self.outlook = None;
            self.tell(if self.stage == Stage::Starting { Stage::Draft } else { Stage::Final }, notes);
        }
    }

    fn tell(&mut self, stage: Stage, mut notes: Vec<Note>) {
        self.story = Some(Story::tell(&mut notes, self.result));
        (self.stage, self.notes) = (stage, notes);
    }

    fn identity(&self) -> String {
        let start = self.game.start();
        format!("{start} {} {} {:?}", start.capture_rule(), write_moves(self.game.moves()), self.result)
    }

    fn restored(&self, stored: &StoredReview) -> Option<Review> {
        let (positions, moves) = (self.game.positions(), self.game.moves());
        let told = if stored.stage == Stage::Starting { 0 } else { moves.len() };
        let whole = stored.notes.len() == told && stored.pass.len() < moves.len();
        if stored.game != self.identity() || !whole || stored.pass.is_empty() != stored.outlook.is_none() {
            return None;
        }
        let restore = |(note, ply): (&StoredNote, usize)| note.restore(positions[ply], moves[ply]);
        let mut review = self.clone();
        if stored.stage > Stage::Starting {
            review.tell(stored.stage, stored.notes.iter().zip(0..).map(restore).collect::<Option<_>>()?);
        }
        review.pass = stored.pass.iter().zip((0..moves.len()).rev()).map(restore).collect::<Option<_>>()?;
        if let Some((score, line)) = &stored.outlook {
            let position = positions[moves.len() - stored.pass.len()];
            review.outlook = Some(Appraisal::new(&position, Score::new(*score), read_moves(position, line)?));
        }
        Some(review)
    }
}

impl Coach {
    /// Works on a review until it reaches a stage, or is stopped.
    pub fn review_until(&mut self, review: &mut Review, stage: Stage, stop: &Stop) {
        while review.stage < stage {
            let Some(step) = self.next_step(review, stop) else { return };
            review.add(step);
        }
    }

    /// The work on the next move of a review. There is none once it is final, or if it was stopped.
    pub fn next_step(&mut self, review: &Review, stop: &Stop) -> Option<Step> {
        let nodes = match review.stage {
            Stage::Starting => self.nodes / DRAFT_SHARE,
            Stage::Draft => self.nodes,
            Stage::Final => return None,
        };
        let ply = review.game.moves().len() - review.pass.len() - 1;
        let (position, mv) = (review.game.positions()[ply], review.game.moves()[ply]);
        let after = review.outlook.clone().unwrap_or_else(|| self.inquire(position.play(mv), nodes, stop).outlook());
        let played = after.before(&position, mv);
        let mut inquiry = self.inquire(position, nodes, stop);
        let rival = inquiry.rival(&played);
        let mut note = inquiry.note(&played, rival.as_ref());
        if review.pass.is_empty() && review.game.outcome() == Some(Outcome::Draw) {
            note.red_chance = 50;
        }
        let outlook = rival.filter(|rival| rival.beats(&played)).unwrap_or(played);
        (!stop.is_stopped()).then_some(Step { note, outlook })
    }
}
