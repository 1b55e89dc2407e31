//! What the network sees of a position. The engine and the trainer share this one extractor.

use checkers_rules::{Direction, Position, Side, SquareSet};

/// The number of inputs, each on or off.
pub const INPUTS: usize = 128;
/// The number of kinds of position that a network tells apart, each with its own later layers.
pub const PHASES: usize = 4;
/// The most pieces in an ending.
pub const ENDING_PIECES: u32 = 12;

/// A position from the mover's seat, so that a position and its mirror image look the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features {
    /// A bit for each square of the mover's men and the other's men, then of the mover's kings and the other's.
    /// No man stands on its crowning row, so those bits hold facts that the network is slow to work out.
    pub inputs: [u64; 2],
    /// Which of the [`PHASES`] the position is in.
    pub phase: usize,
    /// The lead in material, in log-odds. The network learns only what to add to it, so positions too lopsided to
    /// turn up in training are still ranked sensibly.
    pub material: f32,
}

const BIAS: u32 = 28;
const HAS_THE_OPPOSITION: u32 = 29;
const THREATENED: u32 = 30;
const NO_OWN_KING: u32 = 31;
const NO_OTHER_KING: u32 = 32;
// Only in endings, where running out of moves decides.
const OWN_STEPS_ARE_FEW: u32 = 33;
const OTHER_STEPS_ARE_FEW: u32 = 34;
const NO_SAFE_STEP: u32 = 35;

const MAN: f32 = 1.5;
const KING: f32 = 2.0;

impl Features {
    /// What the general network sees. Its phases go by the number of pieces.
    #[inline(always)]
    pub fn of(position: &Position) -> Features {
        let (own, other) = (position.turn(), !position.turn());
        let planes = |own: u32, other: u32| match position.turn() {
            Side::Red => u64::from(other) << 32 | u64::from(own),
            Side::Black => (u64::from(own) << 32 | u64::from(other)).reverse_bits(),
        };
        let men = planes(position.men(own).0, position.men(other).0);
        let kings = planes(position.kings(own).0, position.kings(other).0);
        // The classical count for "the move": the pieces on the mover's back row and every second row from it.
        let opposition = ((men | kings) & 0x0F0F_0F0F_0F0F_0F0F).count_ones() % 2 == 1;
        let facts = 1 << BIAS
            | u64::from(opposition) << HAS_THE_OPPOSITION
            | u64::from(!position.passed().jumpers().is_empty()) << THREATENED
            | u64::from(position.kings(own).is_empty()) << NO_OWN_KING
            | u64::from(position.kings(other).is_empty()) << NO_OTHER_KING;
        let lead = |planes: u64| ((planes as u32).count_ones() as i32 - (planes >> 32).count_ones() as i32) as f32;
        let phase = (position.occupied().len().saturating_sub(5) as usize / 4).min(PHASES - 1);
        Features { inputs: [men | facts, kings], phase, material: MAN * lead(men) + KING * lead(kings) }
    }

    /// What a stage's network sees. Its phases go by the kings and, before the ending, by whether a side is ahead,
    /// which an odd number of pieces means.
    #[inline(always)]
    pub fn for_stage(position: &Position) -> Features {
        let (mut features, pieces) = (Features::of(position), position.occupied().len());
        let kings = features.inputs[1].count_ones();
        if pieces <= ENDING_PIECES {
            features.inputs[0] |= Features::lack_of_freedom(position);
            features.phase = [1, 2, 4].iter().filter(|&&least| kings >= least).count();
        } else {
            features.phase = 2 * usize::from(pieces % 2 == 1) + usize::from(kings > 0);
        }
        features
    }

    /// What a network sees that knows endings of every size. Its phases go by the pieces as well as the kings.
    #[inline(always)]
    pub fn for_any_ending(position: &Position) -> Features {
        let features = Features::for_stage(position);
        let (pieces, kings) = (position.occupied().len(), features.inputs[1].count_ones());
        Features { phase: 2 * usize::from(pieces > 8) + usize::from(kings > 1), ..features }
    }

