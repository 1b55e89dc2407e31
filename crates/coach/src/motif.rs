//! Why a move is a mistake: what its line has that the best move's line has not.

use crate::line::{Line, lead};
use crate::{Tactic, squares};
use checkers_rules::{Position, Side, Square, SquareSet};
use serde::{Deserialize, Serialize};

/// The reason for a mistake. It is true of the note's [`shown_line`](crate::Note::shown_line).
///
/// It is stored with games: add variants, but never rename or reshape one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motif {
    /// The move lets the opponent do this.
    Allowed(Tactic),
    /// The best move would have done this.
    Missed(Tactic),
    /// The move leaves a square of the back row, and the opponent crowns a man on it.
    BackRow {
        /// That square.
        #[serde(with = "squares::one")]
        square: Square,
    },
    /// In a level ending, the move brings an exchange that hands the opposition to the opponent.
    Opposition,
    /// The move brings an even exchange, though its side has fewer pieces.
    Trade,
    /// Nothing simple tells the two lines apart.
    Deeper,
}

/// A crowning later than this ply is too far off to blame.
const LATEST_CROWN: usize = 12;
/// The best line must crown this many plies earlier or later to differ.
const CROWN_MARGIN: usize = 6;
/// The opposition matters with at most this many pieces a side.
const ENDING: u32 = 4;

impl Motif {
    /// The squares to point at.
    pub fn squares(self) -> SquareSet {
        match self {
            Motif::Allowed(tactic) | Motif::Missed(tactic) => tactic.squares(),
            Motif::BackRow { square } => square.into(),
            Motif::Opposition | Motif::Trade | Motif::Deeper => SquareSet::EMPTY,
        }
    }

    /// The plainest reason why one line is worse than another from the same position, and how many plies show it:
    /// of the best line if something was missed, and otherwise of the played one.
    pub(crate) fn find(played: &Line, best: &Line) -> Option<(Motif, usize)> {
        let side = played.at(0).turn();
        let allowed = Tactic::find(&played.rest())
            .map(|(tactic, plies)| (tactic, plies + 1))
            .filter(|&(tactic, end)| tactic == Tactic::Block || best.lasting_gain(side, end) > played.gain(side, end));
        let missed = Tactic::find(best)
            .filter(|&(tactic, end)| tactic == Tactic::Block || played.lasting_gain(side, end) < best.gain(side, end));
        // The recapture that ends a plain exchange is no loss, so it is the reason only if there is no other.
        let costly = allowed.filter(|&(tactic, end)| tactic == Tactic::Block || played.gain(side, end) < 0);
        let named = |found: &(Tactic, usize)| !matches!(found.0, Tactic::Material { .. });
        let as_allowed = |(tactic, plies)| (Motif::Allowed(tactic), plies);
        let as_missed = |(tactic, plies)| (Motif::Missed(tactic), plies);
        let crown = |(ply, square)| (Tactic::Crown { square }, ply + 1);
        let conceded = sooner_crown(played, best, !side);
        let opened = conceded.filter(|&(_, square)| square == played.moves()[0].from());
        [
            costly.filter(named).map(as_allowed),
            missed.filter(named).map(as_missed),
            opened.map(|(ply, square)| (Motif::BackRow { square }, ply + 1)),
            loses_opposition(played).filter(|_| loses_opposition(best).is_none()).map(|end| (Motif::Opposition, end)),
            costly.map(as_allowed),
            missed.map(as_missed),
            allowed.map(as_allowed),
            conceded.map(crown).map(as_allowed),
            sooner_crown(best, played, side).map(crown).map(as_missed),
            played
                .trade(3)
                .filter(|_| lead(&played.at(0), side) < 0 && best.trade(3).is_none())
                .map(|end| (Motif::Trade, end)),
        ]
        .into_iter()
        .flatten()
        .next()
    }
}

/// When and where a side crowns in one line, if that is soon, and well before it does in the other.
fn sooner_crown(line: &Line, other: &Line, side: Side) -> Option<(usize, Square)> {
    let later = other.crowning(side).map_or(usize::MAX, |(ply, _)| ply);
    line.crowning(side).filter(|&(ply, _)| ply < LATEST_CROWN && ply + CROWN_MARGIN <= later)
}

/// Where the exchange ends that costs the line's first mover the opposition. Only an exchange can change it.
fn loses_opposition(line: &Line) -> Option<usize> {
    let (start, side) = (line.at(0), line.at(0).turn());
    let level_ending = lead(&start, side) == 0 && start.pieces(side).len() <= ENDING;
    line.trade(4).filter(|&end| level_ending && opposition(&start) == side && opposition(&line.at(end)) != side)
}

/// Who would have the last move if equal forces walked up to each other: the mover, if all their rows add up odd.
fn opposition(position: &Position) -> Side {
    let rows: u32 = position.occupied().into_iter().map(|square| u32::from(square.row())).sum();
    if rows % 2 == 1 { position.turn() } else { !position.turn() }
}
