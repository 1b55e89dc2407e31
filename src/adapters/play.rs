//! The play screen.

use super::{coach, index_of, linked, moves, pick, side, synced};
use crate::app::Link;
use crate::ui::{self as ui, AppWindow, EndingKind, LastMove, PlayAction, PlayCard, PlayState, Seat, SeatStatus, Tone};
use checkers_model::{
    Context, Learner, Model,
    analysis::Analysis,
    play::Play,
    review::Review,
    saved::{Ending, Opponent},
    settings::Seating,
};
use checkers_rules::{Captures, Game, Side};
use slint::{ComponentHandle, SharedString, ToSharedString};
use std::time::Duration;

pub fn connect(ui: &AppWindow, link: &Link) {
    let state = ui.global::<PlayState>();
    state.on_act(linked!(link, |action| link.act(|model, _| {
        // Undo first abandons a jump that is half entered.
        if !(model.board.cancel() && action == PlayAction::Undo) {
            model.with(|play, cx| act(play, action, cx));
        }
    })));
    state.on_set_friend(linked!(link, |friend| link.on(|play: &mut Play, cx| {
        play.set_opponent(if friend { Opponent::Friend } else { cx.settings.level }, cx);
    })));
    state.on_set_level(linked!(link, |index| link.on(|play: &mut Play, cx| {
        play.set_opponent(pick(&Opponent::COMPUTERS, index).unwrap_or_default(), cx);
    })));
    state.on_analyse_move(linked!(link, |index| link.act(|model, _| {
        Analysis::open(&model.cx.current.handle.clone(), index as usize + 1, &mut model.cx);
    })));
    state.on_resign(linked!(link, |red| link.on(|play: &mut Play, cx| play.resign(side(red), cx))));
    state.on_offer_draw(linked!(link, |red| link.on(|play: &mut Play, cx| play.offer_draw(side(red), cx))));
}

fn act(play: &mut Play, action: PlayAction, cx: &mut Context) {
    match action {
        PlayAction::Undo => play.undo(cx),
        PlayAction::Redo => play.redo(cx),
        PlayAction::Hint => play.advance_hint(cx),
        PlayAction::Flip => play.flip(cx),
        PlayAction::Pause => play.set_paused(true, cx),
        PlayAction::Resume => play.set_paused(false, cx),
        PlayAction::TryNextLevel => play.try_next_level(cx),
        PlayAction::ClaimDraw => play.offer_draw(cx.current.saved.turn(), cx),
        PlayAction::AllowSteps => play.answer_house_rule(true, cx),
        PlayAction::KeepJumps => play.answer_house_rule(false, cx),
        // A player's own menu is a sheet, which the markup opens by itself.
        PlayAction::Menu => {}
        PlayAction::Rematch => play.rematch(cx),
        PlayAction::AcceptDraw => play.answer_draw(true, cx),
        PlayAction::DeclineDraw => play.answer_draw(false, cx),
        PlayAction::PlayOn => play.play_on(),
        PlayAction::Review => Review::open(&cx.current.handle.clone(), cx),
        PlayAction::Analyse => Analysis::open(&cx.current.handle.clone(), cx.current.saved.ply(), cx),
    }
}

pub fn render(ui: &AppWindow, model: &Model) {
    let Some(play) = model.screen::<Play>() else { return };
    let (state, cx) = (ui.global::<PlayState>(), &model.cx);
    let (saved, bottom) = (&cx.current.saved, side(!model.board.is_flipped()));
    let game = saved.game();
    state.set_opponent(opponent(saved.opponent));
    state.set_rival(opponent(saved.rival()));
    state.set_level_index(index_of(&Opponent::COMPUTERS, saved.opponent));
    state.set_face_to_face(Play::seating(cx) == Some(Seating::FaceToFace));
    state.set_top(seat(model, !bottom));
    state.set_bottom(seat(model, bottom));
    state.set_actor_red(Play::actor(cx) == Side::Red);
    state.set_red_to_move(saved.turn() == Side::Red);
    state.set_in_series(saved.rival() == Opponent::Friend && saved.score() != Default::default());
    state.set_draws(saved.score().draws.into());
    state.set_beaten(synced(state.get_beaten(), Opponent::COMPUTERS.map(|level| play.has_beaten(level, cx))));
    state.set_match_step(cx.learner.match_step() as i32);
    state.set_match_steps(Learner::MATCH_STEPS as i32);
    state.set_last_move(last_move(game).unwrap_or_default());
    state.set_ballot(saved.ballot().map_or(0, |ballot| ballot.number as i32));
    state.set_jumps_optional(game.start().capture_rule() == Captures::Optional);
    state.set_occasion(occasion(play, cx).unwrap_or_default());
    state.set_opening(Play::opening(cx).unwrap_or_default().into());
    state.set_moves_to_draw(Play::moves_to_draw(cx).unwrap_or(0) as i32);
    state.set_moves(moves::list(state.get_moves(), game, saved.ply(), |_| ("", Tone::Muted)));
    state.set_card(match saved.ending() {
        Some(_) => PlayCard::Over,
        None if Play::is_paused(cx) => PlayCard::Paused,
        None if play.is_offering_house_rule() => PlayCard::HouseRule,
        None if play.hint().is_some() => PlayCard::Hint,
        None if play.warning().is_some() => PlayCard::Warning,
        None if play.draw_offer().is_some() => PlayCard::DrawOffer,
        None if Play::can_claim_draw(cx) && Play::is_persons_turn(cx) => PlayCard::DrawClaim,
        None if !cx.settings.welcomed && saved.ply() == 0 => PlayCard::Welcome,
        None => PlayCard::None,
    });
    let warning = play.warning().map(coach::why);
    state.set_why(play.hint().map(coach::hint).or(warning).unwrap_or_default());
    state.set_offerer_red(play.draw_offer() == Some(Side::Red));
    state.set_ending(saved.ending().map_or(EndingKind::None, ending));
    state.set_unsaved(cx.is_unsaved());
    state.set_mid_jump(model.board.is_mid_jump());
    state.set_can_undo(Play::can_undo(cx) || model.board.is_mid_jump());
    state.set_can_redo(Play::can_redo(cx));
    state.set_can_hint(Play::is_persons_turn(cx) && !Play::is_paused(cx) && !play.is_finding_hint());
    state.set_can_pause(Play::can_pause(cx));
    state.set_can_claim(Play::can_claim_draw(cx));
}

