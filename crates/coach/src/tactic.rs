//! Naming the way in which a line wins something.

use crate::line::{Line, exchange};
use crate::squares;
use checkers_rules::{Kind, Position, Square, SquareSet};
use serde::{Deserialize, Serialize};

/// What the side that starts a line achieves in it. Squares are where the pieces stand when it happens.
///
/// It is stored with games: add variants, but never rename or reshape one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tactic {
    /// The first move jumps, and no jump comes back.
    Capture {
        /// What it takes.
        #[serde(with = "squares::set")]
        pieces: SquareSet,
    },
    /// An unbroken run of jumps takes more than it gives. A two-for-one gives 1 and takes 2.
    Shot {
        /// How many pieces it costs: at least one.
        given: u8,
        /// How many it takes: more than it costs.
        taken: u8,
    },
    /// One piece attacks two, and then takes one.
    Fork {
        /// Where it lands.
        #[serde(with = "squares::one")]
        attacker: Square,
        /// What it attacks.
        #[serde(with = "squares::set")]
        targets: SquareSet,
    },
    /// A king steps between two pieces, and then takes one.
    Breeches {
        /// Where it lands.
        #[serde(with = "squares::one")]
        attacker: Square,
        /// What it attacks.
        #[serde(with = "squares::set")]
        targets: SquareSet,
    },
    /// A piece is attacked, no move avoids a loss, and it is taken.
    Trap {
        /// Where it is attacked.
        #[serde(with = "squares::one")]
        piece: Square,
    },
    /// The other side runs out of safe moves: nothing is attacked, but every move gives up a piece.
    Squeeze,
    /// The other side has pieces but no move, and so loses.
    Block,
    /// A man is crowned.
    Crown {
        /// Where.
        #[serde(with = "squares::one")]
        square: Square,
    },
    /// Pieces are won in a way that has no shorter name.
    Material {
        /// How many more are taken than given.
        pieces: u8,
        /// In how many of the winner's moves.
        moves: u8,
    },
}

impl Tactic {
    /// A shot, fork or trap that starts later than this ply is not what the first move was about.
    const LATEST_START: usize = 6;

    /// How the side to move wins pieces or the game in a line, and how many plies show it.
    pub fn find(line: &Line) -> Option<(Tactic, usize)> {
        let (side, last) = (line.at(0).turn(), line.moves().len().min(Line::HORIZON));
        let Some(end) = (1..=last).find(|&ply| line.is_at_rest(ply) && line.lasting_gain(side, ply) > 0) else {
            let position = line.at(last);
            let blocked = position.turn() != side && !position.has_moves() && !position.pieces(!side).is_empty();
            return blocked.then_some((Tactic::Block, last));
        };
        let material = Tactic::Material { pieces: line.gain(side, end) as u8, moves: end.div_ceil(2) as u8 };
        Some((Tactic::name(line, end).unwrap_or(material), end))
    }

    /// The squares to point at.
    pub fn squares(self) -> SquareSet {
        match self {
            Tactic::Capture { pieces } => pieces,
            Tactic::Fork { attacker, targets } | Tactic::Breeches { attacker, targets } => targets | attacker.into(),
            Tactic::Trap { piece: square } | Tactic::Crown { square } => square.into(),
            Tactic::Shot { .. } | Tactic::Squeeze | Tactic::Block | Tactic::Material { .. } => SquareSet::EMPTY,
        }
    }

    /// Looks at the run of jumps that ends the line, and at the move that brought it about.
    fn name(line: &Line, end: usize) -> Option<Tactic> {
        let (side, moves) = (line.at(0).turn(), &line.moves()[..end]);
        let start = moves.iter().rposition(|mv| !mv.is_capture()).map_or(0, |quiet| quiet + 1);
        let lost = |side| (line.at(start).pieces(side).len() - line.at(end).pieces(side).len()) as u8;
        if line.gain(side, start) != 0 {
            return None;
        } else if lost(side) > 0 {
            return (start <= Tactic::LATEST_START + 1).then(|| Tactic::Shot { given: lost(side), taken: lost(!side) });
        } else if start == 0 {
            return Some(Tactic::Capture { pieces: moves[0].captured() });
        }
        let [.., attack, reply, capture] = *moves else { return None };
        let position = line.at(start - 1);
        let no_defence = position.legal_moves().iter().all(|&mv| exchange(&position.play(mv)) > 0);
        let attacked = attacked_by(&position, SquareSet::ALL);
        if attacked.is_empty() {
            return no_defence.then_some(Tactic::Squeeze);
        } else if start - 2 > Tactic::LATEST_START {
            return None;
        }
        // A piece may be taken on the square that it fled to.
        let fled = if capture.captured().contains(reply.to()) { reply.from().into() } else { SquareSet::EMPTY };
        let (attacker, victims) = (attack.to(), capture.captured() | fled);
        let targets = attacked_by(&position, attacker.into());
        if targets.len() < 2 || (targets & victims).is_empty() {
            return (attacked & victims).first().filter(|_| no_defence).map(|piece| Tactic::Trap { piece });
        }
        let mirrored = |a: Square, b: Square| {
            a.row() + b.row() == 2 * attacker.row() && a.column() + b.column() == 2 * attacker.column()
        };
        let is_king = position.piece_at(attacker).is_some_and(|piece| piece.kind == Kind::King);
        let between = is_king && targets.into_iter().any(|a| targets.into_iter().any(|b| mirrored(a, b)));
        Some(if between { Tactic::Breeches { attacker, targets } } else { Tactic::Fork { attacker, targets } })
    }
}

/// The mover's pieces that the other side's pieces on these squares could jump first.
pub(crate) fn attacked_by(position: &Position, attackers: SquareSet) -> SquareSet {
    let threats = position.passed().legal_moves();
    let first_jumps = threats.iter().filter(|mv| attackers.contains(mv.from())).filter_map(|mv| mv.jumps().next());
    first_jumps.map(|(over, _)| over).collect()
}
