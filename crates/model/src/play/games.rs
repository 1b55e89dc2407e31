//! Starting another game, and taking that back.

use super::Play;
use crate::{
    Context, Notice,
    saved::{Clock, Opponent, PlayedGame, Series},
};
use checkers_engine::openings;
use checkers_rules::{Position, Side};

impl Play {
    /// Starts a game with the person in the near seat on this side, under the clock and ballot of the settings.
    pub fn new_game(&mut self, near: Side, cx: &mut Context) {
        self.start(near, Series::default(), cx);
    }

    /// Plays again. Friends swap colours and keep their score.
    pub fn rematch(&mut self, cx: &mut Context) {
        let saved = &cx.current.saved;
        match saved.opponent {
            _ if cx.now < self.deaf_until => {}
            Opponent::Friend => self.start(!saved.near, saved.score(), cx),
            _ => self.new_game(saved.near, cx),
        }
    }

    fn start(&mut self, near: Side, series: Series, cx: &mut Context) {
        let mut saved =
            PlayedGame { series, ..PlayedGame::new(Position::START, cx.current.saved.opponent, near, cx.date()) };
        if let Some(ballot) = cx.random.choice(openings::ballots()).filter(|_| cx.settings.ballot) {
            saved.tree = (&ballot.game).into();
            saved.dealt = saved.ply();
        }
        *self = Play::default();
        Play::begin(saved, cx);
    }

    /// Starts a game from any position, with the person to move.
    pub(crate) fn begin_from(position: Position, opponent: Opponent, cx: &mut Context) {
        if position.has_moves() {
            Play::begin(PlayedGame::new(position, opponent, position.turn(), cx.date()), cx);
        } else {
            cx.notify(Notice::GameOver);
        }
    }

    /// Puts a new game on the play screen, in a way that can be taken back.
    fn begin(mut saved: PlayedGame, cx: &mut Context) {
        let old = &cx.current;
        saved.clock = cx.settings.time_control.map(Clock::new);
        let interrupts = !old.saved.is_blank() && old.saved.ending().is_none();
        cx.begin_game(saved);
        cx.clear_notice();
        if interrupts {
            cx.notify(Notice::GameReplaced);
        }
    }

    pub(crate) fn take_back_new_game(&mut self, cx: &mut Context) {
        cx.clear_notice();
        let Some(replaced) = cx.current.replaced().cloned() else { return };
        cx.current.saved.replaced = None;
        *self = Play::default();
        cx.resume_game(&replaced);
    }
}
