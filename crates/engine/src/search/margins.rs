//! The numbers that decide what the search skips. Each was chosen by match, and a change needs one.

use crate::eval::SURE;

/// Half the width of the first window around the last depth's score.
pub const ASPIRATION: i32 = 12;

/// Past the depth, a threat is answered only if the estimate is within this of the window.
pub const THREAT: i32 = 36;

/// Where captures are optional, the worth of one that a side has not yet taken.
pub const CAPTURE_IN_HAND: i32 = 30;

/// What each extra piece adds to a sure win. The finisher would give one away to win a move sooner.
pub const EXTRA_PIECE: i32 = 50;

/// An estimate after so many king moves with no capture. A lead that is getting nowhere is probably a draw, so it
/// shrinks, but only to a quarter: the winner must still tell better from worse. A sure win is given longer.
#[inline]
pub fn stalled(estimate: i32, quiet_plies: usize) -> i32 {
    const HALVING: i32 = 16;
    let grace = if estimate.abs() >= SURE { 24 } else { 8 };
    let plies = quiet_plies.saturating_sub(grace) as i32;
    if plies == 0 {
        estimate
    } else {
        estimate * HALVING.pow(2) / (HALVING.pow(2) + plies.pow(2)).min(4 * HALVING.pow(2))
    }
}

/// A side this far ahead of beta seldom loses its lead in the plies that are left.
#[inline]
pub fn safe_lead(depth: i32) -> i32 {
    6 + 12 * depth
}

/// With many plies left, a smaller lead will do if a shallow search confirms it: that search's depth, and the lead.
#[inline]
pub fn confirmation(depth: i32) -> Option<(i32, i32)> {
    (depth >= 4).then_some((depth / 2 - 1, 6 + 2 * depth))
}

/// Whether a side is too far behind alpha for a quiet move to matter.
#[inline]
pub fn is_futile(depth: i32, deficit: i32) -> bool {
    depth <= 3 && deficit > 17 * depth
}

/// With this many plies left, it pays to order the steps by the estimates after them.
pub const PREVIEW_DEPTH: i32 = 3;

/// What a step's gain in the estimate adds to its standing.
#[inline]
pub fn preview(gain: i32) -> i32 {
    64 * gain.clamp(-60, 30)
}

/// What a step loses in standing by offering a piece.
#[inline]
pub fn giveaway(depth: i32) -> i32 {
    if depth >= PREVIEW_DEPTH { 4000 } else { 2000 }
}

/// The estimate after a forcing step means nothing, so the step is taken to leave its side this far behind alpha.
pub const FORCING_DEFICIT: i32 = 7;

/// What is known of a step before it is searched. The default speaks neither for it nor against it.
#[derive(Default)]
pub struct Omens {
    /// How well it has done lately.
    pub standing: i32,
    /// Whether a piece of the mover's is under threat.
    pub threatened: bool,
    /// How far the mover is behind alpha, by the estimates before and after the step.
    pub deficit_before: i32,
    pub deficit_after: i32,
}

/// Whether a move that is tried after `tried` others may be searched less deeply than they were.
#[inline]
pub fn may_reduce(pv: bool, depth: i32, tried: usize) -> bool {
    depth >= 2 && tried > usize::from(pv)
}

/// The plies taken off such a step's search: more the later it is tried, the more there are to spare, and the worse
/// its omens.
#[inline]
pub fn reduction(pv: bool, depth: i32, tried: usize, omens: &Omens) -> i32 {
    const PLY: i32 = 64;
    let late = tried as i32 - i32::from(pv);
    let usual = PLY + 58 * depth.min(16) * late.min(6) / 10;
    let behind = 9 * (omens.deficit_before.clamp(-32, 64) + omens.deficit_after.clamp(-32, 64)) / 4;
    let care = omens.standing / 128 + 32 * i32::from(omens.threatened) + 16 * i32::from(pv);
    ((usual + behind - care) / PLY).clamp(0, depth - 1)
}
