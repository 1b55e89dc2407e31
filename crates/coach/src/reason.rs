//! Why a move is good: something true of it, and of at most half of the legal moves.

use crate::facts::{
    CENTRE, DOUBLE_CORNERS, EDGE, FAR_HALF, SINGLE_CORNERS, backers, distance, exchange, guards, is_loose, lead, rank,
    shot, steps, stuck, yield_of,
};
use crate::{Line, Onset, Tactic};
use checkers_engine::tables::{Tables, Verdict};
use checkers_rules::{Direction, Move, Position, SquareSet};
use serde::{Deserialize, Serialize};

/// What sets a good move apart. Rings are on the board before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// It is the only legal move.
    Forced,
    /// Its line does this to the ringed pieces, or crowns the ringed man.
    Tactic(Tactic),
    /// The tables say that it wins, and that most moves do not, or not as fast.
    Wins {
        /// In how many of the player's moves, this one included, where that is known.
        moves: Option<u32>,
    },
    /// The tables say that it draws, and that most moves lose.
    HoldsDraw,
    /// The opponent threatens to win the ringed piece, and after the move wins none.
    Saves,
    /// The opponent threatens to give a piece and take the ringed ones, and after the move cannot.
    Parries,
    /// It jumps the ringed pieces, and comes out of the exchange better than the other moves.
    BestJump,
    /// It brings an even exchange for the ringed piece, and the player has more pieces.
    Trades,
    /// It brings an even exchange for the ringed piece, which is a king, a guard, or well forward.
    Removes,
    /// It threatens to win the ringed piece.
    Attacks,
    /// It threatens to give a piece and take more.
    Prepares,
    /// It loses nothing, and most moves lose a piece to the jumps that follow.
    Safe,
    /// It moves the ringed man on, and no piece stands in the way to its crown.
    Runs,
    /// It puts a piece right behind the ringed man, which had no friend there.
    Supports,
    /// It takes the last safe move from the ringed piece.
    Holds,
    /// It brings the ringed piece into the centre.
    Centre,
    /// It brings a king nearer to the ringed piece.
    Approaches,
    /// It brings the ringed king nearer to a double corner, and the player has fewer pieces.
    Shelters,
    /// It keeps the ringed guards on the back row, where most moves take one away.
    KeepsGuards,
    /// It brings the ringed man out of the single corner.
    Develops,
    /// It brings the ringed piece in from the side of the board.
    LeavesEdge,
    /// It brings the ringed man, which had no friend beside it, next to one.
    Joins,
    /// It takes the ringed man on through the opponent's half, toward its crown.
    Advances,
    /// It fills an empty square behind the ringed man, where a piece that jumped it would land.
    Covers,
    /// It brings the ringed piece to a square with a friend right behind it.
    Backed,
    /// Nothing simple sets it apart: it is the engine's choice.
    Best,
}

/// A reason with its evidence.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Case {
    pub reason: Reason,
    /// How many plies show it.
    pub plies: usize,
    pub rings: SquareSet,
    /// The opponent's move that it prevents.
    pub threat: Option<Move>,
    pub onset: Onset,
}

/// The pieces to ring, if something is true of a move.
type Fact = fn(&Position, Move) -> Option<SquareSet>;

/// A crowning later than this ply is not what the move is about.
const LATEST_CROWN: usize = 6;

/// What a move does for the position, the most telling first.
const PLACEMENTS: [(Reason, Fact); 15] = [
    (Reason::Attacks, attacks),
    (Reason::Prepares, prepares),
    (Reason::Runs, runs),
    (Reason::Supports, supports),
    (Reason::Shelters, shelters),
    (Reason::Centre, centre),
    (Reason::Approaches, approaches),
    (Reason::Advances, advances),
    (Reason::Covers, covers),
    (Reason::Holds, holds),
    (Reason::KeepsGuards, keeps_guards),
    (Reason::Develops, develops),
    (Reason::LeavesEdge, leaves_edge),
    (Reason::Joins, joins),
    (Reason::Backed, backed),
];

impl Case {
    pub fn new(reason: Reason, rings: SquareSet) -> Case {
        Case { reason, plies: 1, rings, threat: None, onset: Onset::AtOnce }
    }

    /// The case for a line's first move. A tactic counts only if the line can be trusted and the other moves lack it.
    pub fn of(line: &Line, stands_out: bool) -> Option<Case> {
        let (position, mv) = (line.at(0), line.moves()[0]);
        let tactic = Case::tactic(line).filter(|_| stands_out);
        let near = tactic.filter(|case| Tactic::is_near(&line.moves()[..case.plies]));
        let placement = || {
            // Praise for where a piece stands is false if it is jumped there.
            let stands = position.play(mv).legal_moves().iter().all(|reply| !reply.captured().contains(mv.to()));
            let lives = !line.victims(position.turn(), 0, Line::HORIZON).contains(mv.from());
            let is_apt = |reason| stands && (lives || !matches!(reason, Reason::Runs | Reason::Advances));
            let mut cases = PLACEMENTS.into_iter().filter(|&(reason, _)| is_apt(reason));
            cases.find_map(|(reason, fact)| Case::rare(&position, mv, reason, fact))
        };
        near.or_else(|| Case::defence(&position, mv))
            .or_else(|| Case::rare(&position, mv, Reason::BestJump, best_jump))
            .or_else(|| Case::crown(line))
            .or_else(|| Case::trade(line))
            .or_else(|| Case::proved(&position, mv))
            .or_else(placement)
            .or_else(|| Case::rare(&position, mv, Reason::Safe, safe))
            .or(tactic)
    }

