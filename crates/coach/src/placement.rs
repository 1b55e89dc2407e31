//! What a single move does on the board, as facts that can be asked of every legal move alike.

use crate::facts::{
    CENTRE, DOUBLE_CORNERS, EDGE, FAR_HALF, SINGLE_CORNERS, backers, distance, exchange, guards, is_loose, lead, rank,
    shot, steps, stuck, yield_of,
};
use crate::{Line, Reason};
use checkers_rules::{Direction, Move, Position, SquareSet};

/// The pieces to ring, if something is true of a move.
pub type Fact = fn(&Position, Move) -> Option<SquareSet>;

/// What a move does for the position, the most telling first.
pub const PLACEMENTS: [(Reason, Fact); 16] = [
    (Reason::Attacks, attacks),
    (Reason::Prepares, prepares),
    (Reason::Runs, runs),
    (Reason::Supports, supports),
    (Reason::Shelters, shelters),
    (Reason::Centre, centre),
    (Reason::Approaches, approaches),
    (Reason::Centralises, centralises),
    (Reason::Advances, advances),
    (Reason::Covers, covers),
    (Reason::Holds, holds),
    (Reason::KeepsGuards, keeps_guards),
    (Reason::Develops, develops),
    (Reason::LeavesEdge, leaves_edge),
    (Reason::Joins, joins),
    (Reason::Backed, backed),
];

/// Those that are strong enough to blame a move for lacking them.
const WEIGHTY: [Reason; 7] = [
    Reason::Attacks,
    Reason::Prepares,
    Reason::Runs,
    Reason::Supports,
    Reason::Centre,
    Reason::Centralises,
    Reason::Covers,
];

/// Something weighty that sets the best move apart, and is not true of the played one.
pub fn overlooked(position: &Position, best: Move, played: Move) -> Option<(Reason, SquareSet)> {
    // A move that lets the opponent jump is about that jump.
    if !position.play(played).jumpers().is_empty() {
        return None;
    }
    let sets_apart =
        |fact: Fact| fact(position, played).is_none() && is_rare(position, |mv| fact(position, mv).is_some());
    // `runs` asks for room to spare, so a move may fail it and still be on its way to a crown.
    let may_blame =
        |reason| WEIGHTY.contains(&reason) && !(reason == Reason::Runs && has_clear_path(position, played, 0));
    let apt = |&(reason, fact): &(Reason, Fact)| may_blame(reason) && stands(position, best) && sets_apart(fact);
    PLACEMENTS.into_iter().filter(apt).find_map(|(reason, fact)| Some((reason, fact(position, best)?)))
}

/// Whether the piece cannot be jumped where it lands. Praise for where it stands would be false otherwise.
pub fn stands(position: &Position, mv: Move) -> bool {
    position.play(mv).legal_moves().iter().all(|reply| !reply.captured().contains(mv.to()))
}

/// Whether something is true of at most half of the legal moves.
pub fn is_rare(position: &Position, is_true: impl Fn(Move) -> bool) -> bool {
    let moves = position.legal_moves();
    2 * moves.iter().filter(|&&mv| is_true(mv)).count() <= moves.len()
}

/// The jump by which the mover wins the most, if one wins anything.
pub fn winning_jump(position: &Position) -> Option<Move> {
    let jumps = position.legal_moves();
    let winning = jumps.into_iter().filter(|&mv| mv.is_capture() && yield_of(position, mv) > 0);
    winning.max_by_key(|&mv| yield_of(position, mv))
}

/// The pieces that a jump takes, or that a shot takes with its first jump, where they stand now.
pub fn spoils(position: &Position, mv: Move) -> SquareSet {
    let mut moves = vec![mv];
    let mut at = position.play(mv);
    while !mv.is_capture() && moves.len() < 3 {
        let Some(jump) = at.legal_moves().into_iter().max_by_key(|&jump| yield_of(&at, jump)) else { break };
        moves.push(jump);
        at = at.play(jump);
    }
    Line::new(*position, &moves).victims(!position.turn(), 0, moves.len())
}

fn ring_mover(mv: Move, holds: bool) -> Option<SquareSet> {
    holds.then(|| mv.from().into())
}

pub fn best_jump(position: &Position, mv: Move) -> Option<SquareSet> {
    let worth = |mv: Move| (yield_of(position, mv), (mv.captured() & position.kings(!position.turn())).len());
    (mv.is_capture() && position.legal_moves().iter().all(|&other| worth(other) <= worth(mv))).then(|| mv.captured())
}

pub fn safe(position: &Position, mv: Move) -> Option<SquareSet> {
    ring_mover(mv, yield_of(position, mv) >= 0 && shot(&position.play(mv)).is_none())
}

fn attacks(position: &Position, mv: Move) -> Option<SquareSet> {
    let after = position.play(mv);
    let jump = winning_jump(&after.passed()).filter(|jump| jump.from() == mv.to() && after.jumpers().is_empty())?;
    Some(jump.jumps().next()?.0.into())
}

fn prepares(position: &Position, mv: Move) -> Option<SquareSet> {
    let after = position.play(mv);
    let gift = shot(&after.passed())
        .filter(|_| after.jumpers().is_empty() && exchange(position) == 0 && shot(position).is_none())?;
    Some(spoils(&after.passed(), gift))
}

