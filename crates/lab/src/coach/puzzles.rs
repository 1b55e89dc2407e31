//! `lab puzzles`: mines puzzles from our own games. A quick search finds candidates, and a deep one must confirm
//! that each of the solver's moves is the only one that wins.

use super::play_game;
use anyhow::Context;
use checkers_coach::puzzles::{Puzzle, Theme};
use checkers_coach::{Line, Tactic};
use checkers_engine::{Engine, Level, Limits, Report, Stop};
use checkers_rules::{Game, Move, Position, Side};
use std::{fs, io::Write, path::PathBuf};

/// The solution must score at least this, where a piece is about 100, and every other move at most that.
const WINNING: i32 = 56;
const NOT_WINNING: i32 = 19;
const GLANCE_NODES: u64 = 1_500;
const SECOND_LOOK_NODES: u64 = 20_000;
/// The most that one theme, one band of ratings and the endings may each have of the puzzles.
const THEME_SHARE: f32 = 0.27;
const BAND_SHARE: f32 = 0.23;
const ENDING_SHARE: f32 = 0.2;
const BAND: u16 = 200;
const ENDING_PIECES: u32 = 7;
const LEVELS: [Level; 3] = [Level::Medium, Level::Medium, Level::Hard];

/// Mine puzzles from games between the classic levels. Run it again to resume
#[derive(clap::Args)]
pub struct Args {
    /// The file of puzzles, which grows as they are found and is sorted at the end
    out: PathBuf,
    /// How many puzzles
    #[arg(long, default_value_t = 1_200)]
    count: usize,
    /// The nodes of the search that confirms each move
    #[arg(long, default_value_t = 500_000)]
    nodes: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let name = args.out.display();
    let opened = fs::OpenOptions::new().create(true).append(true).open(&args.out);
    let mut file = opened.with_context(|| format!("cannot write {name}"))?;
    let parse = |line| Puzzle::parse(line).with_context(|| format!("{name} has a line that is not a puzzle: {line}"));
    let text = fs::read_to_string(&args.out)?;
    let mut puzzles: Vec<Puzzle> = text.lines().map(parse).collect::<Result<_, _>>()?;
    let (mut engine, bar) = (Engine::new(), crate::progress::bar(args.count as u64, puzzles.len() as u64, "puzzles"));
    engine.set_hash_mb(4);
    let mut seed = args.seed;
    while puzzles.len() < args.count {
        let levels = [seed % 3, seed / 3 % 3].map(|pick| LEVELS[pick as usize]);
        let game = play_game(&mut engine, Position::START, levels, seed);
        let wanted = |puzzle: &Puzzle| adds_variety(puzzle, &puzzles, args.count);
        // One to a game, because neighbouring positions hold the same idea.
        if let Some(puzzle) =
            candidates(&game, seed).into_iter().find_map(|at| mine(&mut engine, at, args.nodes, &wanted))
        {
            writeln!(file, "{puzzle}")?;
            puzzles.push(puzzle);
            bar.inc(1);
        }
        seed = seed.wrapping_add(1);
    }
    bar.finish_and_clear();
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    fs::write(&args.out, puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>())?;
    println!("{} puzzles from {} games", puzzles.len(), seed.wrapping_sub(args.seed));
    Ok(())
}

/// The position after every move that could have been played in a game, shuffled.
fn candidates(game: &Game, seed: u64) -> Vec<Position> {
    let after = |at: &Position| Vec::from_iter(at.legal_moves().into_iter().map(|mv| at.play(mv)));
    let mut positions: Vec<Position> = game.positions().iter().flat_map(after).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut positions);
    positions
}

/// Left to chance, most puzzles would be the same few easy endings.
fn adds_variety(puzzle: &Puzzle, found: &[Puzzle], count: usize) -> bool {
    let has_room = |share: f32, alike: &dyn Fn(&Puzzle) -> bool| {
        !alike(puzzle) || (found.iter().filter(|other| alike(other)).count() as f32) < share * count as f32
    };
    has_room(THEME_SHARE, &|other| other.theme == puzzle.theme)
        && has_room(BAND_SHARE, &|other| other.rating / BAND == puzzle.rating / BAND)
        && has_room(ENDING_SHARE, &|other| other.start.occupied().len() <= ENDING_PIECES)
        && found.iter().all(|other| other.start != puzzle.start && other.solution != puzzle.solution)
}

fn mine(engine: &mut Engine, position: Position, nodes: u64, wanted: &dyn Fn(&Puzzle) -> bool) -> Option<Puzzle> {
    let start = if position.turn() == Side::Red { position } else { position.flipped() };
    let lead = start.pieces(Side::Red).len() as i32 - start.pieces(Side::Black).len() as i32;
    if !start.jumpers().is_empty() || start.legal_moves().len() < 3 || !(-1..=0).contains(&lead) {
        return None;
    }
    let mut puzzle = None;
    for nodes in [GLANCE_NODES, SECOND_LOOK_NODES, nodes] {
        let line = Line::new(start, &only_win(engine, start, nodes)?.pv);
        puzzle = Some(from_line(&line).filter(|puzzle| wanted(puzzle))?);
        let later = puzzle.iter().flat_map(|puzzle| puzzle.solution.iter().enumerate().step_by(2).skip(1));
        for (ply, &mv) in later.filter(|&(ply, _)| nodes > GLANCE_NODES && line.at(ply).legal_moves().len() > 1) {
            only_win(engine, line.at(ply), nodes).filter(|report| report.best_move() == mv)?;
        }
    }
    puzzle
}

/// The best line, if its move wins and no other does.
fn only_win(engine: &mut Engine, position: Position, nodes: u64) -> Option<Report> {
    let lines = engine.analyse(&Game::new(position), 2, Limits::nodes(nodes), &Stop::new(), &mut |_| {});
    let [best, second] = <[Report; 2]>::try_from(lines).ok()?;
    (best.score.value() >= WINNING && second.score.value() <= NOT_WINNING).then_some(best)
}

fn from_line(line: &Line) -> Option<Puzzle> {
    let (tactic, plies) = Tactic::find(line)?;
    // The opponent's last recapture leaves nothing to solve.
    let solution = line.moves()[..plies - (1 - plies % 2)].to_vec();
    let (start, theme) = (line.at(0), Theme::of(tactic)?);
    (plies >= 3 && (theme == Theme::Squeeze || Tactic::is_near(&line.moves()[..plies]))).then(|| Puzzle {
        start,
        rating: rating(start, &solution),
        solution,
        theme,
    })
}

/// An estimate from what makes a solution hard to see: its length, gifts, quiet moves and a crowded board.
fn rating(start: Position, solution: &[Move]) -> u16 {
    let line = Line::new(start, solution);
    let replies = || (1..solution.len()).step_by(2);
    let given: u32 = replies().map(|ply| solution[ply].captured().len()).sum();
    let free_replies = replies().filter(|&ply| line.at(ply).legal_moves().len() > 1).count() as u32;
    let crowd = 14 * start.occupied().len() + 15 * start.legal_moves().len() as u32;
    (130 + 220 * replies().count() as u32 + 130 * given + 110 * free_replies + crowd).min(2600) as u16
}
