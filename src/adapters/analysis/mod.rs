//! The analysis board.

mod panes;
mod tree;

use super::{games, index_of, linked, pick};
use crate::app::Link;
use crate::ui::{AnalysisAction, AnalysisState, AppWindow};
use checkers_model::{
    Context, Model,
    analysis::Analysis,
    saved::{Opponent, Standing},
};
use checkers_rules::Side;
use slint::{ComponentHandle, SharedString};

const RESULTS: [Standing; 4] = [Standing::Unfinished, Standing::RedWon, Standing::Drawn, Standing::BlackWon];

pub fn connect(ui: &AppWindow, link: &Link) {
    let state = ui.global::<AnalysisState>();
    state.set_marks(Analysis::MARKS.map(|mark| SharedString::from(if mark.is_empty() { "–" } else { mark })).into());
    state.on_go_to(linked!(link, |place| link.on(|analysis: &mut Analysis, _| {
        if let Some(node) = tree::node_at(analysis, place) {
            analysis.go_to(node);
        }
    })));
    state.on_play_line(linked!(link, |index| link.on(|analysis: &mut Analysis, cx| {
        analysis.play_into_line(index as usize, cx);
    })));
    state.on_play_explored(linked!(link, |index| link.on(|analysis: &mut Analysis, cx| {
        analysis.play_explored(index as usize, cx);
    })));
    state.on_list_games_after(linked!(link, |index| link.on(|analysis: &mut Analysis, cx| {
        analysis.list_games(Some(index as usize), cx);
    })));
    state.on_set_mark(linked!(link, |index| link.on(|analysis: &mut Analysis, cx| {
        analysis.set_mark(pick(&Analysis::MARKS, index).unwrap_or_default(), cx);
    })));
    state.on_set_result(linked!(link, |index| link.on(|analysis: &mut Analysis, cx| {
        analysis.set_result(pick(&RESULTS, index).unwrap_or_default(), cx);
    })));
    state.on_act(linked!(link, |action| match action {
        AnalysisAction::Paste => link.act(games::paste),
        _ => link.on(|analysis, cx| act(analysis, action, cx)),
    }));
}

fn act(analysis: &mut Analysis, action: AnalysisAction, cx: &mut Context) {
    match action {
        AnalysisAction::First => analysis.go_to_ply(0),
        AnalysisAction::Previous => analysis.previous(),
        AnalysisAction::Next => analysis.next(cx),
        AnalysisAction::Last => analysis.last(),
        AnalysisAction::Undo => analysis.undo(cx),
        AnalysisAction::Flip => analysis.flip(),
        AnalysisAction::ToggleEngine => {
            let on = !cx.settings.engine;
            cx.change_settings(move |settings| settings.engine = on);
        }
        AnalysisAction::GoDeeper => analysis.go_deeper(),
        AnalysisAction::ListGames => analysis.list_games(None, cx),
        AnalysisAction::Promote => analysis.promote(cx),
        AnalysisAction::DeleteVariation => analysis.delete_variation(cx),
        AnalysisAction::Cut => analysis.cut(cx),
        AnalysisAction::DrillRed => analysis.practise(Side::Red, cx),
        AnalysisAction::DrillBlack => analysis.practise(Side::Black, cx),
        AnalysisAction::CopyFen => analysis.copy_fen(cx),
        AnalysisAction::Share => analysis.share(cx),
        AnalysisAction::Edit => analysis.edit_position(cx),
        AnalysisAction::Review => analysis.review(cx),
        AnalysisAction::PlayComputer => analysis.play_from_here(cx.settings.level, cx),
        AnalysisAction::PlayFriend => analysis.play_from_here(Opponent::Friend, cx),
        AnalysisAction::Paste => {}
    }
}

pub fn render(ui: &AppWindow, model: &Model) {
    let Some(analysis) = model.screen::<Analysis>() else { return };
    let (state, record) = (ui.global::<AnalysisState>(), analysis.record());
    state.set_red_player(analysis.player(Side::Red).into());
    state.set_black_player(analysis.player(Side::Black).into());
    state.set_event(analysis.tag("Event").into());
    state.set_date(analysis.tag("Date").into());
    state.set_result(if analysis.can_set_result() { index_of(&RESULTS, record.result.into()) } else { -1 });
    state.set_opening(analysis.opening().unwrap_or_default().into());
    state.set_red_to_move(analysis.position().turn() == Side::Red);
    state.set_comment(record.tree.comment(analysis.node()).into());
    state.set_mark(index_of(&Analysis::MARKS, record.tree.strength(analysis.node())));
    state.set_has_next(analysis.has_next());
    state.set_in_variation(analysis.is_in_variation());
    state.set_can_undo(analysis.can_undo());
    state.set_can_promote(analysis.can_promote());
    state.set_can_cut(analysis.can_cut());
    state.set_can_review(analysis.can_review());
    state.set_engine_on(model.cx.settings.engine);
    tree::render(&state, analysis);
    panes::render_engine(&state, analysis);
    panes::render_explorer(&state, analysis);
}
