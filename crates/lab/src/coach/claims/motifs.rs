//! Whether the reason for a mistake is true of its line, and not of the best move.

use super::board::*;
use super::reasons::{check_hint, is_true};
use super::tactics::shows;
use anyhow::{Result, ensure};
use checkers_coach::{Hint, Motif, Note};
use checkers_rules::{Captures, Game, Position, Side, Square, SquareSet};

/// Fails if a note's lines are illegal, or do not show what its motif or merit says.
pub fn check(before: Position, note: &Note) -> Result<()> {
    let played = replay(before, &[&[note.played], &note.line[..]].concat())?;
    let best = replay(before, &note.best_line)?;
    ensure!(note.motif.is_none() == note.verdict.is_sound(), "unsound moves, and only they, have a motif");
    if let Some(merit) = note.merit {
        let (rings, onset, line) = (note.rings, note.onset, note.best_line.clone());
        check_hint(
            before,
            &Hint { mover: note.mover, mv: note.played, reason: merit.reason, onset, rings, threat: None, line },
        )?;
    }
    let Some(motif) = note.motif else { return Ok(()) };
    ensure!(note.best() != note.played, "the best move is blamed");
    ensure!(holds(motif, note, &played, &best), "the line does not show it");
    Ok(())
}

fn holds(motif: Motif, note: &Note, played: &Game, best: &Game) -> bool {
    let (before, end, mv, better, rings) = (played.start(), played.position(), note.played, note.best(), note.rings);
    let (side, after, instead) = (before.turn(), before.play(mv), before.play(better));
    let ring = |test: &dyn Fn(Square) -> bool| only(rings).is_some_and(test);
    let count = |side| before.pieces(side).len();
    let all_taken = || each(rings, |piece| after.pieces(side).contains(piece) && follow(piece, &note.line).is_none());
    let is_alone = |at: &Position, piece| {
        at.men(side).contains(piece) && !is_at_side(piece) && !has_friend_behind(at, side, piece)
    };
    match motif {
        Motif::Allowed(tactic) => replay(after, &note.line).is_ok_and(|line| shows(&line, tactic, rings, note.onset)),
        Motif::Missed(tactic) => shows(best, tactic, rings, note.onset),
        Motif::BackRow { square } => {
            let opened = mv.from() == square && is_guard(&before, side, square);
            opened && rings == square.into() && ends_by_crowning(played, !side, square)
        }
        Motif::LeavesGuard => {
            ring(&|home| is_guard(&before, side, home) && mv.from() == home && is_guard(&instead, side, home))
        }
        Motif::TradesGuard => ring(&|home| {
            let kept = is_guard(&best.position(), side, home);
            is_even_trade(played) && is_guard(&after, side, home) && !is_guard(&end, side, home) && kept
        }),
        Motif::OpensCorner => ring(&|square| {
            let shield = if side == Side::Red { 6 } else { 27 };
            let held = |at: &Position| at.men(side).contains(square);
            square.number() == shield && held(&before) && !held(&end) && best.positions().iter().take(5).all(held)
        }),
        Motif::Edge => ring(&|piece| {
            let is_aside =
                is_at_side(piece) || before.kings(side).contains(mv.from()) && rows_gone(piece, side).is_multiple_of(7);
            piece == mv.to() && is_aside && (!is_at_side(better.to()) || before.crowns(better))
        }),
        Motif::Alone => ring(&|piece| {
            let strays = |at: &Position, piece| is_alone(at, piece) && rows_gone(piece, side) >= 4;
            let offered = follow(better.to(), &note.best_line[1..]).is_none();
            piece == mv.to() && strays(&after, piece) && (!strays(&instead, better.to()) || offered)
        }),
        Motif::Stranded => ring(&|piece| {
            let drawn_out = |square| rows_gone(square, side) > rows_gone(piece, side) && is_alone(&end, square);
            is_even_trade(played) && follow(piece, &note.line).is_some_and(drawn_out)
        }),
        Motif::Unsupported => ring(&|piece| is_alone(&after, piece) && has_friend_behind(&instead, side, piece)),
        Motif::LeavesCentre => ring(&|square| {
            let stays_in = is_central(better.to()) || !is_central(better.from());
            square == mv.from() && is_central(square) && !is_central(mv.to()) && stays_in
        }),
        Motif::YieldsCentre => {
            let theirs = |at: &Position, square| at.pieces(!side).contains(square);
            let held = |side| end.pieces(side).into_iter().filter(|&square| is_central(square)).count();
            held(side) <= held(!side)
                && each(rings, |square| is_central(square) && theirs(&end, square) && !theirs(&before, square))
        }
        Motif::Cramped => is_cramped(played, 1, side, rings),
        Motif::Frees => is_cramped(best, 0, !side, rings),
        Motif::Breakthrough => ring(&|piece| {
            let arrives = follow(piece, &note.line).is_some_and(|square| rows_gone(square, !side) >= 5);
            after.men(!side).contains(piece) && rows_gone(piece, !side) < 5 && arrives
        }),
        Motif::Race => ring(&|piece| {
            let first = played.positions().iter().all(|at| at.kings(side).is_empty());
            first && follow(piece, &note.line).is_some_and(|square| ends_by_crowning(played, !side, square))
        }),
        Motif::Opposition => {
            is_even_trade(played) && all_taken() && has_opposition(&before, side) && has_opposition(&end, !side)
        }
        Motif::Trade => is_even_trade(played) && all_taken() && count(side) < count(!side),
        Motif::TradesKing => {
            let theirs_live = before.kings(!side).into_iter().all(|king| follow(king, played.moves()).is_some());
            is_even_trade(played) && all_taken() && each(rings, |king| after.kings(side).contains(king)) && theirs_live
        }
        Motif::MissedTrade => {
            is_even_trade(best)
                && count(side) > count(!side)
                && each(rings, |piece| follow(piece, best.moves()).is_none())
        }
        Motif::Overlooked(reason) => {
            let hint = Hint {
                mover: side,
                mv: better,
                reason,
                onset: note.onset,
                rings,
                threat: None,
                line: note.best_line.clone(),
            };
            check_hint(before, &hint).is_ok() && !is_true(&before, &hint, mv)
        }
        Motif::Deeper => true,
    }
}

/// Whether a line ends with a side to move, the pieces ringed at some ply held, and at most one safe move that
/// does not come off the back row.
fn is_cramped(line: &Game, ply: usize, side: Side, rings: SquareSet) -> bool {
    let end = line.position();
    let spare =
        end.legal_moves().into_iter().filter(|&mv| net(&end, mv) >= 0 && rows_gone(mv.from(), side) > 0).count();
    let held = |ring| follow(ring, &line.moves()[ply..]).is_some_and(|piece| is_held(&end, piece));
    end.turn() == side
        && spare <= 1
        && each(rings, |ring| line.positions()[ply].pieces(side).contains(ring) && held(ring))
}

/// The books' rule: with equal forces, the mover has it if an odd number of pieces stand on the four columns that
/// start from its back row.
fn has_opposition(position: &Position, side: Side) -> bool {
    let system = u8::from(position.turn() == Side::Black);
    let count = position.occupied().into_iter().filter(|square| square.column() % 2 == system).count();
    let level = position.pieces(side).len() == position.pieces(!side).len();
    position.capture_rule() == Captures::Compulsory && level && (count % 2 == 1) == (position.turn() == side)
}
