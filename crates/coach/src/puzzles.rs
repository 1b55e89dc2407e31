//! The bundled puzzles, and which to offer next. `lab puzzles` mines them.

use crate::note::{read_moves, write_moves};
use crate::{Motif, Note, Progress, Tactic};
use checkers_rules::{Game, Move, Position};
use std::{fmt, sync::LazyLock};

/// The rating of a player who has not tried a puzzle yet.
pub const FIRST_RATING: u16 = 800;
/// The most that one puzzle moves a rating.
const RATING_STEP: f32 = 48.0;
const RATINGS: (f32, f32) = (400.0, 2800.0);
/// Neither trivial nor out of most players' reach.
const DAILY_RATINGS: std::ops::Range<u16> = 800..1700;

/// The idea of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    /// Give one piece and take two.
    TwoForOne,
    /// Any larger shot.
    Stroke,
    /// Attack two pieces with one.
    Fork,
    /// Step a king between two pieces.
    Breeches,
    /// Attack a piece that cannot be saved.
    Trap,
    /// Leave the opponent no safe move, or no move at all.
    Squeeze,
    /// Find a better move than in one's own game. No bundled puzzle has it.
    OwnGame,
}

impl Theme {
    /// The themes of the bundled puzzles.
    pub const BUNDLED: [Theme; 6] =
        [Theme::TwoForOne, Theme::Stroke, Theme::Fork, Theme::Breeches, Theme::Trap, Theme::Squeeze];

    /// Its stable name.
    pub const fn id(self) -> &'static str {
        ["two-for-one", "stroke", "fork", "breeches", "trap", "squeeze", "own-game"][self as usize]
    }

    /// The theme of a tactic that makes a puzzle.
    pub fn of(tactic: Tactic) -> Option<Theme> {
        match tactic {
            Tactic::Shot { given: 1, taken: 2 } => Some(Theme::TwoForOne),
            Tactic::Shot { .. } => Some(Theme::Stroke),
            Tactic::Fork { .. } => Some(Theme::Fork),
            Tactic::Breeches { .. } => Some(Theme::Breeches),
            Tactic::Trap { .. } => Some(Theme::Trap),
            Tactic::Squeeze | Tactic::Block => Some(Theme::Squeeze),
            Tactic::Capture { .. } | Tactic::Crown { .. } | Tactic::Chase { .. } => None,
        }
    }
}

/// A position with a move to find. It displays as its tab-separated line: FEN, solution, theme and rating.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The solver is to move, and in a bundled puzzle is Red. Its FEN is the puzzle's stable id.
    pub start: Position,
    /// Both sides' moves, ending with the solver's.
    pub solution: Vec<Move>,
    /// Its idea.
    pub theme: Theme,
    /// Its difficulty, on the scale of the player's rating.
    pub rating: u16,
}

impl Puzzle {
    /// The puzzle that a line of text displays, if it is one.
    pub fn parse(line: &str) -> Option<Puzzle> {
        let [fen, solution, theme, rating] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        let start = fen.parse().ok()?;
        let solution = read_moves(start, solution).filter(|moves| moves.len() % 2 == 1)?;
        let theme = Theme::BUNDLED.into_iter().chain([Theme::OwnGame]).find(|known| known.id() == theme)?;
        Some(Puzzle { start, solution, theme, rating: rating.parse().ok()? })
    }

    /// A mistake of the player's own as a one-move puzzle, for either side. Other moves may be as good as its
    /// solution, so judge it with [`Coach::attempt`](crate::Coach::attempt), and leave the player's rating alone.
    pub fn from_mistake(before: Position, note: &Note) -> Option<Puzzle> {
        let theme = match note.motif? {
            Motif::Missed(tactic) => Theme::of(tactic).unwrap_or(Theme::OwnGame),
            _ => Theme::OwnGame,
        };
        Some(Puzzle { start: before, solution: vec![note.best()], theme, rating: FIRST_RATING })
    }

    /// How a game from [`start`](Puzzle::start) stands against the solution.
    pub fn progress(&self, game: &Game) -> Progress {
        Progress::along(&self.solution, game)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}\t{}", self.start, write_moves(&self.solution), self.theme.id(), self.rating)
    }
}

/// The bundled puzzles, easiest first.
pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| include_str!("../data/puzzles.tsv").lines().filter_map(Puzzle::parse).collect());
    &ALL
}

/// The bundled puzzle that starts from a position.
pub fn find(start: Position) -> Option<&'static Puzzle> {
    all().iter().find(|puzzle| puzzle.start == start)
}

/// The puzzle nearest to a rating among those not seen. There is none when all have been.
pub fn next(rating: u16, seen: &dyn Fn(&Puzzle) -> bool) -> Option<&'static Puzzle> {
    all().iter().filter(|puzzle| !seen(puzzle)).min_by_key(|puzzle| puzzle.rating.abs_diff(rating))
}

/// Everyone's puzzle for a day, counted from any fixed date. None comes again until all of middling difficulty have.
pub fn daily(day: i64) -> &'static Puzzle {
    // A prime larger than the count steps through every puzzle, and far apart in difficulty.
    const STRIDE: usize = 104_729;
    let middling: Vec<&Puzzle> = all().iter().filter(|puzzle| DAILY_RATINGS.contains(&puzzle.rating)).collect();
    middling[day.rem_euclid(middling.len() as i64) as usize * STRIDE % middling.len()]
}

/// The player's rating after the first try at a puzzle, by Elo's rule. It always moves, until it meets its bounds.
pub fn rating_after(player: u16, puzzle: u16, solved: bool) -> u16 {
    let expected = 1.0 / (1.0 + 10f32.powf((f32::from(puzzle) - f32::from(player)) / 400.0));
    let change = if solved { (RATING_STEP * (1.0 - expected)).max(1.0) } else { -(RATING_STEP * expected).max(1.0) };
    (f32::from(player) + change).round().clamp(RATINGS.0, RATINGS.1) as u16
}
