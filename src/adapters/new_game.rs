//! The New game sheet.

use super::{index_of, linked, pick, side, synced};
use crate::app::Link;
use crate::ui::{AppWindow, BallotRow, NewGameState, Term};
use checkers_engine::openings::Ballot;
use checkers_model::{
    Model,
    play::{self, NewGame, Opening, Play},
    saved::{Opponent, Seat, TimeControl},
};
use checkers_rules::{Captures, Side};
use slint::{ComponentHandle, Model as _};

pub fn connect(ui: &AppWindow, link: &Link) {
    let state = ui.global::<NewGameState>();
    state.on_prepare(linked!(link, || link.on(Play::prepare_new_game)));
    state.on_start(linked!(link, || link.on(Play::start_new_game)));
    state.on_choose(linked!(link, |term, number| link.on(|play: &mut Play, _| {
        if let Some(draft) = &mut play.draft {
            choose(draft, term, number);
        }
    })));
}

fn choose(draft: &mut NewGame, term: Term, number: i32) {
    match (term, &mut draft.time_control) {
        (Term::Mode, _) => draft.against_friend = number == 1,
        (Term::Level, _) => draft.level = pick(&Opponent::COMPUTERS, number).unwrap_or_default(),
        (Term::Side, _) => draft.near = side(number == 0),
        (Term::Jumps, _) if draft.captures == Captures::Optional => draft.captures = Captures::Compulsory,
        (Term::Jumps, _) => draft.captures = Captures::Optional,
        (Term::Handicap, _) => draft.set_handicap(number as u8),
        (Term::Giver, _) => draft.set_giver(if number == 0 { Seat::Near } else { Seat::Far }),
        (Term::Opening, _) => draft.set_opening(if number == 0 { Opening::Free } else { Opening::DrawnBallot }),
        (Term::Ballot, _) => draft.set_opening(Opening::Ballot(number as u32)),
        (Term::Clock, None) => draft.time_control = Some(TimeControl::USUAL),
        (Term::Clock, Some(_)) => draft.time_control = None,
        (Term::OwnTimes, Some(control)) => control.toggle_own_times(),
        (Term::NearMinutes, Some(control)) => control.step_minutes(Seat::Near, number > 0),
        (Term::FarMinutes, Some(control)) => control.step_minutes(Seat::Far, number > 0),
        (Term::Increment, Some(control)) => control.step_increment(number > 0),
        (Term::OwnTimes | Term::NearMinutes | Term::FarMinutes | Term::Increment, None) => {}
    }
}

pub fn render(ui: &AppWindow, model: &Model) {
    let Some((play, draft)) = model.screen::<Play>().and_then(|play| Some((play, play.draft?))) else { return };
    let (state, names) = (ui.global::<NewGameState>(), &model.cx.settings.names);
    state.set_friend(draft.against_friend);
    state.set_level_index(index_of(&Opponent::COMPUTERS, draft.level));
    state.set_near_red(draft.near == Side::Red);
    state.set_near_name(names.of(Seat::Near).into());
    state.set_far_name(names.of(Seat::Far).into());
    state.set_jumps_optional(draft.captures == Captures::Optional);
    state.set_handicap(draft.handicap().map_or(0, |handicap| handicap.pieces.into()));
    state.set_near_gives(draft.handicap().is_some_and(|handicap| handicap.giver == Seat::Near));
    state.set_timed(draft.time_control.is_some());
    if let Some(control) = draft.time_control {
        state.set_own_times(control.far_minutes.is_some());
        state.set_near_minutes(control.minutes_of(Seat::Near).into());
        state.set_far_minutes(control.minutes_of(Seat::Far).into());
        state.set_increment(control.increment_seconds.into());
    }
    match draft.opening() {
        Opening::Free => state.set_opening(0),
        Opening::DrawnBallot => state.set_opening(1),
        Opening::Ballot(number) => {
            state.set_opening(2);
            state.set_ballot(play::ballot(number).map(row).unwrap_or_default());
        }
    }
    if state.get_ballots().row_count() == 0 || state.get_query() != play.ballot_query {
        state.set_query(play.ballot_query.as_str().into());
        state.set_ballots(synced(state.get_ballots(), play::find_ballots(&play.ballot_query).into_iter().map(row)));
    }
}

fn row(ballot: &Ballot) -> BallotRow {
    let moves: Vec<String> = ballot.game.moves().iter().map(ToString::to_string).collect();
    BallotRow { number: ballot.number as i32, name: play::ballot_name(ballot).into(), moves: moves.join(" ").into() }
}
