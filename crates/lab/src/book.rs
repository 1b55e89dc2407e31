//! `lab book`: grows the opening book from the start and the ballots, along the lines that are likeliest to be played.

use crate::progress;
use anyhow::{Context, Result};
use checkers_engine::openings::ballots;
use checkers_engine::{Engine, Limits, Score, Stop, book};
use checkers_rules::{Game, Move, Position};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::Write;
use std::path::PathBuf;

/// Make the opening book by search
#[derive(clap::Args)]
pub struct Args {
    /// The searches made so far, a line each. If it holds some already, the run carries on after them
    searches: PathBuf,
    /// The book to write
    #[arg(long)]
    out: PathBuf,
    /// How many positions to search
    #[arg(long, default_value_t = 2000)]
    positions: usize,
    /// For each position
    #[arg(long, default_value_t = 600_000)]
    nodes: u64,
}

/// The moves scored in each position.
const LINES: usize = 3;
/// A line is put off by this much for each choice in it, and by the points that its moves give away.
const COST_OF_A_CHOICE: i32 = 5;
/// A move this near the best is sound in a level position. The margin shrinks to nothing as a side's lead grows,
/// because there the best move may be the only one that holds or wins.
const SOUND: i32 = 4;

/// The best moves of each position, best first.
type Searches = HashMap<Position, Vec<(Move, Score)>>;

pub fn run(args: Args) -> Result<()> {
    let file = std::fs::File::options().append(true).create(true).open(&args.searches);
    let mut file = file.with_context(|| format!("cannot write {}", args.searches.display()))?;
    let mut earlier: Searches = std::fs::read_to_string(&args.searches)?.lines().map(parse).collect::<Result<_>>()?;
    let bar = progress::bar(args.positions as u64, 0, "positions");
    let (mut engine, mut searches) = (Engine::new(), Searches::new());

    // By cost, then by arrival.
    let mut waiting: BTreeMap<(i32, usize), Position> =
        roots().into_iter().enumerate().map(|(n, root)| ((0, n), root)).collect();
    let mut arrivals = waiting.len()..;
    while let Some(((cost, _), position)) = waiting.pop_first().filter(|_| searches.len() < args.positions) {
        if searches.contains_key(&position) || !position.has_moves() {
            continue;
        }
        let lines = match earlier.remove(&position) {
            Some(lines) => lines,
            None => {
                let lines = search(&mut engine, position, args.nodes);
                let text: String = lines.iter().map(|(mv, score)| format!("\t{mv} {score}")).collect();
                file.write_all(format!("{position}{text}\n").as_bytes())?;
                lines
            }
        };
        for (&(mv, score), arrival) in lines.iter().zip(&mut arrivals) {
            let cost = cost + COST_OF_A_CHOICE + lines[0].1.value() - score.value();
            waiting.insert((cost, arrival), past_forced_moves(position.play(mv)).0);
        }
        searches.insert(position, lines);
        bar.inc(1);
    }
    bar.finish();

    let records = records(&searches);
    println!("{} moves in {} positions", records.len(), searches.len());
    std::fs::write(&args.out, records.as_flattened()).with_context(|| format!("cannot write {}", args.out.display()))
}

/// Every position of the first two plies, and the ballots.
fn roots() -> Vec<Position> {
    let after = |position: &Position| position.legal_moves().iter().map(|&mv| position.play(mv)).collect::<Vec<_>>();
    let first = after(&Position::START);
    let second: Vec<Position> = first.iter().flat_map(after).collect();
    let ballots = ballots().iter().map(|ballot| ballot.game.position()).collect();
    let mut seen = HashSet::new();
    [vec![Position::START], first, second, ballots].concat().into_iter().filter(|&root| seen.insert(root)).collect()
}

/// The next position with a choice, and whether the same side is to move there.
fn past_forced_moves(from: Position) -> (Position, bool) {
    let mut position = from;
    while let [only] = position.legal_moves()[..] {
        if !only.is_capture() {
            break;
        }
        position = position.play(only);
    }
    (position, position.turn() == from.turn())
}

fn search(engine: &mut Engine, position: Position, nodes: u64) -> Vec<(Move, Score)> {
    engine.new_game();
    let lines = engine.analyse(&Game::new(position), LINES, Limits::nodes(nodes), &Stop::new(), &mut |_| {});
    lines.iter().map(|line| (line.best_move(), line.score)).collect()
}

fn parse(line: &str) -> Result<(Position, Vec<(Move, Score)>)> {
    let parsed = || {
        let (fen, lines) = line.split_once('\t')?;
        let position: Position = fen.parse().ok()?;
        let scored = |text: &str| {
            let (mv, score) = text.split_once(' ')?;
            Some((position.parse_move(mv).ok()?, Score::new(score.parse().ok()?)))
        };
        Some((position, lines.split('\t').map(scored).collect::<Option<_>>()?))
    };
    parsed().with_context(|| format!("`{line}` is not the record of a search"))
}

/// The sound moves of every position, sorted as the engine expects.
fn records(searches: &Searches) -> Vec<book::Record> {
    let (mut backed_up, mut records) = (Searches::new(), Vec::new());
    searches.keys().for_each(|position| back_up(position, searches, &mut backed_up));
    for (position, lines) in &backed_up {
        let best = lines[0].1.value();
        let sound = lines.iter().filter(|line| best - line.1.value() <= (SOUND - best.abs() / 4).max(0));
        records.extend(sound.filter_map(|&(mv, score)| book::record(position, mv, score)));
    }
    records.sort();
    records
}

/// Replaces each move's score with that of the deeper searches behind it.
fn back_up(position: &Position, searches: &Searches, backed_up: &mut Searches) {
    let Some(mut lines) = searches.get(position).filter(|_| !backed_up.contains_key(position)).cloned() else { return };
    // Entered first, so that kings going round in a circle cannot lead back here for ever.
    backed_up.insert(*position, lines.clone());
    for (mv, score) in &mut lines {
        let (next, opponent_moves) = past_forced_moves(position.play(*mv));
        back_up(&next, searches, backed_up);
        if let Some(replies) = backed_up.get(&next) {
            *score = if opponent_moves { -replies[0].1 } else { replies[0].1 };
        }
    }
    lines.sort_by_key(|line| -line.1);
    backed_up.insert(*position, lines);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_that_a_deeper_search_refutes_leaves_the_book() {
        let start = Position::START;
        let refuted = start.play(start.parse_move("9-13").unwrap());
        let lines = [format!("{start}\t9-13 5\t11-15 2\t9-14 1"), format!("{refuted}\t22-18 30")];
        let searches: Searches = lines.iter().map(|line| parse(line).unwrap()).collect();
        let kept = |text, score| {
            records(&searches)
                .contains(&book::record(&start, start.parse_move(text).unwrap(), Score::new(score)).unwrap())
        };
        assert!(kept("11-15", 2) && kept("9-14", 1));
        assert_eq!(records(&searches).len(), 3);
    }
}
