//! A game that was played here: who played it, on what terms, and how it stands.

use super::{
    Clock, Date, Ending, GameTree, Handicap, Names, Opponent, Seat, Series, Standing, ending::SideName, is_default,
};
use crate::store::GameId;
use checkers_engine::openings::{self, Ballot};
use checkers_rules::{
    Captures, Game, Move, Outcome, Position, Side,
    pdn::{Record, Tree},
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, time::Duration};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayedGame {
    /// When it was last played.
    pub date: Date,
    #[serde(skip)]
    pub tree: GameTree,
    pub opponent: Opponent,
    /// The side of the person in the near seat.
    #[serde(with = "SideName")]
    pub near: Side,
    /// An ending that the moves do not show: a resignation, a fallen flag, or a draw agreed or claimed.
    #[serde(skip_serializing_if = "is_default")]
    pub declared: Option<Ending>,
    /// Every opponent that has moved for the far side.
    #[serde(skip_serializing_if = "is_default")]
    pub faced: BTreeSet<Opponent>,
    /// Whether a hint, a warning or Undo was used.
    #[serde(skip_serializing_if = "is_default")]
    pub helped: bool,
    /// Whether the board is seen from the far seat.
    #[serde(skip_serializing_if = "is_default")]
    pub flipped: bool,
    /// How many opening plies the ballot dealt. They cannot be taken back.
    #[serde(skip_serializing_if = "is_default")]
    pub dealt: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub clock: Option<Clock>,
    /// The pieces that are missing from the start, as a rematch needs to know them.
    #[serde(skip_serializing_if = "is_default")]
    pub handicap: Option<Handicap>,
    #[serde(skip_serializing_if = "is_default")]
    pub names: Names,
    /// The score before this game.
    #[serde(skip_serializing_if = "is_default")]
    pub series: Series,
    /// The game that this one replaced, which Undo brings back until a person moves.
    #[serde(skip_serializing_if = "is_default")]
    pub replaced: Option<GameId>,
}

impl Default for PlayedGame {
    fn default() -> PlayedGame {
        PlayedGame::new(Position::START, Opponent::default(), Side::Red, Date::default())
    }
}

impl PlayedGame {
    pub fn new(start: Position, opponent: Opponent, near: Side, date: Date) -> PlayedGame {
        PlayedGame {
            date,
            tree: GameTree::new(start),
            opponent,
            near,
            declared: None,
            faced: BTreeSet::new(),
            helped: false,
            flipped: false,
            dealt: 0,
            clock: None,
            handicap: None,
            names: Names::default(),
            series: Series::default(),
            replaced: None,
        }
    }

    pub(crate) fn with_tree(self, tree: GameTree) -> PlayedGame {
        PlayedGame { tree, ..self }
    }

    pub fn game(&self) -> &Game {
        self.tree.game()
    }

    pub fn turn(&self) -> Side {
        self.game().position().turn()
    }

    pub fn ply(&self) -> usize {
        self.game().moves().len()
    }

    pub fn seat(&self, side: Side) -> Seat {
        if side == self.near { Seat::Near } else { Seat::Far }
    }

    /// Opens the game with a ballot's moves.
    pub(crate) fn deal(&mut self, moves: &[Move]) {
        self.dealt = moves.iter().take_while(|&&mv| self.tree.play(mv).is_ok()).count();
    }

    /// The ballot that was dealt, if one was.
    pub fn ballot(&self) -> Option<&'static Ballot> {
        let dealt = self.game().moves().get(..self.dealt).filter(|dealt| !dealt.is_empty())?;
        openings::ballots().iter().find(|ballot| ballot.game.moves() == dealt)
    }

    pub fn is_computer(&self, side: Side) -> bool {
        self.opponent != Opponent::Friend && side != self.near
    }

    pub fn ending(&self) -> Option<Ending> {
        let game = self.game();
        self.declared.or(game.outcome().map(|outcome| match outcome {
            Outcome::Draw => Ending::FortyMoves,
            Outcome::Win(side) if game.position().pieces(!side).is_empty() => Ending::NoPieces(!side),
            Outcome::Win(side) => Ending::Blocked(!side),
        }))
    }

    /// The plies that the clock has timed.
    pub(crate) fn timed_plies(&self) -> usize {
        self.ply().saturating_sub(self.dealt)
    }

    pub fn time_left(&self, side: Side) -> Option<Duration> {
        self.clock.as_ref().map(|clock| clock.remaining(self.seat(side), self.timed_plies(), side == self.turn()))
    }

    /// The opponent that the game counts against: the lowest that played in it.
    pub fn counted_against(&self) -> Opponent {
        self.faced.first().copied().unwrap_or(self.opponent)
    }

    /// The opponent to name: the one chosen, until the game is over and the choice is for the next one.
    pub fn rival(&self) -> Opponent {
        if self.ending().is_some() { self.counted_against() } else { self.opponent }
    }

    /// The score with this game counted.
    pub fn score(&self) -> Series {
        let mut score = self.series;
        if let Some(ending) = self.ending().filter(|_| self.rival() == Opponent::Friend) {
            let count = match ending.winner().map(|winner| self.seat(winner)) {
                Some(Seat::Near) => &mut score.near,
                Some(Seat::Far) => &mut score.far,
                None => &mut score.draws,
            };
            *count = count.saturating_add(1);
        }
        score
    }

    /// The latest earlier ply at which a person was to move, which is where Undo goes.
    pub(crate) fn undo_target(&self) -> Option<usize> {
        let positions = self.game().positions();
        (self.dealt..self.ply()).rev().find(|&ply| !self.is_computer(positions[ply].turn()))
    }

    /// Whether nobody has put anything into the game, so that nothing is lost with it.
    pub(crate) fn is_blank(&self) -> bool {
        self.undo_target().is_none()
            && !self.tree.can_redo()
            && self.declared.is_none()
            && self.tree.is_bare()
            && (self.handicap.is_some()
                || self.game().start().with_capture_rule(Captures::default()) == Position::START)
    }

    /// Whether someone has given either player a name.
    pub fn has_names(&self) -> bool {
        let are_named_friends = self.counted_against() == Opponent::Friend && self.names != Names::default();
        are_named_friends || Side::ALL.iter().any(|side| self.tree.record().tags.get(side.standard_name()).is_some())
    }

    /// The record to export, with the tags that the player has not written themselves.
    pub(super) fn exported(&self) -> Record {
        let mut record = self.tree.exported(Standing::from(self.ending()).outcome());
        if self.ply() == 0 && record.tree.next(Tree::ROOT).is_some() {
            // The main line is only one that was tried, and the result is not its own.
            record.result = None;
        }
        let tags = [
            ("Event", "Casual game".to_owned()),
            ("Date", self.date.format("%Y.%m.%d").to_string()),
            (Side::Red.standard_name(), self.exported_name(Side::Red)),
            (Side::Black.standard_name(), self.exported_name(Side::Black)),
        ];
        for (name, value) in tags {
            if record.tags.get(name).is_none() {
                record.tags.set(name, &value);
            }
        }
        record
    }

    fn exported_name(&self, side: Side) -> String {
        let opponent = self.counted_against();
        let name = self.names.of(self.seat(side));
        match opponent.level() {
            _ if opponent == Opponent::Friend && !name.is_empty() => name.into(),
            _ if side == self.near => "Player".into(),
            Some(level) => format!("Computer ({level})"),
            None if opponent == Opponent::Friend => "Friend".into(),
            None => "Computer (adaptive)".into(),
        }
    }
}
