//! Checks what an explanation claims by replaying its line. It shares no code with the coach, and reads the board
//! by rows and columns, so that one fault cannot hide in both.

use anyhow::{Result, ensure};
use checkers_coach::{Hint, Motif, Note, Reason, Tactic};
use checkers_rules::{Game, Kind, Move, Position, Side, Square};

/// Fails if a note's lines are illegal, or do not show what its motif says.
pub fn check(before: Position, note: &Note) -> Result<()> {
    let side = before.turn();
    let played = replay(before, &[&[note.played], &note.line[..]].concat())?;
    let best = replay(before, &note.best_line)?;
    ensure!(note.motif.is_some() == note.verdict.is_mistake(), "mistakes, and only they, have a motif");
    let Some(motif) = note.motif else { return Ok(()) };
    ensure!(note.best() != note.played, "the best move is blamed");
    let (ours, theirs) = (losses(&played, side), losses(&played, !side));
    let holds = match motif {
        Motif::Allowed(tactic) => shows(&replay(before.play(note.played), &note.line)?, tactic),
        Motif::Missed(tactic) => shows(&best, tactic),
        Motif::BackRow { square } => {
            let home = if side == Side::Red { 0 } else { 7 };
            note.played.from() == square && square.row() == home && ends_by_crowning(&played, !side, square)
        }
        Motif::Opposition => {
            ours > 0 && ours == theirs && has_opposition(&before, side) && has_opposition(&played.position(), !side)
        }
        Motif::Trade => ours > 0 && ours == theirs && before.pieces(side).len() < before.pieces(!side).len(),
        Motif::Deeper => true,
    };
    ensure!(holds, "the line does not show it");
    Ok(())
}

/// Fails if a hint's reason is not true on the board. Reasons that only quote a search or the tables pass.
pub fn check_hint(before: Position, hint: &Hint) -> Result<()> {
    let (side, mv, line) = (before.turn(), hint.mv, replay(before, &hint.line)?);
    let after = before.play(mv);
    let central = |square: Square| (2..6).contains(&square.row()) && (2..6).contains(&square.column());
    let rows_gone = |square: Square| if side == Side::Red { square.row() } else { 7 - square.row() };
    let holds = match hint.reason {
        Reason::Forced => before.legal_moves().len() == 1,
        Reason::Tactic(tactic) => shows(&line, tactic),
        Reason::Saves(piece) => before.pieces(!side).into_iter().any(|from| can_jump(&before, from, piece)),
        Reason::Trades => {
            let given = losses(&line, side);
            given > 0 && given == losses(&line, !side) && before.pieces(side).len() > before.pieces(!side).len()
        }
        Reason::Centre => central(mv.to()) && !central(mv.from()),
        Reason::Supports(friend) => {
            after.pieces(side).contains(friend)
                && beyond(mv.to(), friend).is_some()
                && rows_gone(friend) > rows_gone(mv.to())
        }
        Reason::Advances => before.men(side).contains(mv.from()) && rows_gone(mv.to()) >= 4,
        Reason::Wins { .. } | Reason::HoldsDraw | Reason::OnlyGood | Reason::Resists | Reason::Best => true,
    };
    ensure!(holds && hint.line.first() == Some(&mv), "the board does not show it");
    Ok(())
}

fn replay(start: Position, moves: &[Move]) -> Result<Game> {
    let mut game = Game::new(start);
    moves.iter().try_for_each(|&mv| game.play(mv))?;
    Ok(game)
}

