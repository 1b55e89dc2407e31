//! The faults of strategy that the lessons warn of. Each is a fact of the played line that the best line lacks.

use crate::facts::{
    CENTRE, CORNER_SHIELDS, EDGE, FAR_HALF, attacked_by, guards, is_loose, lead, rank, safe_moves, stuck,
};
use crate::motif::Finding;
use crate::placement::overlooked;
use crate::{Line, Motif, Tactic};
use checkers_rules::{Captures, Move, Position, Side, Square, SquareSet};

/// The plies within which a change in the position still belongs to the move.
const SOON: usize = 8;
/// The same for a change that is slow to come.
const LATER: usize = 12;
/// One line must crown this many plies earlier than the other to differ.
const CROWN_MARGIN: usize = 6;
/// The opposition matters with at most this many pieces a side.
const ENDING: u32 = 4;
/// A man this far on is behind most of the defence.
const DEEP_RANK: u8 = 5;

/// The played line beside the best one.
pub(crate) struct Contrast<'a> {
    played: &'a Line,
    best: &'a Line,
    before: Position,
    side: Side,
    mv: Move,
    better: Move,
}

impl<'a> Contrast<'a> {
    pub fn new(played: &'a Line, best: &'a Line) -> Contrast<'a> {
        let before = played.at(0);
        Contrast { played, best, before, side: before.turn(), mv: played.moves()[0], better: best.moves()[0] }
    }

    /// A fault of the move itself, for which the line makes it pay.
    pub fn plain_fault(&self) -> Option<Finding> {
        let falls = |found: &Finding| {
            let lost = self.played.victims(self.side, 1, Line::HORIZON);
            !(found.rings & lost).is_empty() && self.played.lasting_gain(self.side, Line::HORIZON) < 0
        };
        (self.back_row())
            .or_else(|| self.trades_king())
            .or_else(|| self.opposition())
            .or_else(|| self.alone().filter(falls))
            .or_else(|| self.unsupported().filter(falls))
    }

    /// Something lasting that changes hands.
    pub fn slow_fault(&self) -> Option<Finding> {
        (self.crowns())
            .or_else(|| self.wrong_trade())
            .or_else(|| self.leaves_guard())
            .or_else(|| self.trades_guard())
            .or_else(|| self.alone())
            .or_else(|| self.stranded())
            .or_else(|| self.cramped(SOON))
            .or_else(|| self.edge())
    }

    /// A smaller concession.
    pub fn slight_fault(&self) -> Option<Finding> {
        (self.leaves_centre())
            .or_else(|| self.breakthrough())
            .or_else(|| self.unsupported())
            .or_else(|| self.yields_centre())
            .or_else(|| self.frees())
            .or_else(|| self.race())
            .or_else(|| self.opens_corner())
            .or_else(|| self.cramped(LATER))
            .or_else(|| self.overlooked())
    }

    /// A fact of the board right after the move, shown with the exchange that follows it, if one does.
    fn at_once(&self, motif: Motif, square: Square) -> Finding {
        Finding::new(motif, self.played.next_rest(1), square.into())
    }

    fn back_row(&self) -> Option<Finding> {
        let (ply, square) = sooner_crown(self.played, self.best, !self.side)?;
        let opened = square == self.mv.from() && self.before.men(self.side).contains(square);
        opened.then(|| Finding::new(Motif::BackRow { square }, ply + 1, square.into()))
    }

    fn leaves_guard(&self) -> Option<Finding> {
        let (square, guards) = (self.mv.from(), guards(&self.before));
        let kept = !guards.contains(self.better.from()) && self.best.stays(square, 0, SOON / 2);
        (guards.contains(square) && kept).then(|| self.at_once(Motif::LeavesGuard, square))
    }

    fn trades_guard(&self) -> Option<Finding> {
        let end = self.played.trade(3)?;
        let drawn_out = |&square: &Square| {
            let jumps = self.played.moves()[1..end].iter().any(|mv| mv.from() == square && mv.is_capture());
            jumps && self.played.stays(square, 0, 1) && self.best.stays(square, 0, SOON)
        };
        let square = guards(&self.before).into_iter().find(drawn_out)?;
        Some(Finding::new(Motif::TradesGuard, end, square.into()))
    }

    fn opens_corner(&self) -> Option<Finding> {
        let shields = CORNER_SHIELDS & self.before.men(self.side);
        let square = shields.into_iter().find(|&square| rank(square, self.side) == 1)?;
        let end = self.played.next_rest(1);
        let emptied = !self.played.at(end).pieces(self.side).contains(square);
        let matters = !self.before.men(!self.side).is_empty() && self.best.stays(square, 0, settled(self.best));
        (emptied && matters).then(|| Finding::new(Motif::OpensCorner, end, square.into()))
    }

    fn edge(&self) -> Option<Finding> {
        let (square, is_king) = (self.mv.to(), |mv: Move| self.before.kings(self.side).contains(mv.from()));
        let at_an_end = |mv: Move| is_king(mv) && !mv.is_capture() && matches!(mv.to().row(), 0 | 7);
        let aside = |mv: Move| (EDGE.contains(mv.to()) || at_an_end(mv)) && !self.before.crowns(mv);
        let drifts = aside(self.mv) && !aside(self.better) && self.played.stays(square, 1, 2);
        drifts.then(|| self.at_once(Motif::Edge, square))
    }

    fn alone(&self) -> Option<Finding> {
        let is_alone = |line: &Line| {
            let to = line.moves()[0].to();
            rank(to, self.side) >= FAR_HALF && is_loose(&line.at(1), self.side, to) && line.stays(to, 1, 2)
        };
        // A man that runs on to its crown needed no company.
        let crowned = self.played.crowning(self.side).map(|(ply, to)| self.played.traced(to.into(), ply + 1, 1));
        let strays = is_alone(self.played) && !is_alone(self.best) && crowned != Some(self.mv.to().into());
        strays.then(|| self.at_once(Motif::Alone, self.mv.to()))
    }

    fn stranded(&self) -> Option<Finding> {
        let left_alone = |line: &Line| {
            let end = line.trade(2)?;
            let last_jump = *line.moves()[..end].iter().step_by(2).skip(1).next_back()?;
            let alone =
                rank(last_jump.to(), self.side) >= FAR_HALF - 1 && is_loose(&line.at(end), self.side, last_jump.to());
            alone.then(|| Finding::new(Motif::Stranded, end, line.traced(last_jump.to().into(), end, 1)))
        };
        left_alone(self.played).filter(|_| left_alone(self.best).is_none())
    }

    fn unsupported(&self) -> Option<Finding> {
        let (after, instead) = (self.played.at(1), self.best.at(1));
        let comes_under_attack = |square: Square| {
            let mut turns = (2..=SOON.min(self.played.moves().len())).step_by(2);
            turns.any(|ply| {
                self.played.stays(square, 1, ply) && attacked_by(&self.played.at(ply), SquareSet::ALL).contains(square)
            })
        };
        let is_left = |&square: &Square| {
            let backed_instead = instead.men(self.side).contains(square) && !is_loose(&instead, self.side, square);
            let in_front = rank(square, self.side) >= FAR_HALF - 1 || comes_under_attack(square);
            square != self.mv.to() && is_loose(&after, self.side, square) && backed_instead && in_front
        };
        let square = after.men(self.side).into_iter().filter(is_left).max_by_key(|&square| rank(square, self.side))?;
        Some(self.at_once(Motif::Unsupported, square))
    }

    /// How many more squares of the centre the player holds than the opponent, once a line has settled.
    fn centre_lead(&self, line: &Line) -> i32 {
        let held = |side| (line.at(settled(line)).pieces(side) & CENTRE).len() as i32;
        held(self.side) - held(!self.side)
    }

    fn leaves_centre(&self) -> Option<Finding> {
        let leaves = |mv: Move| CENTRE.contains(mv.from()) && !CENTRE.contains(mv.to());
        let tells = self.centre_lead(self.played) < self.centre_lead(self.best);
        (leaves(self.mv) && !leaves(self.better) && tells).then(|| self.at_once(Motif::LeavesCentre, self.mv.from()))
    }

    fn yields_centre(&self) -> Option<Finding> {
        let held = |line: &Line| line.at(settled(line)).pieces(!self.side) & CENTRE;
        let gained = held(self.played) & !held(self.best) & !self.before.pieces(!self.side);
        let tells = self.centre_lead(self.played) < self.centre_lead(self.best).min(1);
        (tells && !gained.is_empty()).then(|| Finding::new(Motif::YieldsCentre, settled(self.played), gained))
    }

    fn cramped(&self, within: usize) -> Option<Finding> {
        let (ply, pieces) = cramp(self.played, self.best, self.side, within)?;
        Some(Finding::new(Motif::Cramped, ply, self.played.traced(pieces, ply, 1)))
    }

    fn frees(&self) -> Option<Finding> {
        let (ply, pieces) = cramp(self.best, self.played, !self.side, SOON)?;
        Some(Finding::new(Motif::Frees, ply, self.best.traced(pieces, ply, 0)))
    }

    fn breakthrough(&self) -> Option<Finding> {
        let arrival = |line: &Line| {
            (1..line.moves().len().min(SOON)).step_by(2).find(|&ply| {
                let mv = line.moves()[ply];
                let enters = rank(mv.from(), !self.side) < DEEP_RANK && rank(mv.to(), !self.side) >= DEEP_RANK;
                let lives = !line.victims(!self.side, ply + 1, Line::HORIZON).contains(mv.to());
                enters && lives && line.at(ply).men(!self.side).contains(mv.from())
            })
        };
        let ply = arrival(self.played).filter(|_| arrival(self.best).is_none())?;
        let piece = self.played.traced(self.played.moves()[ply].from().into(), ply, 1);
        Some(Finding::new(Motif::Breakthrough, ply + 1, piece))
    }

    fn crowns(&self) -> Option<Finding> {
        let conceded = sooner_crown(self.played, self.best, !self.side)
            .map(|(ply, square)| Finding::allowed(Tactic::Crown { square }, self.played, ply + 1));
        let forgone = sooner_crown(self.best, self.played, self.side)
            .map(|(ply, square)| Finding::missed(Tactic::Crown { square }, self.best, ply + 1));
        conceded.into_iter().chain(forgone).min_by_key(|found| found.plies)
    }

    fn overlooked(&self) -> Option<Finding> {
        let (reason, rings) = overlooked(&self.before, self.better, self.mv)?;
        Some(Finding::new(Motif::Overlooked(reason), 1, rings))
    }

    fn race(&self) -> Option<Finding> {
        let first = |line: &Line| {
            let crownings = Side::ALL.into_iter().filter_map(|side| Some((line.crowning(side)?, side)));
            crownings.min().filter(|&((ply, _), _)| ply < Line::HORIZON)
        };
        let (((ply, square), winner), (_, winner_instead)) = (first(self.played)?, first(self.best)?);
        let no_kings = Side::ALL.iter().all(|&side| self.before.kings(side).is_empty());
        let lost = no_kings && winner != self.side && winner_instead == self.side;
        lost.then(|| Finding::new(Motif::Race, ply + 1, self.played.traced(square.into(), ply + 1, 1)))
    }

    fn wrong_trade(&self) -> Option<Finding> {
        match (lead(&self.before, self.side), self.played.trade(3), self.best.trade(3)) {
            (..=-1, Some(end), None) => Some(Finding::new(Motif::Trade, end, self.played.victims(self.side, 1, end))),
            (1.., None, Some(end)) => {
                Some(Finding::new(Motif::MissedTrade, end, self.best.victims(!self.side, 0, end)))
            }
            _ => None,
        }
    }

    fn trades_king(&self) -> Option<Finding> {
        let kings_lost = |line: &Line, side, end| line.victims(side, 0, end) & self.before.kings(side);
        let end = self.played.trade(4)?;
        let king = kings_lost(self.played, self.side, end);
        let for_a_man = kings_lost(self.played, !self.side, end).is_empty();
        let needless = kings_lost(self.best, self.side, SOON).is_empty();
        let rings = self.played.victims(self.side, 1, end) & self.played.at(1).kings(self.side);
        (!king.is_empty() && for_a_man && needless).then(|| Finding::new(Motif::TradesKing, end, rings))
    }

    fn opposition(&self) -> Option<Finding> {
        let end = loses_opposition(self.played).filter(|_| loses_opposition(self.best).is_none())?;
        Some(Finding::new(Motif::Opposition, end, self.played.victims(self.side, 1, end)))
    }
}

