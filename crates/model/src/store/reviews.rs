//! The coach's reviews, as a cache that can be thrown away. Use it off the drawing thread.

use super::{Folder, fingerprint};
use checkers_coach::Review;
use checkers_rules::{Game, Outcome, pdn::Record};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Reviews are found by their game's moves, so one can never be shown for a game that has changed.
#[derive(Clone)]
pub struct ReviewCache(pub(crate) Folder);

#[derive(Serialize, Deserialize)]
struct Cached<T> {
    coach: u32,
    review: T,
}

impl ReviewCache {
    const FOLDER: &str = "cache/reviews";
    /// Older reviews than the newest so many are made again when they are asked for.
    const MOST: usize = 1000;

    fn file(game: &Game) -> String {
        format!("{}/{:016x}.json", ReviewCache::FOLDER, fingerprint(&Record::from(game).to_string()))
    }

    /// The review of a game, unless another coach made it or it cannot be read.
    pub fn load<T: DeserializeOwned>(&self, game: &Game) -> Option<T> {
        let cached: Cached<T> = serde_json::from_slice(&self.0.read(&ReviewCache::file(game)).ok()??).ok()?;
        (cached.coach == checkers_coach::VERSION).then_some(cached.review)
    }

    /// A game's review as far as it has got, which may be nowhere.
    pub(crate) fn review(&self, game: Game, result: Option<Outcome>) -> Review {
        match self.load(&game) {
            Some(stored) => Review::restore(game, result, &stored),
            None => Review::new(game, result),
        }
    }

    /// A review that cannot be saved is only made again.
    pub fn save<T: Serialize>(&self, game: &Game, review: &T) {
        if let Ok(bytes) = serde_json::to_vec(&Cached { coach: checkers_coach::VERSION, review })
            && self.0.write(&ReviewCache::file(game), &bytes).is_ok()
        {
            self.prune();
        }
    }

    fn prune(&self) {
        let names = self.0.list(ReviewCache::FOLDER, ".json").unwrap_or_default();
        let mut files: Vec<String> = names.iter().map(|name| format!("{}/{name}.json", ReviewCache::FOLDER)).collect();
        if let Some(excess @ 1..) = files.len().checked_sub(ReviewCache::MOST) {
            files.sort_by_cached_key(|file| self.0.stamp(file).map(|(_, time)| time));
            files[..excess].iter().for_each(|file| drop(self.0.remove(file)));
        }
    }
}