    /// The facts that matter in an ending. A king that cannot step safely counts as no king.
    #[inline(always)]
    fn lack_of_freedom(position: &Position) -> u64 {
        let (own, other) = (Freedom::of(position, position.turn()), Freedom::of(position, !position.turn()));
        u64::from(own.kings.is_empty()) << NO_OWN_KING
            | u64::from(other.kings.is_empty()) << NO_OTHER_KING
            | u64::from(own.steps <= 2) << OWN_STEPS_ARE_FEW
            | u64::from(other.steps <= 1) << OTHER_STEPS_ARE_FEW
            | u64::from(own.steps == 0) << NO_SAFE_STEP
    }

    /// Visits the number of each input that is on.
    #[inline(always)]
    pub fn for_each_input(inputs: [u64; 2], mut visit: impl FnMut(usize)) {
        let mut bits = u128::from(inputs[1]) << 64 | u128::from(inputs[0]);
        while bits != 0 {
            visit(bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}

/// A side's steps to squares where the piece cannot be jumped.
struct Freedom {
    steps: u32,
    /// The kings that have such a step.
    kings: SquareSet,
}

impl Freedom {
    #[inline(always)]
    fn of(position: &Position, side: Side) -> Freedom {
        let empty = !position.occupied();
        let movers = |side: Side, direction: Direction| {
            if Direction::forward(side).contains(&direction) { position.pieces(side) } else { position.kings(side) }
        };
        let within_reach = |direction: Direction| movers(!side, direction).shift(direction);
        let mut safe = empty;
        for direction in Direction::ALL {
            safe &= !(within_reach(direction) & empty.shift(direction.opposite()));
        }
        let mut freedom = Freedom { steps: 0, kings: SquareSet::EMPTY };
        for direction in Direction::ALL {
            // A piece that steps straight at another leaves it a square to land on.
            let landings = movers(side, direction).shift(direction) & safe & !within_reach(direction.opposite());
            freedom.steps += landings.len();
            freedom.kings |= landings.shift(direction.opposite()) & position.kings(side);
        }
        freedom
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn has(fact: u32, fen: &str) -> bool {
        Features::of(&fen.parse().unwrap()).inputs[0] >> fact & 1 == 1
    }

    #[test]
    fn each_fact_is_on_only_where_it_holds() {
        assert!(has(THREATENED, "B:W18:B10,15") && !has(THREATENED, "B:W18:B11,15"));
        assert!(has(NO_OWN_KING, "W:W18:BK1") && !has(NO_OTHER_KING, "W:W18:BK1"));
        assert!(!has(NO_OWN_KING, "B:W18:BK1") && has(NO_OTHER_KING, "B:W18:BK1"));
        // Of two men that face each other three rows apart, the one to move can stop the other.
        assert!(has(HAS_THE_OPPOSITION, "B:W22:B10") && has(HAS_THE_OPPOSITION, "W:W22:B10"));
        assert!(!has(HAS_THE_OPPOSITION, "B:W26:B10"));
    }

    #[test]
    fn a_safe_step_is_one_after_which_the_piece_cannot_be_jumped() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut position = Position::START;
        for _ in 0..5000 {
            let moves = position.legal_moves();
            if !position.must_capture() {
                let is_safe = |mv: &&checkers_rules::Move| {
                    let replies = position.play(**mv).legal_moves();
                    !replies.iter().any(|reply| reply.jumps().next().is_some_and(|(over, _)| over == mv.to()))
                };
                let steps = moves.iter().filter(is_safe).count() as u32;
                assert_eq!(Freedom::of(&position, position.turn()).steps, steps, "{position}");
            }
            position = rng.choice(moves.to_vec()).map_or(Position::START, |mv| position.play(mv));
        }
    }
}
