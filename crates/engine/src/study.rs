//! Analysis for a person to read. Internal.
//!
//! Where the tables give a win but no distance, every move that keeps it looks alike to the search, whose line may
//! then go round in circles. Here the tables finish such a line.

use crate::tables::Tables;
use crate::{Engine, Limits, Report, Stop};
use checkers_rules::{Game, Move};

/// Far enough to show the idea.
const SHOWN_PLIES: usize = 40;

#[doc(hidden)]
impl Engine {
    /// As [`analyse`](Engine::analyse), but in the line of a proved win the winner makes progress.
    pub fn study(
        &mut self,
        game: &Game,
        lines: usize,
        limits: Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&[Report]),
    ) -> Vec<Report> {
        let tables = self.tables.clone();
        let found = self.analyse(game, lines, limits, stop, &mut |found| progress(&finished(&tables, game, found)));
        finished(&tables, game, &found)
    }
}

fn finished(tables: &Tables, game: &Game, found: &[Report]) -> Vec<Report> {
    let mut lines = found.to_vec();
    if lines.first().is_some_and(lacks_distance)
        && let Some(choice) = tables.choice(game)
    {
        lead_with(&mut lines, &choice.best);
    }
    for line in lines.iter_mut().filter(|line| lacks_distance(line)) {
        line.pv = finished_line(tables, game, &line.pv);
    }
    lines
}

fn lacks_distance(line: &Report) -> bool {
    (line.score.is_win() || line.score.is_loss()) && line.score.plies_to_end().is_none()
}

/// Gives the first place, and its score, to one of these moves.
fn lead_with(lines: &mut [Report], best: &[Move]) {
    let score = lines[0].score;
    let rank = lines.iter().position(|line| best.contains(&line.best_move()));
    let taken = rank.unwrap_or(lines.len() - 1);
    lines[..=taken].rotate_right(1);
    lines[0].score = score;
    if rank.is_none() {
        (lines[0].pv, lines[0].proved_draw) = (vec![best[0]], false);
    }
}

/// The search's line for as long as the tables have nothing better, and then theirs. It stops short of a repetition.
fn finished_line(tables: &Tables, game: &Game, searched: &[Move]) -> Vec<Move> {
    let (mut game, mut line) = (game.clone(), Vec::new());
    let mut next = searched.first().copied();
    while let Some(mv) = next {
        let repeats = game.positions().contains(&game.position().play(mv));
        if repeats && !line.is_empty() || game.play(mv).is_err() {
            break;
        }
        line.push(mv);
        let planned = searched.strip_prefix(&line[..]).and_then(|rest| rest.first().copied());
        next = match tables.choice(&game) {
            Some(_) if line.len() >= SHOWN_PLIES => None,
            Some(choice) => planned.filter(|mv| choice.best.contains(mv)).or(Some(choice.best[0])),
            None => planned,
        };
    }
    line
}