    fn rare(position: &Position, mv: Move, reason: Reason, fact: Fact) -> Option<Case> {
        let rings = fact(position, mv)?;
        is_rare(position, |other| fact(position, other).is_some()).then(|| Case::new(reason, rings))
    }

    fn shown(tactic: Tactic, line: &Line, plies: usize) -> Case {
        let case = Case::new(Reason::Tactic(tactic), tactic.rings(line, plies));
        Case { plies, onset: tactic.onset(line, plies), ..case }
    }

    fn tactic(line: &Line) -> Option<Case> {
        let (position, (tactic, plies)) = (line.at(0), Tactic::find(line)?);
        let as_much = |other| yield_of(&position, other) >= line.gain(position.turn(), plies);
        is_rare(&position, as_much).then(|| Case::shown(tactic, line, plies))
    }

    fn crown(line: &Line) -> Option<Case> {
        let (position, side) = (line.at(0), line.at(0).turn());
        let (ply, square) = line.crowning(side).filter(|&(ply, _)| ply <= LATEST_CROWN)?;
        let runner = line.moves()[0].from();
        let one_man = (2..=ply).step_by(2).all(|ply| line.moves()[ply].from() == line.moves()[ply - 2].to());
        let lives = !line.victims(side, 0, ply + 4).contains(runner);
        let rare = is_rare(&position, |other| if ply == 0 { position.crowns(other) } else { other.from() == runner });
        (one_man && lives && rare).then(|| Case::shown(Tactic::Crown { square }, line, ply + 1))
    }

    fn trade(line: &Line) -> Option<Case> {
        let (position, side, plies) = (line.at(0), line.at(0).turn(), line.trade(2)?);
        let trades =
            |mv: Move| yield_of(&position, mv) == 0 && (mv.is_capture() || !position.play(mv).jumpers().is_empty());
        if !trades(line.moves()[0]) || !is_rare(&position, trades) {
            return None;
        }
        let taken = line.victims(!side, 0, plies);
        let forward: SquareSet = taken.into_iter().filter(|&square| rank(square, !side) >= FAR_HALF - 1).collect();
        let prizes = forward | taken & (position.kings(!side) | guards(&position.passed()));
        if lead(&position, side) > 0 {
            Some(Case { plies, ..Case::new(Reason::Trades, taken) })
        } else {
            Some(Case { plies, ..Case::new(Reason::Removes, prizes.first()?.into()) })
        }
    }

    fn defence(position: &Position, mv: Move) -> Option<Case> {
        let passed = position.passed();
        let (reason, threat) = match winning_jump(&passed) {
            Some(jump) => (Reason::Saves, jump),
            None => (Reason::Parries, shot(&passed)?),
        };
        let meets = |mv: Move| yield_of(position, mv) >= 0 && shot(&position.play(mv)).is_none();
        if !meets(mv) || !is_rare(position, meets) {
            return None;
        }
        Some(Case { threat: Some(threat), ..Case::new(reason, spoils(&passed, threat)) })
    }

    fn proved(position: &Position, mv: Move) -> Option<Case> {
        let tables = Tables::bundled();
        let verdict = tables.probe_move(position, mv)?;
        let reason = match verdict {
            Verdict::Win(plies) => Reason::Wins { moves: plies.map(|plies| plies.div_ceil(2)) },
            Verdict::Draw => Reason::HoldsDraw,
            Verdict::Loss(_) => return None,
        };
        let as_good = |other| match (tables.probe_move(position, other), verdict) {
            (Some(Verdict::Win(Some(theirs))), Verdict::Win(Some(ours))) => theirs <= ours,
            (other, _) => other.is_none_or(|other| other.sign() >= verdict.sign()),
        };
        is_rare(position, as_good).then(|| Case::new(reason, mv.from().into()))
    }
}

/// Whether something is true of at most half of the legal moves.
fn is_rare(position: &Position, is_true: impl Fn(Move) -> bool) -> bool {
    let moves = position.legal_moves();
    2 * moves.iter().filter(|&&mv| is_true(mv)).count() <= moves.len()
}

/// The jump by which the mover wins the most, if one wins anything.
fn winning_jump(position: &Position) -> Option<Move> {
    let jumps = position.legal_moves();
    let winning = jumps.into_iter().filter(|&mv| mv.is_capture() && yield_of(position, mv) > 0);
    winning.max_by_key(|&mv| yield_of(position, mv))
}

/// The pieces that a jump takes, or that a shot takes with its first jump, where they stand now.
fn spoils(position: &Position, mv: Move) -> SquareSet {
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

fn best_jump(position: &Position, mv: Move) -> Option<SquareSet> {
    let worth = |mv: Move| (yield_of(position, mv), (mv.captured() & position.kings(!position.turn())).len());
    (mv.is_capture() && position.legal_moves().iter().all(|&other| worth(other) <= worth(mv))).then(|| mv.captured())
}

fn safe(position: &Position, mv: Move) -> Option<SquareSet> {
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
    let (side, to) = (position.turn(), mv.to());
    let ahead = |square| rank(square, side).saturating_sub(rank(to, side));
    let in_the_way = |square| ahead(square) > 0 && square.column().abs_diff(to.column()) <= ahead(square) + 2;
    let after = position.play(mv);
    let clear = !after.pieces(!side).into_iter().any(in_the_way) && distance(to, after.kings(!side)) > 2;
    ring_mover(mv, after.men(side).contains(to) && clear)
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
    ring_mover(mv, position.play(mv).men(side).contains(mv.to()) && rank(mv.to(), side) > FAR_HALF)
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
