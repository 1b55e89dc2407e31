//! Whether the reason for a good move is true of it, and tells it from the other moves.

use super::board::*;
use super::tactics::shows;
use anyhow::{Result, ensure};
use checkers_coach::{Hint, Reason, Tactic};
use checkers_engine::tables::{Tables, Verdict};
use checkers_rules::{Move, Position, Square, SquareSet};

/// Fails if a hint's reason is not true on the board. Says whether it is also false of at least half of the moves.
pub fn check_hint(before: Position, hint: &Hint) -> Result<bool> {
    let (side, line, rings) = (before.turn(), replay(before, &hint.line)?, hint.rings);
    ensure!(hint.line.first() == Some(&hint.mv), "the line starts with another move");
    ensure!(each(rings, |ring| before.occupied().contains(ring)), "a ring is on an empty square");
    ensure!(hint.threat.is_none_or(|mv| before.passed().legal_moves().contains(&mv)), "the threat is not a move");
    let taken = || each(rings, |piece| before.pieces(!side).contains(piece) && follow(piece, &hint.line).is_none());
    let stands = || !is_attacked(&before.play(hint.mv), hint.mv.to());
    let shown = match hint.reason {
        Reason::Tactic(tactic) => shows(&line, tactic, rings, hint.onset),
        Reason::Trades => is_even_trade(&line) && taken() && before.pieces(side).len() > before.pieces(!side).len(),
        Reason::Removes => {
            let is_prize = |piece| before.kings(!side).contains(piece) || !(1..3).contains(&rows_gone(piece, !side));
            is_even_trade(&line) && taken() && each(rings, is_prize)
        }
        Reason::Saves | Reason::Counters => {
            let is_jumped = |piece| {
                before.play(hint.mv).legal_moves().iter().any(|&reply| follow(piece, &[hint.mv, reply]).is_none())
            };
            each(rings, |piece| before.pieces(side).contains(piece))
                && rings.into_iter().any(is_jumped) == (hint.reason == Reason::Counters)
                && rings.into_iter().any(|piece| is_attacked(&before, piece))
        }
        Reason::Parries => each(rings, |piece| before.pieces(side).contains(piece)) && has_shot(&before.passed()),
        Reason::BestJump => rings == hint.mv.captured(),
        Reason::Forced | Reason::Wins { .. } | Reason::HoldsDraw | Reason::Safe | Reason::Best => {
            rings == hint.mv.from().into()
        }
        _ => stands(),
    };
    ensure!(shown && is_true(&before, hint, hint.mv), "the board does not show it");
    let moves = before.legal_moves();
    Ok(2 * moves.iter().filter(|&&mv| is_true(&before, hint, mv)).count() <= moves.len())
}

/// Whether what a hint says of its move could be said of this one.
pub fn is_true(before: &Position, hint: &Hint, mv: Move) -> bool {
    let (side, after, from, to) = (before.turn(), before.play(mv), mv.from(), mv.to());
    let ring = |test: &dyn Fn(Square) -> bool| only(hint.rings).is_some_and(test);
    let rings_mover = mv != hint.mv || hint.rings == from.into();
    let (is_king, is_behind) =
        (before.kings(side).contains(from), before.pieces(side).len() < before.pieces(!side).len());
    let has_friend = |at: &Position, piece| at.pieces(side).into_iter().any(|friend| apart(friend, piece) == 1);
    let result = Tables::bundled().probe_move(before, mv);
    match hint.reason {
        Reason::Forced => before.legal_moves().len() == 1,
        Reason::Best => true,
        Reason::Tactic(Tactic::Crown { .. }) if hint.line.len() == 1 => before.crowns(mv),
        Reason::Tactic(Tactic::Crown { .. }) => from == hint.mv.from(),
        Reason::Tactic(_) => mv == hint.mv || net(before, mv) >= net(before, hint.mv).max(1),
        Reason::Wins { moves } => match (result, moves) {
            (Some(Verdict::Win(Some(plies))), Some(moves)) => plies.div_ceil(2) <= moves,
            (result, _) => matches!(result, Some(Verdict::Win(_))),
        },
        Reason::HoldsDraw => result == Some(Verdict::Draw),
        Reason::Saves | Reason::Counters | Reason::Parries | Reason::Safe => net(before, mv) >= 0 && !has_shot(&after),
        Reason::BestJump => {
            let worth = |mv: Move| (net(before, mv), (mv.captured() & before.kings(!side)).len());
            mv.is_capture() && before.legal_moves().iter().all(|&other| worth(other) <= worth(mv))
        }
        Reason::Trades | Reason::Removes => {
            net(before, mv) == 0 && (mv.is_capture() || after.legal_moves().iter().any(|reply| reply.is_capture()))
        }
        Reason::Attacks => ring(&|piece| {
            let again = after.passed();
            can_jump(&after, to, piece)
                && again.legal_moves().iter().any(|&jump| jump.captured().contains(piece) && net(&again, jump) > 0)
        }),
        Reason::Prepares => has_shot(&after.passed()) && !has_shot(before),
        Reason::Runs => {
            let could_meet = |enemy: Square| {
                let rows = rows_gone(enemy, side).saturating_sub(rows_gone(to, side));
                rows > 0 && enemy.column().abs_diff(to.column()) <= rows
            };
            rings_mover && after.men(side).contains(to) && !after.pieces(!side).into_iter().any(could_meet)
        }
        Reason::Supports => ring(&|friend| {
            let behind = apart(to, friend) == 1 && rows_gone(to, side) < rows_gone(friend, side);
            after.men(side).contains(friend) && behind && !has_friend_behind(before, side, friend)
        }),
        Reason::Holds => {
            ring(&|piece| after.jumpers().is_empty() && is_held(&after, piece) && !is_held(&before.passed(), piece))
        }
        Reason::Centre => rings_mover && is_central(to) && !is_central(from),
        Reason::Approaches => {
            ring(&|prey| is_king && after.pieces(!side).contains(prey) && apart(to, prey) < apart(from, prey))
        }
        Reason::Centralises => {
            let way =
                |square| SquareSet::ALL.into_iter().filter(|&to| is_central(to)).map(|to| apart(square, to)).min();
            rings_mover && is_king && way(to) < way(from)
        }
        Reason::Shelters => {
            let corners = [1, 5, 28, 32].into_iter().filter_map(Square::new);
            let way = |square| corners.clone().map(|corner| apart(square, corner)).min();
            rings_mover && is_king && is_behind && (way(to) < way(from) || way(to) == Some(0))
        }
        Reason::KeepsGuards => each(hint.rings, |home| is_guard(before, side, home) && home != from),
        Reason::Develops => rings_mover && !is_king && rows_gone(from, side) == 0 && is_at_side(from),
        Reason::LeavesEdge => rings_mover && is_at_side(from) && !is_at_side(to),
        Reason::Advances => rings_mover && after.men(side).contains(to) && rows_gone(to, side) >= 4,
        Reason::Covers => ring(&|friend| {
            after.men(side).contains(friend) && apart(to, friend) == 1 && rows_gone(to, side) < rows_gone(friend, side)
        }),
        Reason::Backed => {
            rings_mover && !is_at_side(to) && after.men(side).contains(to) && has_friend_behind(&after, side, to)
        }
        Reason::Joins => rings_mover && !has_friend(before, from) && has_friend(&after, to),
    }
}
