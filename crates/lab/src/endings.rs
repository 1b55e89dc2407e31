//! `lab endings`: the engine plays won endings against perfect defence, under the 40-move rule.

use crate::tables::progress_bar;
use crate::tables::solution::{DRAW, Goal, LOSS, Solution, WIN, layout, materials, outcome};
use anyhow::{Context, Result, ensure};
use checkers_engine::tables::index::Material;
use checkers_engine::{Engine, Limits, Stop};
use checkers_rules::{Game, Move, Outcome, Position};
use std::{fs, path::PathBuf, time::Duration};

#[derive(clap::Args)]
pub struct Args {
    /// The folder of `lab tables generate`. The solutions are computed and kept there if they are missing
    folder: PathBuf,
    /// A file with a name and a FEN on each line, separated by a tab. Its decided endings are all played
    #[arg(long)]
    named: Option<PathBuf>,
    /// The most pieces. With six, only three against three is sampled, and the plies count to the next conversion
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(5..=6))]
    pieces: u32,
    /// How many random wins to play, each of a random material
    #[arg(long, default_value_t = 1000)]
    samples: usize,
    /// Sample only wins of at least this many plies
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(..=120))]
    at_least: u8,
    /// The engine's milliseconds for a move
    #[arg(long, default_value_t = 50)]
    time: u64,
    /// The engine's nodes for a move, instead of a time
    #[arg(long)]
    nodes: Option<u64>,
    /// What the perfect defender puts off for as long as it can
    #[arg(long, value_enum, default_value_t = Goal::End)]
    delay: Goal,
    /// The engine defends instead, against the quickest win
    #[arg(long, conflicts_with = "delay")]
    defend: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let goal = if args.pieces == 6 { Goal::Conversion } else { Goal::End };
    let solved = Solution::compute(goal, args.pieces, &args.folder)?;
    let mut delaying = None;
    if goal == Goal::End && args.delay != goal {
        delaying = Some(Solution::compute(args.delay, args.pieces, &args.folder)?);
    }
    let mut table =
        Table { args, solved: &solved, perfect: delaying.as_ref().unwrap_or(&solved), engine: Engine::new() };
    let mut missed = 0;
    for (name, position) in named(args)? {
        if materials(args.pieces).contains(&material_of(&position)) && solved.cell(&position) != DRAW {
            let (won, plies) = table.play(position);
            let result = if won { "won" } else { "NOT WON" };
            println!("{name}: {result} in {plies} plies, and perfect play takes {}", solved.cell(&position) - 1);
            missed += usize::from(!won);
        }
    }
    let (mut rng, bar) = (fastrand::Rng::with_seed(args.seed), progress_bar("playing".to_owned()));
    bar.set_length(args.samples as u64);
    let (mut wins, mut played, mut perfect) = (0, 0, 0);
    for position in sample(&solved, args, &mut rng) {
        let (won, plies) = table.play(position);
        if !won {
            bar.suspend(|| println!("{position}: NOT WON"));
        }
        (wins, played) = (wins + usize::from(won), played + plies);
        perfect += usize::from(solved.cell(&position) - 1);
        bar.inc(1);
    }
    println!("{wins} of {} sampled wins won, in {played} plies, and perfect play takes {perfect}", args.samples);
    missed += args.samples - wins;
    ensure!(args.defend || missed == 0, "{missed} wins were let slip");
    Ok(())
}

fn material_of(position: &Position) -> Material {
    let count = |side| [position.men(side), position.kings(side)].map(|squares| squares.len() as u8);
    let ([men, kings], [other_men, other_kings]) = (count(position.turn()), count(!position.turn()));
    Material([men, kings, other_men, other_kings])
}

fn named(args: &Args) -> Result<Vec<(String, Position)>> {
    let Some(path) = &args.named else { return Ok(Vec::new()) };
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let parse = |line: &str| {
        let mut fields = line.split('\t');
        let (name, fen) = fields.next().zip(fields.next()).with_context(|| format!("`{line}` has no FEN"))?;
        Ok((name.to_owned(), fen.parse()?))
    };
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(parse).collect()
}

fn sample(solved: &Solution, args: &Args, rng: &mut fastrand::Rng) -> Vec<Position> {
    let wanted = materials(args.pieces).into_iter().filter(|kind| args.pieces < 6 || kind.pieces() == 6);
    let materials: Vec<_> = wanted.map(|kind| (solved.cells(kind), layout(kind).positions())).collect();
    let draw = || {
        let (cells, position_at) = &materials[rng.usize(..materials.len())];
        let index = rng.usize(..cells.len());
        position_at(index).filter(|_| outcome(cells[index]) == WIN && cells[index] > args.at_least)
    };
    std::iter::repeat_with(draw).flatten().take(args.samples).collect()
}

struct Table<'a> {
    args: &'a Args,
    solved: &'a Solution,
    perfect: &'a Solution,
    engine: Engine,
}

impl Table<'_> {
    /// Whether the side that should win did, and the plies played. The defender claims any repetition.
    fn play(&mut self, start: Position) -> (bool, usize) {
        let winner = if outcome(self.solved.cell(&start)) == WIN { start.turn() } else { !start.turn() };
        let limits = self.args.nodes.map_or(Limits::time(Duration::from_millis(self.args.time)), Limits::nodes);
        let mut game = Game::new(start);
        self.engine.new_game();
        while game.outcome().is_none() && !game.can_claim_draw() {
            let mv = if (game.position().turn() == winner) != self.args.defend {
                self.engine.search(&game, limits, &Stop::new(), &mut |_| {}).map(|report| report.best_move())
            } else {
                self.perfect_move(&game.position())
            };
            game.play(mv.expect("the game is not over")).expect("the move is legal");
        }
        (game.outcome() == Some(Outcome::Win(winner)), game.moves().len())
    }

    fn perfect_move(&self, position: &Position) -> Option<Move> {
        let merit = |cell: u8| match outcome(cell) {
            LOSS => 1000 - i32::from(cell),
            DRAW => 500,
            _ => i32::from(cell),
        };
        position.legal_moves().iter().copied().max_by_key(|&mv| {
            let (next, converts) = (position.play(mv), position.is_irreversible(mv));
            let cell = if converts { self.perfect.cell_after_conversion(&next) } else { self.perfect.cell(&next) };
            (merit(cell), merit(self.solved.cell(&next)))
        })
    }
}
