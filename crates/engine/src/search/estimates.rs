//! The latest estimates, kept because deepening and transpositions ask for most of them several times.

use super::tree::Tree;
use super::{cache, hash, margins};
use crate::classic;
use crate::eval::{ENDING_PIECES, Evaluator, Features, SURE, Stage};
use crate::score::MAX_ESTIMATE;
use crate::tables::index::MAX_PIECES;
use checkers_rules::{Captures, Position};

/// With more, waiting for memory costs as much time as they save.
const SLOTS: usize = 1 << 17;

/// In each slot, a position's key with the estimate in place of its lowest 16 bits.
pub(super) struct Estimates(Box<[u64]>);

impl Estimates {
    pub fn new() -> Estimates {
        Estimates(vec![0; SLOTS].into())
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Starts fetching the slot of a position whose estimate may soon be wanted.
    #[inline]
    pub fn prefetch(&self, position: &Position) {
        cache::prefetch(&self.0[hash::key(position) as usize % SLOTS]);
    }
}

impl Tree<'_> {
    /// The position's worth to the side to move, with no search, at this point of the line.
    #[inline]
    pub(super) fn estimate(&mut self, position: &Position) -> i32 {
        let estimate = self.fresh_estimate(position);
        match position.capture_rule() {
            Captures::Compulsory => margins::stalled(estimate, self.path.quiet_plies_at(position)),
            Captures::Optional => estimate,
        }
    }

    /// The same, however the position came about.
    #[inline]
    pub(super) fn fresh_estimate(&mut self, position: &Position) -> i32 {
        let key = hash::key(position);
        let slot = &mut self.memory.estimates.0[key as usize % SLOTS];
        if (*slot ^ key) >> 16 != 0 {
            let estimate = match position.capture_rule() {
                Captures::Compulsory if self.stages.is_empty() => self.general.evaluate(position, Features::of),
                Captures::Compulsory => by_stage(&mut self.stages, position),
                Captures::Optional => under_house_rule(&mut self.general, position),
            };
            *slot = key & !0xFFFF | u64::from(estimate as u16);
        }
        (*slot as i16).into()
    }
}

/// The estimate of the position's own stage. Where an ending is surely won, the finisher says how near the win is.
#[inline]
fn by_stage(stages: &mut [Evaluator], position: &Position) -> i32 {
    let mut ask = |stage: Stage| stages[stage.index()].evaluate(position, |position| stage.features(position));
    let stage = Stage::of(position);
    let estimate = ask(stage);
    if estimate.abs() < SURE || position.occupied().len() > ENDING_PIECES {
        return estimate;
    }
    let sign = estimate.signum();
    let nearness = if stage == Stage::SMALLEST {
        estimate.abs()
    } else {
        let winner = if sign > 0 { position.turn() } else { !position.turn() };
        let extra_pieces = position.pieces(winner).len().saturating_sub(position.pieces(!winner).len());
        sign * ask(Stage::FINISHER) + margins::EXTRA_PIECE * extra_pieces as i32
    };
    sign * (SURE + nearness).clamp(SURE, MAX_ESTIMATE)
}

/// The network learned the standard game, and leaves small endings to the tables. Where captures are optional, the
/// rules of thumb temper it, and take over in those endings, which they know how to finish.
#[cold]
fn under_house_rule(evaluator: &mut Evaluator, position: &Position) -> i32 {
    let by_rule_of_thumb = classic::evaluate(position);
    if position.occupied().len() <= MAX_PIECES {
        by_rule_of_thumb
    } else {
        (by_rule_of_thumb + evaluator.evaluate(position, Features::of)) / 2
    }
}