/// Whether the side that starts a line achieves the tactic in it.
fn shows(line: &Game, tactic: Tactic) -> bool {
    let (side, end, moves) = (line.start().turn(), line.position(), line.moves());
    let (given, taken) = (losses(line, side), losses(line, !side));
    let wins = taken > given && !end.legal_moves().iter().any(|mv| mv.is_capture());
    // The position that the loser could not hold, before its last move and the jump.
    let cornered = moves.len().checked_sub(2).map(|ply| line.positions()[ply]).filter(|at| at.turn() != side);
    let takes = |piece: Square| match *moves {
        [.., reply, jump] => jump.captured().contains(if reply.from() == piece { reply.to() } else { piece }),
        _ => false,
    };
    match tactic {
        Tactic::Capture { pieces } => wins && moves.len() == 1 && moves[0].captured() == pieces,
        Tactic::Shot { given: gives, taken: takes } => {
            let run = moves.iter().rev().take_while(|mv| mv.is_capture()).count();
            let before = line.truncated(moves.len() - run);
            let in_run = (given - losses(&before, side), taken - losses(&before, !side));
            wins && gives > 0 && in_run == (gives.into(), takes.into()) && taken - given == u32::from(takes - gives)
        }
        Tactic::Fork { attacker, targets } | Tactic::Breeches { attacker, targets } => cornered.is_some_and(|at| {
            let opposite = |a| targets.into_iter().any(|b| beyond(a, attacker) == Some(b));
            wins && moves.len() >= 3
                && moves[moves.len() - 3].to() == attacker
                && targets.len() >= 2
                && targets.into_iter().all(|target| can_jump(&at, attacker, target))
                && targets.into_iter().any(takes)
                && targets.into_iter().any(opposite) == matches!(tactic, Tactic::Breeches { .. })
        }),
        Tactic::Trap { piece } => cornered.is_some_and(|at| {
            wins && takes(piece) && at.pieces(side).into_iter().any(|from| can_jump(&at, from, piece))
        }),
        Tactic::Squeeze => cornered.is_some_and(|at| {
            let attacked = |piece| at.pieces(side).into_iter().any(|from| can_jump(&at, from, piece));
            let gives_up = |&mv: &Move| at.play(mv).legal_moves().iter().any(|reply| reply.is_capture());
            wins && !at.pieces(!side).into_iter().any(attacked) && at.legal_moves().iter().all(gives_up)
        }),
        Tactic::Block => end.turn() != side && end.legal_moves().is_empty() && !end.pieces(!side).is_empty(),
        Tactic::Crown { square } => ends_by_crowning(line, side, square),
        Tactic::Material { pieces, moves: count } => {
            wins && taken - given == u32::from(pieces) && moves.iter().step_by(2).count() == usize::from(count)
        }
    }
}

fn losses(line: &Game, side: Side) -> u32 {
    let by_other = line.positions().iter().zip(line.moves()).filter(|(at, _)| at.turn() != side);
    by_other.map(|(_, mv)| mv.captured().len()).sum()
}

fn ends_by_crowning(line: &Game, side: Side, square: Square) -> bool {
    let Some(last) = line.moves().last() else { return false };
    let was_man = line.positions()[line.moves().len() - 1].men(side).contains(last.from());
    was_man && last.to() == square && line.position().kings(side).contains(square)
}

/// The square after `over` on the diagonal from its neighbour `from`.
fn beyond(from: Square, over: Square) -> Option<Square> {
    let touching = from.row().abs_diff(over.row()) == 1 && from.column().abs_diff(over.column()) == 1;
    let (column, row) = ((2 * over.column()).checked_sub(from.column())?, (2 * over.row()).checked_sub(from.row())?);
    Square::at(column, row).filter(|_| touching)
}

fn can_jump(position: &Position, from: Square, over: Square) -> bool {
    let (Some(piece), Some(victim)) = (position.piece_at(from), position.piece_at(over)) else { return false };
    let forward = (over.row() > from.row()) == (piece.side == Side::Red);
    let lands = beyond(from, over).is_some_and(|landing| position.piece_at(landing).is_none());
    piece.side != victim.side && lands && (forward || piece.kind == Kind::King)
}

/// The books' rule: with equal forces, the mover has it if an odd number of pieces stand on the four columns that
/// start from its back row.
fn has_opposition(position: &Position, side: Side) -> bool {
    let system = u8::from(position.turn() == Side::Black);
    let count = position.occupied().into_iter().filter(|square| square.column() % 2 == system).count();
    position.pieces(side).len() == position.pieces(!side).len() && (count % 2 == 1) == (position.turn() == side)
}
