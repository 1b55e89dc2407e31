//! Changing who has the far side in mid-game, taking that back, and naming two friends.

use super::Play;
use crate::{
    Context, Notice,
    saved::{Clock, Names, Opponent, Seat},
};
use checkers_rules::Side;
use std::collections::BTreeSet;

/// All that a change of opponent can alter before the person moves again.
pub(super) struct BeforeChange {
    opponent: Opponent,
    level: Opponent,
    faced: BTreeSet<Opponent>,
    near: Side,
    flipped: bool,
    helped: bool,
    ply: usize,
}

impl Play {
    /// Changes the mode or the level. The game goes on, and the person keeps the side at the bottom.
    pub fn set_opponent(&mut self, opponent: Opponent, cx: &mut Context) {
        let (bottom, saved, names) = (Play::bottom(cx), &cx.current.saved, cx.settings.names.clone());
        let old = saved.opponent;
        if opponent == old {
            return;
        }
        let is_under_way = saved.undo_target().is_some() && saved.ending().is_none();
        let before = BeforeChange {
            opponent: old,
            level: cx.settings.level,
            faced: saved.faced.clone(),
            near: saved.near,
            flipped: saved.flipped,
            helped: saved.helped,
            ply: saved.ply(),
        };
        if opponent != Opponent::Friend {
            cx.change_settings(move |settings| settings.level = opponent);
        }
        self.change(cx, |saved| {
            // A look at Friend and back, with no move between, changes nothing.
            let seats_are_open = saved.faced.is_empty() || saved.faced.contains(&Opponent::Friend);
            if old == Opponent::Friend && seats_are_open && saved.ending().is_none() {
                saved.helped |= saved.near != bottom && !saved.faced.is_empty();
                (saved.near, saved.flipped) = (bottom, false);
            }
            if opponent == Opponent::Friend && saved.names == Names::default() {
                saved.names = names;
            }
            saved.opponent = opponent;
        });
        if is_under_way {
            self.before_change = Some(before);
            cx.notify(Notice::OpponentChanged(opponent));
        }
    }

    /// Puts the last opponent back, and takes back any move that the new one has made.
    pub(crate) fn take_back_opponent(&mut self, cx: &mut Context) {
        let Some(before) = self.before_change.take() else { return };
        let level = before.level;
        cx.change_settings(move |settings| settings.level = level);
        self.change(cx, |saved| {
            if saved.ply() > before.ply {
                (before.ply..saved.ply()).for_each(|_| saved.tree.undo());
                saved.clock.iter_mut().for_each(Clock::restart_move);
            }
            (saved.opponent, saved.faced, saved.helped) = (before.opponent, before.faced, before.helped);
            (saved.near, saved.flipped) = (before.near, before.flipped);
        });
    }

    /// Names a friend for the games to come.
    pub fn name_for_next_game(seat: Seat, name: &str, cx: &mut Context) {
        let name = name.to_owned();
        cx.change_settings(move |settings| settings.names.set(seat, &name));
    }

    /// Names a friend in this game, and for those to come.
    pub fn rename(seat: Seat, name: &str, cx: &mut Context) {
        Play::name_for_next_game(seat, name, cx);
        cx.current.saved.names.set(seat, name);
        cx.save_current();
    }
}
