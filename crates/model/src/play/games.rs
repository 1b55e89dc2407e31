//! Starting another game, and taking that back.

use super::{NewGame, Opening, Play};
use crate::{
    Context, Notice,
    saved::{Opponent, PlayedGame},
};
use checkers_rules::{Captures, Position};

impl Play {
    /// Fills the draft with the choices last made.
    pub fn prepare_new_game(&mut self, cx: &mut Context) {
        self.draft = Some(NewGame::last(cx));
        self.ballot_query.clear();
    }

    pub fn start_new_game(&mut self, cx: &mut Context) {
        if let Some(draft) = self.draft {
            draft.remember(cx);
            self.begin(draft.game(Position::START, cx), cx);
        }
    }

    /// Plays again on the same terms. Friends swap colours and keep their score, and a ballot is played from the other side.
    pub fn rematch(&mut self, cx: &mut Context) {
        if cx.now < self.deaf_until {
            return;
        }
        let old = cx.current.saved.clone();
        let mut again = NewGame::like(&old);
        if again.against_friend || again.opening() != Opening::Free {
            again.near = !old.near;
        }
        let mut game = again.game(old.game().start(), cx);
        if again.against_friend && old.rival() == Opponent::Friend {
            (game.series, game.names) = (old.score(), old.names);
        }
        self.begin(game, cx);
    }

    /// Plays again, against the level above the one just beaten.
    pub fn try_next_level(&mut self, cx: &mut Context) {
        if let Some(level) = Play::next_level(cx).filter(|_| Play::is_over(cx)) {
            self.set_opponent(level, cx);
            self.rematch(cx);
        }
    }

    /// Starts a game from any position, with the person to move, on the clock and under the rule last chosen.
    pub(crate) fn begin_from(position: Position, opponent: Opponent, cx: &mut Context) {
        if !position.has_moves() {
            return cx.notify(Notice::GameOver);
        }
        let mut choices = NewGame::last(cx);
        choices.set_handicap(0);
        choices.set_opening(Opening::Free);
        choices.near = position.turn();
        if position.capture_rule() == Captures::Optional {
            choices.captures = Captures::Optional;
        }
        (choices.against_friend, choices.level) = (opponent == Opponent::Friend, opponent);
        replace_game(choices.game(position, cx), cx);
    }

    fn begin(&mut self, game: PlayedGame, cx: &mut Context) {
        self.forget_game(cx);
        replace_game(game, cx);
    }

    pub(crate) fn take_back_new_game(&mut self, cx: &mut Context) {
        cx.clear_notice();
        let Some(replaced) = cx.current.replaced().cloned() else { return };
        cx.current.saved.replaced = None;
        self.forget_game(cx);
        cx.resume_game(&replaced);
    }

    /// Drops all that was in progress around the game that is leaving the board.
    fn forget_game(&mut self, cx: &Context) {
        *self = Play { beaten: std::mem::take(&mut self.beaten), ..Play::default() };
        self.beaten.doubt(cx);
    }
}

/// Puts a new game on the play screen, in a way that can be taken back.
fn replace_game(game: PlayedGame, cx: &mut Context) {
    let old = &cx.current.saved;
    let interrupts = !old.is_blank() && old.ending().is_none();
    cx.begin_game(game);
    cx.clear_notice();
    if interrupts {
        cx.notify(Notice::GameReplaced);
    }
}
