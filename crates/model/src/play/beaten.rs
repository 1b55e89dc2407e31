//! The levels that the player has beaten, read from the catalogue whenever another game comes into view.

use super::Play;
use crate::{
    Context,
    saved::{Ending, Opponent},
};
use checkers_rules::Position;
use std::collections::BTreeSet;

#[derive(Default)]
pub(super) struct Beaten {
    /// In games other than the one on the board.
    earlier: BTreeSet<Opponent>,
    is_known: bool,
}

impl Beaten {
    /// Has the catalogue read again. Until it is, a win on the board is remembered, so that its crown does not blink.
    pub fn doubt(&mut self, cx: &Context) {
        self.earlier.extend(Play::level_just_beaten(cx));
        self.is_known = false;
    }

    pub fn update(&mut self, cx: &mut Context) {
        if self.is_known {
            return;
        }
        cx.want_catalogue();
        let Some(catalogue) = cx.catalogue().filter(|_| cx.catalogue_is_fresh()) else { return };
        let wins = catalogue.played().filter(|(game, terms)| {
            game.summary.standing.winner() == Some(terms.near)
                && game.summary.start() == Position::START
                && game.id != cx.current.handle.id()
        });
        *self = Beaten { earlier: wins.map(|(_, terms)| terms.opponent).collect(), is_known: true };
    }
}

impl Play {
    /// Whether a level has been beaten in a standard game.
    pub fn has_beaten(&self, level: Opponent, cx: &Context) -> bool {
        level.level().is_some() && (self.beaten.earlier.contains(&level) || Play::level_just_beaten(cx) == Some(level))
    }

    /// Whether the game on the board is the first win over its opponent.
    pub fn is_first_win(&self, cx: &Context) -> bool {
        let rival = cx.current.saved.rival();
        self.beaten.is_known && Play::level_just_beaten(cx) == Some(rival) && !self.beaten.earlier.contains(&rival)
    }

    fn level_just_beaten(cx: &Context) -> Option<Opponent> {
        let saved = &cx.current.saved;
        let won = saved.ending().and_then(Ending::winner) == Some(saved.near);
        (won && saved.game().start() == Position::START).then(|| saved.counted_against())
    }
}
