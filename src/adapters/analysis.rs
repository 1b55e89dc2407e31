//! The analysis board.

use super::{games, linked, moves, synced};
use crate::app::Link;
use checkers_engine::{Report, tables::Verdict};
use checkers_model::{Context, Model, analysis::Analysis, saved::Opponent};
use checkers_rules::{Move, Side};
use checkers_ui::{AnalysisAction, AnalysisState, AppWindow, EngineLine, Proof, Tone, Worth};
use slint::{ComponentHandle, ToSharedString};

pub fn connect(ui: &AppWindow, link: &Link) {
    let state = ui.global::<AnalysisState>();
    state.on_go_to(linked!(link, |ply| link.on(|analysis: &mut Analysis, _| analysis.go_to(ply as usize))));
    state.on_follow_branch(
        linked!(link, |index| link.on(|analysis: &mut Analysis, _| analysis.follow_branch(index as usize)))
    );
    state.on_act(linked!(link, |action| match action {
        AnalysisAction::Paste => link.act(games::paste),
        _ => link.on(|analysis, cx| act(analysis, action, cx)),
    }));
}

fn act(analysis: &mut Analysis, action: AnalysisAction, cx: &mut Context) {
    match action {
        AnalysisAction::First => analysis.go_to(0),
        AnalysisAction::Previous => analysis.go_to(analysis.ply().saturating_sub(1)),
        AnalysisAction::Next => analysis.go_to(analysis.ply() + 1),
        AnalysisAction::Last => analysis.go_to(usize::MAX),
        AnalysisAction::Flip => analysis.flip(),
        AnalysisAction::ReturnToGame => analysis.return_to_game(),
        AnalysisAction::CopyFen => analysis.copy_fen(cx),
        AnalysisAction::Share => analysis.share(cx),
        AnalysisAction::Edit => analysis.edit(cx),
        AnalysisAction::Review => analysis.review(cx),
        AnalysisAction::PlayComputer => analysis.play_from_here(cx.settings.level, cx),
        AnalysisAction::PlayFriend => analysis.play_from_here(Opponent::Friend, cx),
        AnalysisAction::Paste => {}
    }
}

pub fn render(ui: &AppWindow, model: &Model) {
    let Some(analysis) = model.screen::<Analysis>() else { return };
    let (state, turn, tree) = (ui.global::<AnalysisState>(), analysis.position().turn(), &analysis.record().tree);
    state.set_red_player(analysis.player(Side::Red).into());
    state.set_black_player(analysis.player(Side::Black).into());
    state.set_opening(analysis.opening().unwrap_or_default().into());
    state.set_red_to_move(turn == Side::Red);
    state.set_verdict(match analysis.verdict() {
        Some(Verdict::Win(plies)) => won(turn, plies),
        Some(Verdict::Loss(plies)) => won(!turn, plies),
        Some(Verdict::Draw) => Worth { proof: Proof::Draw, ..Worth::default() },
        None => Worth::default(),
    });
    let exact = analysis.verdict().map(|verdict| (verdict.sign() + 1) as f32 / 2.0);
    // Until the first line arrives the bar keeps its place, so that it does not flicker at each step.
    if let Some(chance) = exact.or(analysis.lines().first().map(|line| line.score.win_chance())) {
        state.set_red_chance(if turn == Side::Red { chance } else { 1.0 - chance });
    }
    state.set_lines(synced(state.get_lines(), analysis.lines().iter().map(|report| line(report, turn))));
    state.set_depth(analysis.lines().first().map_or(0, |line| line.depth as i32));
    state.set_searching(analysis.is_searching());
    state.set_comment([tree.intro(analysis.node()), tree.comment(analysis.node())].join(" ").trim().into());
    state.set_branches(synced(state.get_branches(), analysis.branches().iter().map(Move::to_shared_string)));
    let (nodes, shared) = (analysis.nodes(), analysis.shared_plies());
    state.set_moves(moves::list(state.get_moves(), &analysis.line(), analysis.ply(), |ply| {
        let forks = tree.children(nodes[ply]).nth(1).is_some();
        let mark = Some(tree.strength(nodes[ply + 1])).filter(|mark| !mark.is_empty());
        (mark.unwrap_or(if forks { "…" } else { "" }), if ply < shared { Tone::Muted } else { Tone::Accent })
    }));
    state.set_in_variation(analysis.ply() > shared);
    state.set_can_review(analysis.can_review());
}

fn won(winner: Side, plies: Option<u32>) -> Worth {
    let proof = if winner == Side::Red { Proof::RedWins } else { Proof::BlackWins };
    Worth { proof, moves: plies.map_or(-1, |plies| plies.div_ceil(2) as i32), ..Worth::default() }
}

fn line(report: &Report, turn: Side) -> EngineLine {
    let red = if turn == Side::Red { report.score } else { -report.score };
    let worth = match red {
        _ if red.is_win() => won(Side::Red, red.plies_to_end()),
        _ if red.is_loss() => won(Side::Black, red.plies_to_end()),
        _ => Worth { estimate: slint::format!("{:+.2}", red.value() as f32 / 100.0), ..Worth::default() },
    };
    EngineLine { worth, moves: report.pv.iter().take(12).map(Move::to_string).collect::<Vec<_>>().join(" ").into() }
}
