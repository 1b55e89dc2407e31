//! What the list knows of each game, and the cache that spares it from reading every file.

use crate::{
    saved::{Ending, Opponent, SavedGame},
    store::{Folder, GameId, OpenGame, StoreError},
};
use checkers_rules::{Position, Side, pdn::Record};
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, collections::HashMap, fs, time::UNIX_EPOCH};

/// Only a cache: it is made again from the games whenever it is missing, stale or unreadable.
const INDEX: &str = "index.cache";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Players {
    Here { opponent: Opponent, person_red: bool, helped: bool },
    Imported { red: String, black: String, event: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    RedWon,
    BlackWon,
    Drawn,
    Unfinished,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub players: Players,
    pub standing: Standing,
    /// The day it was played, as precisely as that is known.
    pub date: String,
    /// The last position.
    pub fen: String,
    microseconds: i64,
    blank: bool,
    /// Whether it started from a position of the player's choosing, and so proves nothing.
    pub(super) set_up: bool,
    /// Of its PDN with and without the player's variations, to know it when it is imported again.
    pub(super) fingerprints: [u64; 2],
    /// The file's size and time, which show whether this is still true of it.
    stamp: (u64, u64),
}

/// FNV-1a, because the standard hasher may change between releases.
pub(super) fn fingerprint(pdn: &str) -> u64 {
    pdn.bytes().fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3))
}

fn stamp(file: &fs::Metadata) -> (u64, u64) {
    let time = file.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    (file.len(), time.map_or(0, |time| time.as_nanos() as u64))
}

impl Summary {
    pub(super) fn of(id: GameId, saved: &SavedGame, bare: &Record, file: &fs::Metadata) -> Summary {
        let tag =
            |name: &str| bare.tags.get(name).filter(|&value| value != "?").unwrap_or("").chars().take(80).collect();
        let players = match saved.pdn {
            Some(_) => Players::Imported {
                red: tag(Side::Red.standard_name()),
                black: tag(Side::Black.standard_name()),
                event: tag("Event"),
            },
            None => {
                let (opponent, person_red) = (saved.counted_against(), saved.near == Side::Red);
                Players::Here { opponent, person_red, helped: saved.helped }
            }
        };
        let standing = match saved.ending().map(Ending::winner) {
            Some(Some(Side::Red)) => Standing::RedWon,
            Some(Some(Side::Black)) => Standing::BlackWon,
            Some(None) => Standing::Drawn,
            None => Standing::Unfinished,
        };
        let date: String = tag("Date");
        let plain = saved.pdn.as_deref().map_or_else(|| fingerprint(&bare.to_string()), fingerprint);
        Summary {
            id,
            players,
            standing,
            date: date.trim_end_matches(['?', '.', '-']).replace('.', "-"),
            fen: saved.line.game().position().to_string(),
            microseconds: saved.date.timestamp_micros(),
            blank: saved.is_blank(),
            set_up: saved.line.game().start() != Position::START,
            fingerprints: [
                plain,
                if saved.variations.is_empty() { plain } else { fingerprint(&saved.record().to_string()) },
            ],
            stamp: stamp(file),
        }
    }

    /// The winner from the person's point of view. An imported game is seen from Red's.
    pub fn is_won(&self) -> Option<bool> {
        let person_red = !matches!(self.players, Players::Here { person_red: false, .. });
        matches!(self.standing, Standing::RedWon | Standing::BlackWon)
            .then(|| (self.standing == Standing::RedWon) == person_red)
    }
}

/// Every stored game, and the faults met on the way.
#[derive(Default)]
pub(super) struct Shelf {
    pub games: Vec<Summary>,
    pub troubles: Vec<StoreError>,
}

impl Shelf {
    /// Reads the games that have changed since the cache was written.
    pub fn scan(folder: &Folder) -> Shelf {
        let cache =
            folder.read(INDEX).ok().flatten().and_then(|bytes| serde_json::from_slice::<Vec<Summary>>(&bytes).ok());
        let mut cached: HashMap<GameId, Summary> =
            cache.into_iter().flatten().map(|game| (game.id.clone(), game)).collect();
        let (mut shelf, mut stale) = (Shelf::default(), false);
        for entry in folder.path(GameId::FOLDER).and_then(fs::read_dir).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let id = name.to_str().and_then(|name| GameId::try_from(name.strip_suffix(".json")?.to_owned()).ok());
            let (Some(id), Ok(file)) = (id, entry.metadata()) else { continue };
            match cached.remove(&id).filter(|game| game.stamp == stamp(&file)) {
                Some(game) => shelf.games.push(game),
                None => match OpenGame::load(folder, &id) {
                    Ok(game) => {
                        stale = true;
                        shelf
                            .games
                            .extend(game.map(|game| Summary::of(id, &game.saved, &game.saved.bare_record(), &file)));
                    }
                    Err(trouble) => shelf.troubles.push(trouble),
                },
            }
        }
        if stale || !cached.is_empty() {
            shelf.write_cache(folder);
        }
        shelf
    }

    /// The games worth listing, newest first.
    pub fn listed(mut self) -> Vec<Summary> {
        self.games.retain(|game| !game.blank);
        self.games.sort_by_key(|game| Reverse(game.microseconds));
        self.games
    }

    pub fn write_cache(&self, folder: &Folder) {
        // Without the cache the list is only slower.
        let _ = serde_json::to_vec(&self.games).map(|bytes| folder.write_unsynced(INDEX, &bytes));
    }
}
