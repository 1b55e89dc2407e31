//! Judging moves: the review, the guard and "Try again" are one comparison at different budgets.

use crate::puzzles::Puzzle;
use crate::{Line, Motif, Note, Progress, Tactic, Verdict};
use checkers_engine::{Engine, Limits, Report, Stop, tables::Tables};
use checkers_rules::{Game, Move, Outcome, Position, Side};

/// How many plies of a line are kept when no motif says where it ends.
const SHORT_LINE: usize = 4;
const DEEP_LINE: usize = 8;
/// Scores this close are the same to a search.
const NOISE: i32 = 2;
/// Half a man: the guard speaks of a loss this large even in a game that stays won or was lost.
const GUARDED_LOSS: i32 = 50;

/// A judge of moves. Its answers depend on the position and the move alone.
///
/// It has a small engine of its own, so that neither the settings nor the memory of the one that plays can change
/// a verdict, and a review takes nothing from a game in progress.
pub struct Coach {
    engine: Engine,
    nodes: u64,
}

/// A move's line, and its side's chance after it, which is exactly 0, a half or 1 where the tables reach.
#[derive(Clone)]
struct Appraisal {
    report: Report,
    chance: f32,
}

impl Coach {
    /// The nodes of each search of a review.
    pub const NODES: u64 = 300_000;
    const GUARD_NODES: u64 = 20_000;

    /// A coach with the review's budget. Making one is instant.
    pub fn new() -> Coach {
        Coach::with_nodes(Coach::NODES)
    }

    /// A coach that spends this many nodes on each search.
    pub fn with_nodes(nodes: u64) -> Coach {
        let mut engine = Engine::new();
        engine.set_hash_mb(2);
        Coach { engine, nodes }
    }

    /// The note on a game's move, counted from 0. There is none past the end, or if it was stopped.
    pub fn review(&mut self, game: &Game, ply: usize, stop: &Stop) -> Option<Note> {
        let mv = *game.moves().get(ply)?;
        let mut note = self.judge(game.positions()[ply], mv, stop)?;
        if ply + 1 == game.moves().len() && game.outcome() == Some(Outcome::Draw) {
            note.red_chance = 50;
        }
        Some(note)
    }

    /// The note on any move, as a review would give it. There is none if it is illegal, or if it was stopped.
    pub fn judge(&mut self, position: Position, mv: Move, stop: &Stop) -> Option<Note> {
        let (played, best) = self.compare(position, mv, self.nodes, stop)?;
        let verdict = verdict(&position, &played, &best);
        self.note(position, verdict, &played, &best, self.nodes, stop)
    }

    /// A quick warning if the last move needlessly loses pieces to a tactic. Its motif is always `Motif::Allowed`.
    pub fn guard(&mut self, game: &Game, stop: &Stop) -> Option<Note> {
        let (&mv, position) = (game.moves().last()?, game.positions()[game.moves().len() - 1]);
        let (played, best) = self.compare(position, mv, Coach::GUARD_NODES, stop)?;
        let verdict = verdict(&position, &played, &best);
        // Between two proved results, a score measures only their distance.
        let proved = |appraisal: &Appraisal| appraisal.report.score.is_win() || appraisal.report.score.is_loss();
        let loses = best.report.score.value() - played.report.score.value() >= GUARDED_LOSS;
        if !verdict.is_mistake() && (!loses || proved(&best)) {
            return None;
        }
        let note = self.note(position, verdict.max(Verdict::Mistake), &played, &best, Coach::GUARD_NODES, stop)?;
        let Some(Motif::Allowed(tactic)) = note.motif else { return None };
        (!matches!(tactic, Tactic::Crown { .. } | Tactic::Material { .. })).then_some(note)
    }

    /// A puzzle's [`progress`](Puzzle::progress), but a move off the solution that is as good as the best solves it.
    /// It searches only then. There is no answer if it was stopped.
    pub fn attempt(&mut self, puzzle: &Puzzle, game: &Game, stop: &Stop) -> Option<Progress> {
        let progress = puzzle.progress(game);
        let (Progress::Failed, Some(ply)) = (progress, game.moves().len().checked_sub(1)) else {
            return Some(progress);
        };
        let (position, mv) = (game.positions()[ply], game.moves()[ply]);
        let (played, best) = self.compare(position, mv, self.nodes, stop)?;
        // The solution came from a deeper search, so it may be better than anything found here.
        let solution = puzzle.solution.get(ply).and_then(|&mv| self.appraise(position, mv, self.nodes, stop));
        let sound = solution.iter().chain([&best]).all(|rival| verdict(&position, &played, rival).is_sound());
        (!stop.is_stopped()).then_some(if sound { Progress::Solved } else { Progress::Failed })
    }

