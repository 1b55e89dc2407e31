//! The play screen. The game itself is [`Context::current`]; this holds only what is in progress around it.

mod beaten;
mod coaching;
mod computer;
mod games;
mod history;
mod house_rule;
mod new_game;
mod occasion;
mod opponent;
mod results;
mod timing;

pub use coaching::ShownHint;
pub use new_game::{NewGame, Opening, ballot, ballot_name, find_ballots};
pub use occasion::Occasion;

use crate::{
    Context, Notice, Page, Screen,
    board::{Refusal, Scene},
    catalogue::Summary,
    saved::{Opponent, PlayedGame},
    settings::Seating,
    worker::Task,
};
use checkers_coach::{Hint, Note};
use checkers_engine::openings;
use checkers_rules::{Game, Move, Side, Square};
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
    OfferingHouseRule,
}

#[derive(Default)]
pub struct Play {
    /// The choices in the New game sheet, and what was typed to find a ballot.
    pub draft: Option<NewGame>,
    pub ballot_query: String,
    occasion: Option<Occasion>,
    beaten: beaten::Beaten,
    before_change: Option<opponent::BeforeChange>,
    activity: Activity,
    timing: timing::Timing,
    /// Rematch takes the place of an answer to a draw offer, so a double tap must not reach it.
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
        openings::name(game).filter(|_| game.moves().len() <= Summary::OPENING_PLIES)
    }

    /// The moves that each side has left before the 40-move draw, once they are under 20.
    pub fn moves_to_draw(cx: &Context) -> Option<usize> {
        let plies_left = Game::DRAW_PLIES.saturating_sub(cx.current.saved.game().quiet_plies());
        Some(plies_left.div_ceil(2)).filter(|&moves| moves < 20)
    }

    pub fn is_persons_turn(cx: &Context) -> bool {
        let saved = &cx.current.saved;
        saved.ending().is_none() && !saved.is_computer(saved.turn())
    }

    pub fn flip(&mut self, cx: &mut Context) {
        cx.current.saved.flipped ^= true;
        cx.save_current();
    }

    /// Whether the notice in view is for the far one of two people face to face.
    pub fn notice_faces_away(cx: &Context) -> bool {
        let saved = &cx.current.saved;
        let addressee = match cx.notice() {
            Some(Notice::Refused(_)) => saved.turn(),
            Some(Notice::DrawDeclined(offerer)) => *offerer,
            _ => saved.near,
        };
        addressee != saved.near && Play::seating(cx) == Some(Seating::FaceToFace)
    }

    /// Changes the game, drops whatever was in progress for the game as it was, and saves.
    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut PlayedGame)) {
        let was_over = cx.current.saved.ending().is_some();
        self.activity = Activity::None;
        change(&mut cx.current.saved);
        if !was_over && cx.current.saved.ending().is_some() {
            self.occasion = Some(Occasion::begin(cx));
        }
        cx.save_current();
    }

    fn make_move(&mut self, mv: Move, cx: &mut Context) {
        if cx.notice() == Some(&Refusal::NotYourTurn.into()) {
            cx.clear_notice();
        }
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
        if !Play::is_paused(cx) {
            self.run_computer(cx);
        }
        self.book_tick(cx);
        self.beaten.update(cx);
        match &mut self.occasion {
            Some(occasion) if Play::is_over(cx) => occasion.update(cx),
            _ => self.occasion = None,
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.activity = Activity::None;
        self.stop_clock(cx);
        self.beaten.doubt(cx);
        if let Some(occasion) = &mut self.occasion {
            occasion.suspend();
        }
    }

    fn scene(&self, cx: &Context) -> Option<Scene> {
        let game = cx.current.saved.game();
        let playable = (Play::is_persons_turn(cx) && !Play::is_paused(cx)).then_some(game.position());
        Some(self.coached(Scene { playable, ..Scene::of(game, Play::bottom(cx)) }))
    }

    fn refuse(&mut self, refusal: Refusal, cx: &mut Context) {
        self.explain_refusal(refusal, cx);
    }

    fn tap(&mut self, square: Square, cx: &mut Context) {
        let saved = &cx.current.saved;
        // A reply that is only a moment away needs no remark.
        let is_own = saved.game().position().pieces(saved.near).contains(square);
        if is_own && matches!(self.activity, Activity::Replying(_, due) if cx.now > due) && cx.notice().is_none() {
            cx.notify(Refusal::NotYourTurn.into());
        }
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        if !cx.settings.welcomed {
            cx.change_settings(|settings| settings.welcomed = true);
        }
        self.make_move(mv, cx);
    }
}