/// The first ply at which both sides have made two moves and no jump is due.
fn settled(line: &Line) -> usize {
    line.next_rest(SOON / 2)
}

/// When a side is soon down to one safe move in a line but never in the other, and the pieces that have none.
fn cramp(line: &Line, other: &Line, side: Side, within: usize) -> Option<(usize, SquareSet)> {
    let is_cramped = |line: &Line, ply: usize| {
        let position = line.at(ply);
        // A move off the back row is no move that a player wants to be left with.
        let spare = || safe_moves(&position).iter().filter(|mv| !guards(&position).contains(mv.from())).count();
        position.turn() == side && line.is_at_rest(ply) && spare() <= 1
    };
    let first = |line: &Line, within: usize| (1..=within.min(line.moves().len())).find(|&ply| is_cramped(line, ply));
    let ply = first(line, within)?;
    let pieces = stuck(&line.at(ply)) & !SquareSet::back_row(side);
    (first(other, ply + 2).is_none() && pieces.len() >= 2).then_some((ply, pieces))
}

/// When and where a side crowns in one line, if that is in sight, and well before it does in the other.
fn sooner_crown(line: &Line, other: &Line, side: Side) -> Option<(usize, Square)> {
    let later = other.crowning(side).map_or(usize::MAX, |(ply, _)| ply);
    let (ply, square) = line.crowning(side)?;
    let lives = !line.victims(side, ply + 1, ply + 1 + SOON / 2).contains(square);
    (ply < Line::HORIZON - 2 && ply + CROWN_MARGIN <= later && lives).then_some((ply, square))
}

/// Where the exchange ends that costs the line's first mover the opposition. Only an exchange can change it.
fn loses_opposition(line: &Line) -> Option<usize> {
    let (start, side) = (line.at(0), line.at(0).turn());
    let level_ending = lead(&start, side) == 0 && start.pieces(side).len() <= ENDING;
    let end = line.trade(4)?;
    // The books' count is of the standard game.
    let standard = start.capture_rule() == Captures::Compulsory;
    (level_ending && standard && opposition(&start) == side && opposition(&line.at(end)) != side).then_some(end)
}

/// Who would have the last move if equal forces walked up to each other: the mover, if all their rows add up odd.
fn opposition(position: &Position) -> Side {
    let rows: u32 = position.occupied().into_iter().map(|square| u32::from(square.row())).sum();
    if rows % 2 == 1 { position.turn() } else { !position.turn() }
}
