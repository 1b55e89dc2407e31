//! The player's wins, draws and losses against each of the computer's levels.

use crate::catalogue::{Catalogue, Summary};
use crate::saved::Opponent;
use checkers_engine::Level;
use checkers_rules::{Outcome, Position, Side};

/// The finished games against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub opponent: Opponent,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// The wins that had a hint or an Undo in them.
    pub helped: u32,
}

/// Each list has a tally for every opponent that has been played to the end. Set-up games are in neither.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub standard: Vec<Tally>,
    /// With optional jumps or a handicap.
    pub house: Vec<Tally>,
}

impl Results {
    pub(super) fn of(catalogue: &Catalogue) -> Results {
        let blank = Opponent::COMPUTERS.map(|opponent| Tally { opponent, ..Tally::default() }).to_vec();
        let mut results = Results { standard: blank.clone(), house: blank };
        for (game, terms) in catalogue.played() {
            let Some(tallies) = results.list_for(&game.summary) else { continue };
            let Some(tally) = tallies.iter_mut().find(|tally| tally.opponent == terms.opponent) else { continue };
            match game.summary.standing.outcome() {
                Some(Outcome::Win(winner)) if winner == terms.near => {
                    tally.won += 1;
                    tally.helped += u32::from(terms.helped);
                }
                Some(Outcome::Win(_)) => tally.lost += 1,
                Some(Outcome::Draw) => tally.drawn += 1,
                None => {}
            }
        }
        for tallies in [&mut results.standard, &mut results.house] {
            tallies.retain(|tally| tally.won + tally.drawn + tally.lost > 0);
        }
        results
    }

    fn list_for(&mut self, game: &Summary) -> Option<&mut Vec<Tally>> {
        match game.start() {
            Position::START => Some(&mut self.standard),
            start if is_house_game(start) => Some(&mut self.house),
            _ => None,
        }
    }

    /// The standard games against each level, from Easy to Master.
    pub fn levels(&self) -> [Tally; Level::ALL.len()] {
        Level::ALL.map(Opponent::from).map(|opponent| {
            let played = self.standard.iter().find(|tally| tally.opponent == opponent);
            played.copied().unwrap_or(Tally { opponent, ..Tally::default() })
        })
    }

    /// The place among the levels of the one above the highest that is beaten, if there is one.
    pub fn next_level(&self) -> Option<usize> {
        let next = self.levels().iter().rposition(|tally| tally.won > 0).map_or(0, |highest| highest + 1);
        (next < Level::ALL.len()).then_some(next)
    }
}

/// Whether a game starts as usual, but for the rule on jumps and up to four pieces taken off one side.
fn is_house_game(start: Position) -> bool {
    let usual = |side| Position::START.men(side);
    let is_whole = |side| start.men(side) == usual(side);
    let is_at_home = |side| (start.men(side) & usual(side)) == start.pieces(side);
    Side::ALL.into_iter().all(is_at_home) && Side::ALL.into_iter().any(is_whole) && start.occupied().len() >= 20
}
