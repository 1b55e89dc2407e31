//! A saved game as a PDN record, and back.

use super::{Ending, Opponent, SavedGame};
use checkers_rules::{
    Game, Move, Outcome, Side,
    pdn::{Record, Tree},
};

impl SavedGame {
    pub(crate) fn import(record: &Record) -> SavedGame {
        SavedGame {
            line: record.game().into(),
            declared: record.result.map(|result| match result {
                Outcome::Win(winner) => Ending::Lost(!winner),
                Outcome::Draw => Ending::Drawn,
            }),
            pdn: Some(record.to_string()),
            ..SavedGame::new(record.start(), Opponent::Friend, Side::Red)
        }
    }

    /// The record as it was imported or played, without the player's own variations.
    pub(crate) fn bare_record(&self) -> Record {
        if let Some(record) = self.pdn.as_ref().and_then(|pdn| pdn.parse().ok()) {
            return record;
        }
        let mut record = Record::from(self.line.game());
        record.result = self.ending().map(|ending| ending.winner().map_or(Outcome::Draw, Outcome::Win));
        record.tags.set("Event", "Casual game");
        record.tags.set("Date", &self.date.format("%Y.%m.%d").to_string());
        for side in Side::ALL {
            let name = match self.counted_against() {
                _ if side == self.near => "Player".to_owned(),
                Opponent::Friend => "Friend".to_owned(),
                computer => {
                    format!("Computer ({})", computer.level().map_or("adaptive".into(), |level| level.to_string()))
                }
            };
            record.tags.set(side.standard_name(), &name);
        }
        record
    }

    /// The record with every variation tried on the analysis board.
    pub(crate) fn analysed_record(&self) -> Record {
        self.record_with(|_| true)
    }

    /// The record to export. Moves tried after the last one are left out, since PDN would count them as played.
    pub fn record(&self) -> Record {
        let played = notation(self.line.game());
        self.record_with(|variation| !variation.starts_with(&played))
    }

    fn record_with(&self, wanted: impl Fn(&[String]) -> bool) -> Record {
        let mut record = self.bare_record();
        for variation in self.variations.iter().filter(|variation| wanted(variation)) {
            variation.iter().try_fold(Tree::ROOT, |node, text| {
                let mv = record.tree.position(node).parse_move(text).ok()?;
                record.tree.play(node, mv).ok()
            });
        }
        record
    }

    pub(crate) fn add_variation(&mut self, line: &Game) {
        let line = notation(line);
        self.variations.retain(|shorter| !line.starts_with(shorter));
        self.variations.push(line);
    }
}

fn notation(game: &Game) -> Vec<String> {
    game.moves().iter().map(Move::to_string).collect()
}
