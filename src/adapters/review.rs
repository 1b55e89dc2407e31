//! The review screen.

use super::{coach, linked, moves, synced};
use crate::app::Link;
use checkers_coach::Verdict;
use checkers_model::{
    Model,
    review::{Review, View},
};
use checkers_rules::Side;
use checkers_ui::{AppWindow, ReviewAction, ReviewState, ReviewView, Spot, Tone};
use slint::{ComponentHandle, Model as _, ModelRc, SharedString, ToSharedString};

pub fn connect(ui: &AppWindow, link: &Link) {
    let state = ui.global::<ReviewState>();
    state.on_trace(trace);
    state.on_go_to(linked!(link, |ply| link.on(|review: &mut Review, _| review.go_to(ply as usize))));
    state.on_act(linked!(link, |action| link.on(|review: &mut Review, cx| match action {
        ReviewAction::Previous => review.go_to(review.ply().saturating_sub(1)),
        ReviewAction::Next => review.go_to(review.ply() + 1),
        ReviewAction::Best => review.toggle_best(),
        ReviewAction::TurningPoint => review.next_turning_point(),
        ReviewAction::Show => review.show_line(cx),
        ReviewAction::Retry => review.retry(),
    })));
}

pub fn render(ui: &AppWindow, model: &Model) {
    let Some(review) = model.screen::<Review>() else { return };
    let (state, game, ply) = (ui.global::<ReviewState>(), review.game(), review.ply());
    let count = |verdict: Verdict| review.own_notes().filter(|(_, note)| note.verdict == verdict).count() as i32;
    state.set_percent_done((100 * review.notes().len() / game.moves().len()) as i32);
    state.set_blunders(count(Verdict::Blunder));
    state.set_mistakes(count(Verdict::Mistake));
    state.set_moves(moves::list(state.get_moves(), game, ply + 1, |ply| {
        match review.notes().get(ply).map(|note| note.verdict) {
            Some(Verdict::Blunder) => ("??", Tone::Bad),
            Some(Verdict::Mistake) => ("?", Tone::Bad),
            Some(Verdict::Inaccuracy) => ("?!", Tone::Accent),
            _ => ("", Tone::Muted),
        }
    }));
    let dots = if review.mover(ply) == Side::Red { "." } else { "…" };
    let played = slint::format!("{}{dots} {}", moves::number(game, ply), game.moves()[ply]);
    let (view, note, name) = match review.view() {
        View::Played => (ReviewView::Played, review.note(), played),
        View::Best => (ReviewView::Best, review.note(), played),
        View::Line(_) => (ReviewView::Line, review.note(), played),
        View::Retry => (ReviewView::Retry, None, played),
        View::Tried(mv) => (ReviewView::Judging, None, mv.to_shared_string()),
        View::Judged(note) => (ReviewView::Judged, Some(&**note), note.played.to_shared_string()),
    };
    state.set_view(view);
    state.set_move(name);
    state.set_red_moved(review.mover(ply) == Side::Red);
    state.set_was_best(note.is_some_and(|note| note.best() == note.played));
    state.set_verdict(note.map(|note| coach::verdict(note, review.mover(ply))).unwrap_or_default());
    state.set_best(note.map(|note| note.best().to_shared_string()).unwrap_or_default());
    state.set_why(note.map(|note| coach::mistake(note, review.mover(ply))).unwrap_or_default());
    render_graph(&state, review);
}

fn render_graph(state: &ReviewState, review: &Review) {
    let across = |ply: usize| (ply + 1) as f32 / review.game().moves().len() as f32;
    let spot = |ply: usize| {
        let red = f32::from(review.notes()[ply].red_chance) / 100.0;
        Spot { x: across(ply), y: if review.bottom() == Side::Red { 1.0 - red } else { red } }
    };
    let spots: Vec<Spot> = (0..review.notes().len()).map(spot).collect();
    // A new list, and not a changed one, is what makes the markup trace it again.
    if !state.get_chances().iter().eq(spots.iter().cloned()) {
        state.set_chances(spots.as_slice().into());
    }
    state.set_cursor(across(review.ply()));
    state.set_turning_points(synced(state.get_turning_points(), review.turning_points().into_iter().map(spot)));
}

fn trace(spots: ModelRc<Spot>, top: f32, bottom: f32, closed: bool, width: f32, height: f32) -> SharedString {
    let level = |y: f32| y.clamp(top, bottom) * height;
    let start = level(spots.row_data(0).map_or(0.5, |first| first.y));
    let line: String = spots.iter().map(|spot| format!("L{} {}", spot.x * width, level(spot.y))).collect();
    let close = if closed { format!("V{}H0Z", height / 2.0) } else { String::new() };
    slint::format!("M0 {start}{line}{close}")
}