fn last_move(game: &Game) -> Option<LastMove> {
    let (before, &mv) = game.positions().iter().zip(game.moves()).next_back()?;
    Some(LastMove {
        notation: mv.to_shared_string(),
        red: before.turn() == Side::Red,
        from: mv.from().number().into(),
        to: mv.to().number().into(),
        captured: mv.captured().len() as i32,
        crowned: before.crowns(mv),
    })
}

fn occasion(play: &Play, cx: &Context) -> Option<ui::Occasion> {
    let (occasion, saved) = (play.occasion()?, &cx.current.saved);
    let (game, performance) = (saved.game(), occasion.performance.as_ref());
    let own_moves = || game.positions().iter().zip(game.moves()).filter(|(before, _)| before.turn() == saved.near);
    Some(ui::Occasion {
        awaited: !occasion.is_announced(),
        announced: occasion.is_announced(),
        celebrating: occasion.is_celebrating(),
        first_win: play.is_first_win(cx),
        unaided: !saved.helped,
        moves: own_moves().count() as i32,
        kings: own_moves().filter(|(before, mv)| before.crowns(**mv)).count() as i32,
        accuracy: performance.and_then(|played| played.accuracy).map_or(-1, i32::from),
        shots: performance.map_or(0, |played| played.shots_found as i32),
        next: opponent(Play::next_level(cx).unwrap_or(saved.rival())),
        steps_moved: occasion.steps_moved,
        offers_guard: occasion.offers_guard,
    })
}

fn seat(model: &Model, side: Side) -> Seat {
    let saved = &model.cx.current.saved;
    let (position, score) = (saved.game().position(), saved.score());
    let status = match saved.ending().map(Ending::winner) {
        Some(None) => SeatStatus::Drew,
        Some(Some(winner)) if winner == side => SeatStatus::Won,
        Some(Some(_)) => SeatStatus::Lost,
        None if position.turn() != side && saved.ply() == 0 => SeatStatus::Waiting,
        None if position.turn() != side => SeatStatus::Played,
        None if model.screen().and_then(Play::warning).is_some() => SeatStatus::Waiting,
        None if saved.is_computer(side) && model.cx.troubles.has_failed_job() => SeatStatus::Waiting,
        None if saved.is_computer(side) => SeatStatus::Thinking,
        None if model.board.is_mid_jump() => SeatStatus::Jumping,
        None if position.must_capture() => SeatStatus::MustJump,
        None => SeatStatus::ToMove,
    };
    Seat {
        red: side == Side::Red,
        computer: saved.rival() != Opponent::Friend && side != saved.near,
        near: side == saved.near,
        name: saved.names.of(saved.seat(side)).into(),
        status,
        captured: (saved.game().start().pieces(!side).len() - position.pieces(!side).len()) as i32,
        pieces: position.pieces(side).len() as i32,
        clock: saved.time_left(side).map(clock).unwrap_or_default(),
        wins: if side == saved.near { score.near } else { score.far }.into(),
    }
}

/// Rounded up, so that 0:00 means that the flag has fallen.
fn clock(left: Duration) -> SharedString {
    let seconds = left.as_millis().div_ceil(1000);
    slint::format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn opponent(opponent: Opponent) -> ui::Opponent {
    match opponent {
        Opponent::Friend => ui::Opponent::Friend,
        Opponent::MatchMe => ui::Opponent::MatchMe,
        Opponent::Easy => ui::Opponent::Easy,
        Opponent::Medium => ui::Opponent::Medium,
        Opponent::Hard => ui::Opponent::Hard,
        Opponent::Expert => ui::Opponent::Expert,
        Opponent::Master => ui::Opponent::Master,
    }
}

fn ending(ending: Ending) -> EndingKind {
    match ending {
        Ending::NoPieces(_) => EndingKind::NoPieces,
        Ending::Blocked(_) => EndingKind::Blocked,
        Ending::Resigned(_) => EndingKind::Resigned,
        Ending::OutOfTime(_) => EndingKind::OutOfTime,
        Ending::FortyMoves => EndingKind::FortyMoves,
        Ending::Repetition => EndingKind::Repetition,
        Ending::Agreed => EndingKind::Agreed,
        Ending::Lost(_) | Ending::Drawn => EndingKind::Recorded,
    }
}
