//! The games that have files of their own: those played or entered here, pasted singly, or changed since their import.

use super::{Summary, cache};
use crate::{
    saved::{Date, Opponent, StoredGame, format1},
    store::{Folder, GameId, Stamp, StoreError, decode, fingerprint},
};
use checkers_rules::Side;
use serde::{Deserialize, Serialize};
use std::{collections::HashMap, sync::Arc};

const CACHE: &str = "cache/games.index";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Played(Terms),
    Imported,
    Entered,
}

/// On what terms a game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The opponent that it counts against.
    pub opponent: Opponent,
    #[serde(with = "crate::saved::SideName")]
    pub near: Side,
    pub helped: bool,
    /// Whether the players have been given names.
    pub named: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OwnGame {
    pub id: GameId,
    /// When it was last played, or else imported or entered.
    pub date: Date,
    pub origin: Origin,
    pub summary: Summary,
    /// Nobody has put anything into it, so it is not listed.
    pub(super) blank: bool,
    /// For an import of format 1, which belongs in a collection: the fingerprint of its record as it came.
    pub(super) old_import: Option<u64>,
    pub(super) stamp: Option<Stamp>,
}

impl OwnGame {
    pub(super) fn of(id: GameId, game: &StoredGame) -> OwnGame {
        let origin = match game {
            StoredGame::Played(played) => Origin::Played(Terms {
                opponent: played.counted_against(),
                near: played.near,
                helped: played.helped,
                named: played.has_names(),
            }),
            StoredGame::Imported(_) => Origin::Imported,
            StoredGame::Entered(_) => Origin::Entered,
        };
        let record = game.exported();
        OwnGame {
            id,
            date: game.date(),
            origin,
            summary: Summary::of(&record, game.tree().game(), fingerprint(&record.to_string())),
            blank: game.is_blank(),
            old_import: None,
            stamp: None,
        }
    }

    fn read(folder: &Folder, id: &GameId, stamp: Option<Stamp>) -> Result<Option<OwnGame>, StoreError> {
        let Some(bytes) = folder.read(&id.file())? else { return Ok(None) };
        decode(folder, &id.file(), &bytes, |version, fields| {
            let mut game = OwnGame::of(id.clone(), &StoredGame::decode(version, fields).ok()?);
            game.stamp = stamp;
            if version == 1 && id.collection().is_none() {
                game.old_import = format1::imported_record(fields).map(|record| fingerprint(&record.to_string()));
            }
            Some(Some(game))
        })
    }
}

/// Lists the games, and reads only those that have changed since `known`, or else the cache, was made.
pub(super) fn scan(
    folder: &Folder,
    known: Option<&[Arc<OwnGame>]>,
    troubles: &mut Vec<StoreError>,
) -> Vec<Arc<OwnGame>> {
    let known = known.map_or_else(|| cache::read(folder, CACHE).unwrap_or_default(), <[_]>::to_vec);
    let mut known: HashMap<GameId, Arc<OwnGame>> = known.into_iter().map(|game| (game.id.clone(), game)).collect();
    let names = folder.list(GameId::FOLDER, ".json").unwrap_or_else(|trouble| {
        troubles.push(trouble);
        Vec::new()
    });
    let (mut games, mut cache_is_stale) = (Vec::new(), false);
    for id in names.into_iter().filter_map(|name| GameId::try_from(name).ok()) {
        let stamp = folder.stamp(&id.file());
        if let Some(game) = known.remove(&id).filter(|game| game.stamp == stamp) {
            games.push(game);
            continue;
        }
        match OwnGame::read(folder, &id, stamp) {
            Ok(game) => {
                games.extend(game.map(Arc::new));
                cache_is_stale = true;
            }
            // The folder keeps the list of these.
            Err(StoreError::Damaged { .. }) => {}
            Err(trouble) => troubles.push(trouble),
        }
    }
    if cache_is_stale || !known.is_empty() {
        cache::write(folder, CACHE, &games);
    }
    games
}
