//! The play screen. The game itself is [`Context::current`]; this holds only what is in progress around it.

mod coaching;
mod computer;
mod games;
mod history;
mod results;
mod timing;

pub use coaching::ShownHint;

use crate::{
    Context, Page, Screen,
    board::Scene,
    saved::{Opponent, PlayedGame},
    settings::Seating,
    worker::Task,
};
use checkers_coach::{Hint, Note};
use checkers_engine::openings;
use checkers_rules::{Move, Side};
use computer::Reply;
use std::time::Duration;

/// What is going on besides a person thinking.
#[derive(Default)]
enum Activity {
    #[default]
    None,
    /// The computer is choosing a reply, which is shown no sooner than this.
    Replying(Task<Reply>, Duration),
    FindingHint(Task<Hint>),
    ShowingHint(ShownHint),
    /// The guard is looking at the person's last move.
    Guarding(Task<Option<Note>>),
    Warning(Note),
    /// The guard has no warning, or the person has chosen to play on, so the computer may reply.
    Cleared,
    /// The computer is weighing an offer of a draw.
    WeighingDraw(Task<bool>),
    /// This side has offered a friend a draw.
    DrawOffered(Side),
}

#[derive(Default)]
pub struct Play {
    activity: Activity,
    timing: timing::Timing,
    /// Resign and Rematch take the places of the answers to a draw offer, so a double tap must not reach them.
    deaf_until: Duration,
}

impl Play {
    /// The side at the bottom of the board.
    pub fn bottom(cx: &Context) -> Side {
        let saved = &cx.current.saved;
        let seat = match Play::seating(cx) {
            Some(Seating::Pass) if saved.ending().is_none() => saved.turn(),
            Some(Seating::FaceToFace) => return saved.near,
            _ => saved.near,
        };
        if saved.flipped { !seat } else { seat }
    }

    /// How the two people sit, or `None` against the computer.
    pub fn seating(cx: &Context) -> Option<Seating> {
        (cx.current.saved.opponent == Opponent::Friend).then_some(cx.settings.seating)
    }

    pub fn is_over(cx: &Context) -> bool {
        cx.current.saved.ending().is_some()
    }

    /// The opening's name, while the game is still in it.
    pub fn opening(cx: &Context) -> Option<&'static str> {
        let game = cx.current.saved.game();
        openings::name(game).filter(|_| game.moves().len() <= 16)
    }

    /// The moves that each side has made toward the 40-move draw, once they pass 20.
    pub fn draw_count(cx: &Context) -> Option<usize> {
        Some(cx.current.saved.game().quiet_plies() / 2).filter(|&moves| moves > 20)
    }

    pub fn is_persons_turn(cx: &Context) -> bool {
        let saved = &cx.current.saved;
        saved.ending().is_none() && !saved.is_computer(saved.turn())
    }

    pub fn flip(&mut self, cx: &mut Context) {
        cx.current.saved.flipped ^= true;
        cx.save_current();
    }

    /// Changes the mode or the level. The game goes on, and the person keeps the side at the bottom.
    pub fn set_opponent(&mut self, opponent: Opponent, cx: &mut Context) {
        let (bottom, old) = (Play::bottom(cx), cx.current.saved.opponent);
        if opponent == old {
            return;
        }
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
            saved.opponent = opponent;
        });
    }

    /// Changes the game, drops whatever was in progress for the game as it was, and saves.
    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut PlayedGame)) {
        let was_over = cx.current.saved.ending().is_some();
        self.activity = Activity::None;
        change(&mut cx.current.saved);
        if !was_over && cx.current.saved.ending().is_some() {
            results::conclude(cx);
        }
        cx.save_current();
    }

    fn make_move(&mut self, mv: Move, cx: &mut Context) {
        let date = cx.date();
        self.change(cx, |saved| {
            let (mover, timed_plies) = (saved.turn(), saved.timed_plies());
            if saved.tree.play(mv).is_err() {
                return;
            }
            saved.date = date;
            if let Some(clock) = &mut saved.clock {
                clock.punch(timed_plies);
            }
            if mover != saved.near {
                saved.faced.insert(saved.opponent);
            }
            if !saved.is_computer(mover) {
                saved.replaced = None;
            }
        });
    }
}

impl Screen for Play {
    fn page(&self) -> Page {
        Page::Play
    }

    fn update(&mut self, cx: &mut Context) {
        self.charge_clock(cx);
        self.hear_coach(cx);
        if let Activity::WeighingDraw(task) = &self.activity
            && let Some(accepted) = task.poll()
        {
            self.answer_draw(accepted, cx);
        }
        self.run_computer(cx);
        self.book_tick(cx);
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.activity = Activity::None;
        self.stop_clock(cx);
    }

    fn scene(&self, cx: &Context) -> Option<Scene> {
        let game = cx.current.saved.game();
        let playable = Play::is_persons_turn(cx).then_some(game.position());
        Some(self.coached(Scene { playable, ..Scene::of(game, Play::bottom(cx)) }))
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        if !cx.settings.welcomed {
            cx.change_settings(|settings| settings.welcomed = true);
        }
        self.make_move(mv, cx);
    }
}
