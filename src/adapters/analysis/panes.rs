//! The engine's lines and the explorer.

use crate::adapters::synced;
use crate::ui::{AnalysisState, Continuation, EngineLine, Proof, Worth};
use checkers_engine::{Report, tables::Verdict};
use checkers_model::analysis::{Analysis, Effort};
use checkers_rules::{Move, Side};
use slint::ToSharedString;

/// As many as fill two lines on a phone.
const PLIES_SHOWN: usize = 12;

pub fn render_engine(state: &AnalysisState, analysis: &Analysis) {
    let (search, turn) = (analysis.search(), analysis.position().turn());
    state.set_verdict(match search.verdict() {
        Some(Verdict::Win(plies)) => won(turn, plies),
        Some(Verdict::Loss(plies)) => won(!turn, plies),
        Some(Verdict::Draw) => drawn(),
        None => Worth::default(),
    });
    let exact = search.verdict().map(|verdict| (verdict.sign() + 1) as f32 / 2.0);
    // Until the first line arrives the bar keeps its place, so that it does not flicker at each step.
    if let Some(chance) = exact.or(search.lines().first().map(|line| line.score.win_chance())) {
        state.set_red_chance(if turn == Side::Red { chance } else { 1.0 - chance });
    }
    state.set_lines(synced(state.get_lines(), search.lines().iter().map(|report| line(report, turn))));
    state.set_depth(search.lines().first().map_or(0, |line| line.depth as i32));
    state.set_searching(search.is_running());
    state.set_can_go_deeper(search.effort() == Effort::Usual && search.verdict().is_none());
}

fn won(winner: Side, plies: Option<u32>) -> Worth {
    let proof = if winner == Side::Red { Proof::RedWins } else { Proof::BlackWins };
    Worth { proof, moves: plies.map_or(-1, |plies| plies.div_ceil(2) as i32), ..Worth::default() }
}

fn drawn() -> Worth {
    Worth { proof: Proof::Draw, ..Worth::default() }
}

fn line(report: &Report, turn: Side) -> EngineLine {
    let red = if turn == Side::Red { report.score } else { -report.score };
    let worth = match red {
        _ if report.proved_draw => drawn(),
        _ if red.is_win() => won(Side::Red, red.plies_to_end()),
        _ if red.is_loss() => won(Side::Black, red.plies_to_end()),
        _ => Worth { estimate: slint::format!("{:+.2}", red.value() as f32 / 100.0), ..Worth::default() },
    };
    let moves: Vec<String> = report.pv.iter().take(PLIES_SHOWN).map(Move::to_string).collect();
    // A line must not break inside a move, and this joiner is as narrow as nothing.
    EngineLine { worth, moves: moves.join(" ").replace('-', "-\u{2060}").into() }
}

pub fn render_explorer(state: &AnalysisState, analysis: &Analysis) {
    let found = analysis.exploration();
    let rows = found.iter().flat_map(|found| &found.moves).map(|next| Continuation {
        text: next.mv.to_shared_string(),
        in_book: next.in_book,
        games: next.games as i32,
        red_won: next.red_won as i32,
        drawn: next.drawn as i32,
        black_won: next.black_won as i32,
    });
    state.set_games(found.map_or(-1, |found| found.games as i32));
    state.set_continuations(synced(state.get_continuations(), rows));
}
