//! The numbers that decide what the search skips. Each was chosen by match, and a change needs one.

/// Half the width of the first window around the last depth's score.
pub const ASPIRATION: i32 = 14;

/// Past the depth, a threat is answered only if the estimate is within this of the window.
pub const THREAT: i32 = 28;

/// Where captures are optional, the worth of one that a side has not yet taken.
pub const CAPTURE_IN_HAND: i32 = 30;

/// A side this far ahead of beta seldom loses its lead in the plies that are left.
#[inline]
pub fn safe_lead(depth: i32) -> i32 {
    5 + 12 * depth
}

/// With many plies left, a smaller lead will do if a shallow search confirms it: that search's depth, and the lead.
#[inline]
pub fn confirmation(depth: i32) -> Option<(i32, i32)> {
    (depth >= 4).then_some((depth / 2 - 1, 14 + 5 * depth / 2))
}

/// Whether a side is too far behind alpha for a quiet move to matter.
#[inline]
pub fn is_futile(depth: i32, deficit: i32) -> bool {
    depth <= 3 && deficit > 20 * depth
}

/// The plies taken off a step's search: more the later it is tried, and the more there are to spare.
#[inline]
pub fn reduction(pv: bool, depth: i32, tried: usize) -> i32 {
    let late = tried as i32 - i32::from(pv);
    if depth < 2 || late < 1 { 0 } else { (1 + depth.min(16) * late.min(6) / 10).min(depth - 1) }
}
