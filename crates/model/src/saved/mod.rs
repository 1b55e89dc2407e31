//! A game as it is stored: one tree, and where it came from.
//!
//! These types are the file format. A change that an older release could not read needs a new format version.

mod clock;
mod ending;
pub(crate) mod format1;
mod notation;
mod opponent;
mod played;
mod players;
mod tree;

pub use clock::{Clock, TimeControl};
pub use ending::{Ending, Standing};
pub use opponent::Opponent;
pub use played::PlayedGame;
pub use players::{Handicap, Names, Seat, Series};
pub use tree::GameTree;

pub(crate) use ending::SideName;
pub(crate) use tree::known_tag;

use crate::store::{self, Fields, lenient};
use checkers_rules::{Outcome, Side, pdn::Record};
use chrono::{DateTime, FixedOffset};
use notation::Notation;
use serde::{Deserialize, Serialize};
use std::{error::Error, io};

pub type Date = DateTime<FixedOffset>;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "origin", rename_all = "snake_case")]
pub enum StoredGame {
    Played(PlayedGame),
    Imported(KeptGame),
    /// Entered by hand on the analysis board.
    Entered(KeptGame),
}

/// A game that was not played here, so that its record says all that is known of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptGame {
    /// When it was imported or entered.
    pub date: Date,
    #[serde(skip)]
    pub tree: GameTree,
}

impl KeptGame {
    fn with_tree(self, tree: GameTree) -> KeptGame {
        KeptGame { tree, ..self }
    }
}

impl StoredGame {
    pub fn tree(&self) -> &GameTree {
        match self {
            StoredGame::Played(played) => &played.tree,
            StoredGame::Imported(kept) | StoredGame::Entered(kept) => &kept.tree,
        }
    }

    pub(crate) fn tree_mut(&mut self) -> &mut GameTree {
        match self {
            StoredGame::Played(played) => &mut played.tree,
            StoredGame::Imported(kept) | StoredGame::Entered(kept) => &mut kept.tree,
        }
    }

    pub fn date(&self) -> Date {
        match self {
            StoredGame::Played(played) => played.date,
            StoredGame::Imported(kept) | StoredGame::Entered(kept) => kept.date,
        }
    }

    pub fn played(&self) -> Option<&PlayedGame> {
        if let StoredGame::Played(played) = self { Some(played) } else { None }
    }

    /// The side whose seat it is seen from.
    pub fn near(&self) -> Side {
        self.played().map_or(Side::Red, |played| played.near)
    }

    pub fn result(&self) -> Option<Outcome> {
        match self {
            StoredGame::Played(played) => Standing::from(played.ending()).outcome(),
            StoredGame::Imported(kept) | StoredGame::Entered(kept) => kept.tree.record().result,
        }
    }

    /// Whether nobody has put anything into it.
    pub(crate) fn is_blank(&self) -> bool {
        match self {
            StoredGame::Played(played) => played.is_blank(),
            StoredGame::Imported(_) => false,
            StoredGame::Entered(kept) => *kept.tree.record() == Record::default(),
        }
    }

    /// The record to export, with everything that a person entered.
    pub fn exported(&self) -> Record {
        match self {
            StoredGame::Played(played) => played.exported(),
            StoredGame::Imported(kept) | StoredGame::Entered(kept) => kept.tree.exported(self.result()),
        }
    }

    pub(crate) fn encode(&self) -> io::Result<Vec<u8>> {
        #[derive(Serialize)]
        struct Whole<'a> {
            #[serde(flatten)]
            game: &'a StoredGame,
            #[serde(flatten)]
            tree: Notation,
        }
        store::encode(&Whole { game: self, tree: self.tree().into() })
    }

    /// The moves must be whole. Any other value that is not understood costs only its own field.
    pub(crate) fn decode(version: u64, fields: &Fields) -> Result<StoredGame, Box<dyn Error>> {
        if version == 1 {
            return format1::read(fields);
        }
        let tree = Notation::deserialize(fields)?.replay()?;
        Ok(match fields.get("origin").and_then(|origin| origin.as_str()) {
            Some("played") => StoredGame::Played(lenient::<PlayedGame>(fields).with_tree(tree)),
            Some("entered") => StoredGame::Entered(lenient::<KeptGame>(fields).with_tree(tree)),
            _ => StoredGame::Imported(lenient::<KeptGame>(fields).with_tree(tree)),
        })
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
