//! The rows of the list of games.

use crate::adapters::{board, play::opponent};
use crate::ui::{self, DiagramPiece, GameRow, RowKind};
use checkers_model::{
    catalogue::{Collection, Listing, Origin},
    library::{List, Row},
    saved::Standing,
    store::GameId,
};
use checkers_rules::{Position, Side};
use slint::{ModelRc, ModelTracker, ToSharedString, VecModel};
use std::{
    any::Any,
    collections::{BTreeSet, HashSet},
    sync::Arc,
};

/// A list that makes a row only when it comes into view.
pub struct Rows {
    pub list: Arc<List>,
    pub selection: Option<Arc<HashSet<GameId>>>,
    /// The FENs of the problems that have been solved.
    pub solved: Arc<BTreeSet<String>>,
}

impl PartialEq for Rows {
    fn eq(&self, other: &Rows) -> bool {
        let selection = |rows: &Rows| rows.selection.as_ref().map(Arc::as_ptr);
        Arc::ptr_eq(&self.list, &other.list) && selection(self) == selection(other) && self.solved == other.solved
    }
}

impl slint::Model for Rows {
    type Data = GameRow;

    fn row_count(&self) -> usize {
        self.list.rows.len()
    }

    fn row_data(&self, index: usize) -> Option<GameRow> {
        let catalogue = &self.list.catalogue;
        Some(match *self.list.rows.get(index)? {
            Row::Collection(place) => collection(&catalogue.collections()[place as usize]),
            Row::Game(place) => GameRow {
                ticked: self.selection.as_ref().is_some_and(|selection| selection.contains(&catalogue.id(place))),
                solved: self.solved.contains(&catalogue.get(place).summary.start().to_string()),
                ..game(catalogue.get(place))
            },
        })
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &()
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}

pub fn diagram(position: Position) -> ModelRc<DiagramPiece> {
    ModelRc::new(VecModel::from_iter(board::diagram(position)))
}

pub fn collection(collection: &Collection) -> GameRow {
    GameRow {
        kind: RowKind::Collection,
        event: collection.name.as_str().into(),
        count: collection.count() as i32,
        date: collection.id.date().map(|date| date.date_naive().to_shared_string()).unwrap_or_default(),
        ..GameRow::default()
    }
}

pub fn game(listing: Listing) -> GameRow {
    let (summary, problem) = (listing.summary, listing.is_problem());
    let row = GameRow {
        problem,
        pieces: diagram(if problem { summary.start() } else { summary.last_position() }),
        red_player: summary.player(Side::Red).into(),
        black_player: summary.player(Side::Black).into(),
        event: summary.event().into(),
        count: summary.plies() as i32,
        date: summary.date().into(),
        standing: match summary.standing {
            Standing::RedWon => ui::Standing::RedWon,
            Standing::BlackWon => ui::Standing::BlackWon,
            Standing::Drawn => ui::Standing::Drawn,
            Standing::Unfinished => ui::Standing::Unfinished,
        },
        ..GameRow::default()
    };
    match listing.origin {
        Origin::Imported => GameRow { kind: RowKind::Imported, ..row },
        Origin::Entered => GameRow { kind: RowKind::Entered, ..row },
        Origin::Played(terms) => {
            let (opponent, person_red) = (opponent(terms.opponent), terms.near == Side::Red);
            let row = GameRow { kind: RowKind::Played, opponent, person_red, helped: terms.helped, ..row };
            if terms.named { row } else { GameRow { red_player: "".into(), black_player: "".into(), ..row } }
        }
    }
}