fn runs(position: &Position, mv: Move) -> Option<SquareSet> {
    let kings = position.play(mv).kings(!position.turn());
    ring_mover(mv, has_clear_path(position, mv, 2) && distance(mv.to(), kings) > 2)
}

/// Whether a man has no enemy in any square that it could pass on its way to a crown, or within `margin` columns of one.
fn has_clear_path(position: &Position, mv: Move, margin: u8) -> bool {
    let (side, to, after) = (position.turn(), mv.to(), position.play(mv));
    let ahead = |square| rank(square, side).saturating_sub(rank(to, side));
    let in_the_way = |square| ahead(square) > 0 && square.column().abs_diff(to.column()) <= ahead(square) + margin;
    after.men(side).contains(to) && !after.pieces(!side).into_iter().any(in_the_way)
}

fn supports(position: &Position, mv: Move) -> Option<SquareSet> {
    let side = position.turn();
    let in_front = steps(mv.to(), &Direction::forward(side)) & !SquareSet::from(mv.from());
    let friend = in_front.into_iter().find(|&square| is_loose(position, side, square))?;
    Some(friend.into())
}

fn covers(position: &Position, mv: Move) -> Option<SquareSet> {
    let side = position.turn();
    let in_front = steps(mv.to(), &Direction::forward(side)) & position.play(mv).men(side) & !EDGE;
    Some(in_front.into_iter().find(|&square| !backers(position, side, square).contains(mv.from()))?.into())
}

fn backed(position: &Position, mv: Move) -> Option<SquareSet> {
    let (side, after) = (position.turn(), position.play(mv));
    ring_mover(mv, after.men(side).contains(mv.to()) && !EDGE.contains(mv.to()) && !is_loose(&after, side, mv.to()))
}

fn advances(position: &Position, mv: Move) -> Option<SquareSet> {
    let side = position.turn();
    ring_mover(mv, position.play(mv).men(side).contains(mv.to()) && rank(mv.to(), side) >= FAR_HALF)
}

fn holds(position: &Position, mv: Move) -> Option<SquareSet> {
    let (theirs, after) = (position.passed(), position.play(mv));
    if !theirs.jumpers().is_empty() || !after.jumpers().is_empty() {
        return None;
    }
    let held = stuck(&after) & !stuck(&theirs);
    Some(held.into_iter().find(|&square| distance(square, mv.to().into()) <= 2)?.into())
}

fn centre(_: &Position, mv: Move) -> Option<SquareSet> {
    ring_mover(mv, CENTRE.contains(mv.to()) && !CENTRE.contains(mv.from()))
}

fn centralises(position: &Position, mv: Move) -> Option<SquareSet> {
    let is_king = position.kings(position.turn()).contains(mv.from());
    ring_mover(mv, is_king && distance(mv.to(), CENTRE) < distance(mv.from(), CENTRE))
}

fn approaches(position: &Position, mv: Move) -> Option<SquareSet> {
    let (side, prey) = (position.turn(), position.play(mv).pieces(!position.turn()));
    let hunts =
        position.kings(side).contains(mv.from()) && (lead(position, side) >= 0 || position.pieces(side).len() > 2);
    let nearest = prey.into_iter().min_by_key(|&square| distance(mv.to(), square.into()))?;
    (hunts && distance(mv.to(), prey) < distance(mv.from(), prey)).then(|| nearest.into())
}

fn shelters(position: &Position, mv: Move) -> Option<SquareSet> {
    let flees = position.kings(position.turn()).contains(mv.from()) && lead(position, position.turn()) < 0;
    let hunted = position.pieces(position.turn()).len() <= 2;
    ring_mover(mv, flees && hunted && distance(mv.to(), DOUBLE_CORNERS) < distance(mv.from(), DOUBLE_CORNERS).max(1))
}

fn keeps_guards(position: &Position, mv: Move) -> Option<SquareSet> {
    Some(guards(position)).filter(|guards| !guards.is_empty() && !guards.contains(mv.from()))
}

fn develops(position: &Position, mv: Move) -> Option<SquareSet> {
    ring_mover(mv, (SINGLE_CORNERS & position.men(position.turn())).contains(mv.from()))
}

fn leaves_edge(_: &Position, mv: Move) -> Option<SquareSet> {
    ring_mover(mv, EDGE.contains(mv.from()) && !EDGE.contains(mv.to()))
}

fn joins(position: &Position, mv: Move) -> Option<SquareSet> {
    let side = position.turn();
    let has_friend = |at: &Position, square| !(steps(square, &Direction::ALL) & at.pieces(side)).is_empty();
    ring_mover(mv, !has_friend(position, mv.from()) && has_friend(&position.play(mv), mv.to()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_blamed_for_not_running_only_if_something_is_in_its_way() {
        let position: Position = "B:W9,19,21,24,28:B4,5,11,14,18".parse().unwrap();
        let mv = |text| position.parse_move(text).unwrap();
        let blame = |played| overlooked(&position, mv("18-22"), mv(played)).map(|(reason, _)| reason);
        assert_eq!(blame("4-8"), Some(Reason::Runs));
        assert_ne!(blame("18-23"), Some(Reason::Runs));
    }
}
