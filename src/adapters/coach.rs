//! The coach's typed reasons, as the markup's.

use checkers_coach::{Grade, Hint, Motif, Note, Reason, Tactic, Verdict};
use checkers_rules::{Move, Side};
use checkers_ui::{self as ui, Idea, Why};
use slint::ToSharedString;

fn idea(idea: Idea) -> Why {
    Why { idea, ..Why::default() }
}

fn tactic(tactic: Tactic) -> Why {
    match tactic {
        Tactic::Capture { pieces } => Why { taken: pieces.len() as i32, ..idea(Idea::Capture) },
        Tactic::Shot { given, taken } => Why { given: given.into(), taken: taken.into(), ..idea(Idea::Shot) },
        Tactic::Fork { .. } => idea(Idea::Fork),
        Tactic::Breeches { .. } => idea(Idea::Breeches),
        Tactic::Trap { .. } => idea(Idea::Trap),
        Tactic::Squeeze => idea(Idea::Squeeze),
        Tactic::Block => idea(Idea::Block),
        Tactic::Crown { .. } => idea(Idea::Crown),
        Tactic::Chase { .. } => idea(Idea::Trap),
    }
}

/// Whether the run of jumps that ends a line is opened by the side that did not start the line.
fn starts_with_sacrifice(line: &[Move]) -> bool {
    line.iter().rposition(|mv| !mv.is_capture()).is_some_and(|quiet| quiet % 2 == 0)
}

/// Why a move of this side was a mistake.
pub fn mistake(note: &Note, mover: Side) -> Why {
    let why = match note.motif {
        None => Why::default(),
        Some(Motif::Allowed(found) | Motif::Missed(found)) => tactic(found),
        Some(Motif::BackRow { .. }) => idea(Idea::BackRow),
        Some(Motif::Opposition) => idea(Idea::Opposition),
        Some(Motif::Trade) => idea(Idea::Trade),
        Some(_) => idea(Idea::Deeper),
    };
    let allowed = !matches!(note.motif, Some(Motif::Missed(_)));
    let forces = starts_with_sacrifice(if allowed { &note.line } else { &note.best_line });
    Why { allowed, forces, opponent_red: mover == Side::Black, better: note.best().to_shared_string(), ..why }
}

pub fn hint(hint: &Hint) -> Why {
    let why = match hint.reason {
        Reason::Tactic(found) => tactic(found),
        Reason::Wins { moves } => Why { moves: moves.unwrap_or(0) as i32, ..idea(Idea::Wins) },
        Reason::Forced => idea(Idea::Forced),
        Reason::HoldsDraw => idea(Idea::HoldsDraw),
        Reason::Saves => idea(Idea::Saves),
        Reason::Trades => idea(Idea::Trades),
        Reason::Centre => idea(Idea::Centre),
        Reason::Supports => idea(Idea::Supports),
        Reason::Runs => idea(Idea::Advances),
        _ => idea(Idea::Best),
    };
    Why { forces: starts_with_sacrifice(&hint.line), better: hint.mv.to_shared_string(), ..why }
}

pub fn verdict(note: &Note, _mover: Side) -> ui::Verdict {
    match note.verdict {
        _ if note.grade() == Grade::AlreadyLost => ui::Verdict::Hopeless,
        Verdict::Forced => ui::Verdict::Forced,
        Verdict::Best => ui::Verdict::Best,
        Verdict::Good => ui::Verdict::Good,
        Verdict::Inaccuracy => ui::Verdict::Inaccuracy,
        Verdict::Mistake => ui::Verdict::Mistake,
        Verdict::Blunder => ui::Verdict::Blunder,
    }
}