    /// The move and the best move. History is left out: repeating a position once throws nothing away.
    fn compare(&mut self, position: Position, mv: Move, nodes: u64, stop: &Stop) -> Option<(Appraisal, Appraisal)> {
        self.engine.new_game();
        let report = self.engine.analyse(&Game::new(position), 1, Limits::nodes(nodes), stop, &mut |_| {}).pop()?;
        let mut best = Appraisal::new(&position, report);
        let played = if best.mv() == mv { best.clone() } else { self.appraise(position, mv, nodes, stop)? };
        let tables = Tables::bundled();
        let result = |mv| tables.probe_move(&position, mv).map(|verdict| verdict.sign());
        let better = position
            .legal_moves()
            .into_iter()
            .find(|&mv| result(best.mv()).is_some_and(|best| result(mv) > Some(best)));
        // One move alone is searched deeper than all together, so blame needs both searched alike.
        if better.is_some() || !verdict(&position, &played, &best).is_sound() {
            best = self.appraise(position, better.unwrap_or(best.mv()), nodes, stop)?;
        }
        if (played.chance, played.report.score) >= (best.chance, best.report.score) {
            best = played.clone();
        }
        (!stop.is_stopped()).then_some((played, best))
    }

    fn appraise(&mut self, position: Position, mv: Move, nodes: u64, stop: &Stop) -> Option<Appraisal> {
        let report = self.engine.analyse_move(&Game::new(position), mv, Limits::nodes(nodes), stop)?;
        Some(Appraisal::new(&position, report))
    }

    fn note(
        &mut self,
        position: Position,
        verdict: Verdict,
        played: &Appraisal,
        best: &Appraisal,
        nodes: u64,
        stop: &Stop,
    ) -> Option<Note> {
        let [line, best_line] = [played, best].map(|Appraisal { report, .. }| match verdict.is_mistake() {
            true => Line::extended(position, &report.pv, &mut self.engine, nodes / 10, stop),
            false => Line::new(position, &report.pv),
        });
        let found = verdict.is_mistake().then(|| Motif::find(&line, &best_line).unwrap_or((Motif::Deeper, 0)));
        let (mut line, best_line) = match found {
            None => (line.opening(SHORT_LINE), best_line.opening(SHORT_LINE)),
            Some((Motif::Deeper, _)) => (line.opening(DEEP_LINE), best_line.opening(DEEP_LINE)),
            Some((Motif::Missed(_), plies)) => (line.opening(SHORT_LINE), best_line.moves()[..plies].to_vec()),
            Some((_, plies)) => (line.moves()[..plies].to_vec(), best_line.opening(SHORT_LINE)),
        };
        let percent = |chance: f32| (100.0 * chance).round() as u8;
        let red_chance = percent(if position.turn() == Side::Red { played.chance } else { 1.0 - played.chance });
        let (cost, motif) = (percent(best.chance - played.chance), found.map(|(motif, _)| motif));
        let note = Note { played: line.remove(0), verdict, red_chance, cost, motif, line, best_line };
        (!stop.is_stopped()).then_some(note)
    }
}

impl Default for Coach {
    fn default() -> Coach {
        Coach::new()
    }
}

impl Appraisal {
    fn new(position: &Position, report: Report) -> Appraisal {
        let result = Tables::bundled().probe_move(position, report.best_move());
        let chance = result.map_or(report.score.win_chance(), |verdict| (verdict.sign() + 1) as f32 / 2.0);
        Appraisal { report, chance }
    }

    fn mv(&self) -> Move {
        self.report.best_move()
    }
}

fn verdict(position: &Position, played: &Appraisal, best: &Appraisal) -> Verdict {
    let as_good = best.report.score.value() - played.report.score.value() <= NOISE;
    match Verdict::of_chances(best.chance, played.chance) {
        _ if position.legal_moves().len() == 1 => Verdict::Forced,
        Verdict::Good if as_good => Verdict::Best,
        verdict => verdict,
    }
}
