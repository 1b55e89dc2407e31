//! The explorer beside the analysis board, and the way from it to the games.

use super::Analysis;
use crate::{
    Context, Route, Screen,
    catalogue::{Exploration, Query},
    worker::Task,
};
use checkers_rules::{Move, Position};

#[derive(Default)]
pub(super) enum Explorer {
    /// The catalogue is brought up to date once, and not after each move that is entered.
    #[default]
    WantingCatalogue,
    Due,
    Counting(Task<Exploration>),
    Found(Exploration),
}

impl Explorer {
    pub fn found(&self) -> Option<&Exploration> {
        if let Explorer::Found(found) = self { Some(found) } else { None }
    }

    /// The position has changed.
    pub fn forget(&mut self) {
        if !matches!(self, Explorer::WantingCatalogue) {
            *self = Explorer::Due;
        }
    }

    pub fn update(&mut self, position: Position, cx: &mut Context) {
        if let Explorer::WantingCatalogue = self {
            cx.want_catalogue();
            if cx.catalogue_is_fresh() {
                *self = Explorer::Due;
            }
        }
        if let (Explorer::Due, Some(catalogue)) = (&*self, cx.catalogue().cloned()) {
            *self = Explorer::Counting(cx.worker.spawn(move |reply| {
                if let Some(found) = Exploration::of(position, &catalogue, &reply.stop) {
                    reply.send(found);
                }
            }));
        }
        if let Explorer::Counting(task) = self
            && let Some(found) = task.poll()
        {
            *self = Explorer::Found(found);
        }
    }
}

impl Analysis {
    fn explored_move(&self, index: usize) -> Option<Move> {
        Some(self.exploration()?.moves.get(index)?.mv)
    }

    pub fn play_explored(&mut self, index: usize, cx: &mut Context) {
        if let Some(mv) = self.explored_move(index) {
            self.play(mv, cx);
        }
    }

    /// Lists the games that reach the position on the board, or the one after a move of the explorer.
    pub fn list_games(&self, after: Option<usize>, cx: &mut Context) {
        let mv = after.and_then(|index| self.explored_move(index));
        let position = mv.map_or(self.position(), |mv| self.position().play(mv));
        cx.go(Route::Games(Query { position: Some(position), ..Query::default() }));
    }
}
