//! The three-move ballots and the traditional names of openings. Internal.

use checkers_rules::{Game, Position};
use std::sync::LazyLock;

/// One of the three-move openings that tournament games are drawn from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ballot {
    /// Its number in the American Checker Federation's deck, which has gaps where openings are barred.
    pub number: u32,
    /// Its traditional name, if it has one.
    pub name: Option<&'static str>,
    /// Its three moves, played from the start.
    pub game: Game,
}

/// The 156 ballots in use, by number.
pub fn ballots() -> &'static [Ballot] {
    static BALLOTS: LazyLock<Vec<Ballot>> = LazyLock::new(|| {
        let ballot = |row: Vec<&'static str>| {
            Some(Ballot { number: row[0].parse().ok()?, name: row.get(2).copied(), game: replay(row[1])? })
        };
        rows(include_str!("../data/ballots.tsv")).filter_map(ballot).collect()
    });
    &BALLOTS
}

/// The name of the latest named position that a game has passed through, by any order of moves.
pub fn name(game: &Game) -> Option<&'static str> {
    static NAMED: LazyLock<Vec<(Game, &str)>> = LazyLock::new(|| {
        let lines = rows(include_str!("../data/openings.tsv")).filter_map(|row| Some((replay(row[0])?, row[1])));
        lines.chain(ballots().iter().filter_map(|ballot| Some((ballot.game.clone(), ballot.name?)))).collect()
    });
    // Where two named lines meet, the order of the moves decides.
    let name_of = |position: &Position| {
        let lines = NAMED.iter().filter(|(line, _)| line.position() == *position);
        lines.min_by_key(|(line, _)| !game.moves().starts_with(line.moves())).map(|named| named.1)
    };
    game.positions().iter().rev().find_map(name_of)
}

fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

fn replay(moves: &str) -> Option<Game> {
    let mut game = Game::default();
    for text in moves.split(' ') {
        game.play(game.position().parse_move(text).ok()?).ok()?;
    }
    Some(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_156_ballots_of_three_moves() {
        assert_eq!(ballots().len(), 156);
        assert!(ballots().iter().all(|ballot| ballot.game.moves().len() == 3));
    }

    #[test]
    fn every_named_line_is_legal_and_gets_its_name() {
        for row in rows(include_str!("../data/openings.tsv")) {
            assert_eq!(name(&replay(row[0]).unwrap()), Some(row[1]));
        }
    }

    #[test]
    fn a_game_keeps_its_latest_name() {
        assert_eq!(name(&Game::default()), None);
        assert_eq!(name(&replay("11-15 23-18 9-14 18x9").unwrap()), Some("Cross"));
    }
}
