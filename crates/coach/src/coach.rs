//! Judging moves: the review, the guard and "Try again" all weigh a move against the best of the others.

use crate::appraisal::Appraisal;
use crate::motif::Finding;
use crate::puzzles::Puzzle;
use crate::reason::Case;
use crate::{Line, Merit, Motif, Note, Onset, Progress, Tactic, Verdict};
use checkers_engine::{Engine, Limits, Score, Stop, book, openings::ballots, tables::Tables};
use checkers_rules::{Game, Move, Position, Side, SquareSet};

/// How many plies of a line are kept when no reason says where it ends.
const SHORT_LINE: usize = 4;
const DEEP_LINE: usize = 8;
/// Half a man: the guard speaks of a loss this large even in a game that stays won or was lost.
const GUARDED_LOSS: i32 = 50;
/// A move that costs this many points gets a reason, since it may prove to have decided the game.
const EXPLAINED_COST: u8 = 3;
/// A move that beats every other by this many points may be praised.
const PRAISED_MARGIN: u8 = 4;
/// How many seemingly better moves are looked at closely before a move is blamed.
const RIVALS: usize = 2;

/// A judge of moves. Its answers never depend on what it was asked before.
///
/// It has a small engine of its own, so that neither the settings nor the memory of the one that plays can change
/// a verdict, and a review takes nothing from a game in progress.
pub struct Coach {
    engine: Engine,
    pub(crate) nodes: u64,
}

/// One piece of the coach's work, on an emptied engine and one budget. What it finds after a stop is worthless.
pub(crate) struct Inquiry<'a> {
    engine: &'a mut Engine,
    position: Position,
    nodes: u64,
    stop: &'a Stop,
}

impl Coach {
    /// The nodes of each search of a review.
    pub const NODES: u64 = 400_000;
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
        self.judge(*game.positions().get(ply)?, *game.moves().get(ply)?, stop)
    }

    /// The note on any move, without hindsight. There is none if it is illegal, or if it was stopped.
    pub fn judge(&mut self, position: Position, mv: Move, stop: &Stop) -> Option<Note> {
        let mut inquiry = self.inquire(position, self.nodes, stop);
        let played = inquiry.best_of(&[mv])?;
        let rival = inquiry.rival(&played);
        let mut note = inquiry.note(&played, rival.as_ref());
        note.drop_needless_motif();
        (!stop.is_stopped()).then_some(note)
    }

    /// The note on another try at a reviewed move. The two moves that the review knows keep its verdict.
    pub fn retry(&mut self, position: Position, note: &Note, mv: Move, stop: &Stop) -> Option<Note> {
        if mv == note.played {
            return Some(note.clone());
        } else if mv != note.best() {
            return self.judge(position, mv, stop);
        }
        let mut inquiry = self.inquire(position, self.nodes, stop);
        let best = inquiry.best_of(&[mv])?;
        let mut found = Note { verdict: Verdict::Best, ..inquiry.bare_note(&best, None) };
        inquiry.praise(&mut found, &best, note.cost);
        (!stop.is_stopped()).then_some(found)
    }

    /// A quick warning if the last move needlessly loses pieces to a tactic. Its motif is always `Motif::Allowed`.
    pub fn guard(&mut self, game: &Game, stop: &Stop) -> Option<Note> {
        let (&mv, position) = (game.moves().last()?, game.positions()[game.moves().len() - 1]);
        let mut inquiry = self.inquire(position, Coach::GUARD_NODES, stop);
        let played = inquiry.best_of(&[mv])?;
        let best = inquiry.rival(&played)?;
        // Between two proved results, a score measures only their distance.
        let proved = best.score.is_win() || best.score.is_loss();
        let loses = best.score.value() - played.score.value() >= GUARDED_LOSS && !proved;
        if is_book(&position, mv) || !(loses || played.verdict(&best).is_mistake()) {
            return None;
        }
        let mut note = inquiry.bare_note(&played, Some(&best));
        note.verdict = note.verdict.max(Verdict::Mistake);
        inquiry.blame(&mut note, &played, &best);
        let Some(Motif::Allowed(tactic)) = note.motif else { return None };
        let plain = !matches!(tactic, Tactic::Crown { .. } | Tactic::Chase { .. }) && Tactic::is_near(&note.line);
        (plain && !stop.is_stopped()).then_some(note)
    }

    /// A puzzle's [`progress`](Puzzle::progress), but a move off the solution that is as good as the best solves it.
    /// It searches only then. There is no answer if it was stopped.
    pub fn attempt(&mut self, puzzle: &Puzzle, game: &Game, stop: &Stop) -> Option<Progress> {
        let progress = puzzle.progress(game);
        let (Progress::Failed, Some(ply)) = (progress, game.moves().len().checked_sub(1)) else {
            return Some(progress);
        };
        let mut inquiry = self.inquire(game.positions()[ply], self.nodes, stop);
        let played = inquiry.best_of(&[game.moves()[ply]])?;
        // The solution came from a deeper search, so it may be better than anything found here.
        let solution = puzzle.solution.get(ply).and_then(|&mv| inquiry.best_of(&[mv]));
        let sound = solution.iter().chain(&inquiry.rival(&played)).all(|rival| played.verdict(rival).is_sound());
        (!stop.is_stopped()).then_some(if sound { Progress::Solved } else { Progress::Failed })
    }

    /// History is left out: repeating a position once throws nothing away.
    pub(crate) fn inquire<'a>(&'a mut self, position: Position, nodes: u64, stop: &'a Stop) -> Inquiry<'a> {
        self.engine.new_game();
        Inquiry { engine: &mut self.engine, position, nodes, stop }
    }
}

impl Default for Coach {
    fn default() -> Coach {
        Coach::new()
    }
}

impl Inquiry<'_> {
    /// The worth of the position to the side to move.
    pub fn outlook(&mut self) -> Appraisal {
        let moves = self.position.legal_moves();
        self.best_of(&moves).unwrap_or_else(|| Appraisal::new(&self.position, -Score::win_in(0), Vec::new()))
    }

    fn best_of(&mut self, moves: &[Move]) -> Option<Appraisal> {
        let result = |mv| Tables::bundled().probe_move(&self.position, mv).map(|verdict| verdict.sign());
        let best_result = moves.iter().filter_map(|&mv| result(mv)).max();
        let moves: Vec<Move> =
            moves.iter().copied().filter(|&mv| result(mv).is_none() || result(mv) == best_result).collect();
        // Where the tables know the result, a search is needed only for its line.
        let known = moves.iter().all(|&mv| result(mv).is_some());
        let limits = Limits::nodes(if known { self.nodes / 10 } else { self.nodes });
        let report = self.engine.analyse_among(&Game::new(self.position), &moves, limits, self.stop)?;
        Some(Appraisal::new(&self.position, report.score, report.pv))
    }

    /// The best of the other moves, if there are any.
    pub fn rival(&mut self, played: &Appraisal) -> Option<Appraisal> {
        let mut others = self.position.legal_moves();
        others.retain(|mv| mv != played.mv());
        let mut rival: Option<Appraisal> = None;
        for _ in 0..RIVALS {
            let Some(mut next) = self.best_of(&others) else { break };
            let promised = played.verdict(&next);
            // The played move was searched alone or played out, so blame needs as close a look at its rival.
            if !promised.is_sound() {
                next = self.best_of(&[next.mv()])?;
            }
            others.retain(|mv| mv != next.mv());
            let kept_promise = played.verdict(&next) >= promised;
            if rival.as_ref().is_none_or(|rival| next.beats(rival)) {
                rival = Some(next);
            }
            if kept_promise {
                break;
            }
        }
        rival
    }

    /// The note on a move, with a motif even for a small cost.
    pub fn note(&mut self, played: &Appraisal, rival: Option<&Appraisal>) -> Note {
        let mut note = self.bare_note(played, rival);
        let Some(rival) = rival.filter(|_| !note.book) else { return note };
        let margin = percent(played.chance).saturating_sub(percent(rival.chance));
        if note.cost >= EXPLAINED_COST {
            self.blame(&mut note, played, rival);
        } else if margin >= PRAISED_MARGIN {
            self.praise(&mut note, played, margin);
        }
        note
    }

    fn bare_note(&self, played: &Appraisal, rival: Option<&Appraisal>) -> Note {
        let (mover, book) = (self.position.turn(), is_book(&self.position, played.mv()));
        let best = rival.filter(|rival| rival.beats(played)).unwrap_or(played);
        let verdict = rival.map_or(Verdict::Forced, |_| played.verdict(best));
        let opening = |appraisal: &Appraisal| Line::new(self.position, &appraisal.line).opening(SHORT_LINE);
        let chance = percent(played.chance);
        Note {
            mover,
            played: played.mv(),
            verdict: if book { verdict.min(Verdict::Good) } else { verdict },
            book,
            red_chance: if mover == Side::Red { chance } else { 100 - chance },
            cost: percent(best.chance) - chance,
            motif: None,
            merit: None,
            onset: Onset::AtOnce,
            rings: SquareSet::EMPTY,
            line: opening(played).split_off(1),
            best_line: opening(best),
        }
    }

    fn blame(&mut self, note: &mut Note, played: &Appraisal, best: &Appraisal) {
        let (line, best_line) = (self.extended(played), self.extended(best));
        let deeper = Finding::new(Motif::Deeper, line.next_rest(DEEP_LINE), played.mv().to().into());
        let found = Finding::of(&line, &best_line).unwrap_or(deeper);
        (note.motif, note.rings, note.onset) = (Some(found.motif), found.rings, found.onset);
        if found.motif.is_missed() {
            note.line = line.opening(SHORT_LINE).split_off(1);
            note.best_line = best_line.moves()[..found.plies].to_vec();
        } else {
            note.line = line.moves()[1..found.plies].to_vec();
            note.best_line = best_line.opening(found.plies.max(SHORT_LINE));
        }
    }

    fn praise(&mut self, note: &mut Note, played: &Appraisal, margin: u8) {
        let line = self.extended(played);
        if let Some(case) = Case::of(&line, true) {
            (note.merit, note.rings, note.onset) =
                (Some(Merit { reason: case.reason, margin }), case.rings, case.onset);
            note.best_line = line.moves()[..case.plies].to_vec();
        }
    }

    fn extended(&mut self, appraisal: &Appraisal) -> Line {
        Line::extended(self.position, &appraisal.line, self.engine, self.nodes / 20, self.stop)
    }
}

fn percent(chance: f32) -> u8 {
    (100.0 * chance).round() as u8
}

/// Whether a move is in the opening book, or leads to a position of a ballot.
fn is_book(position: &Position, mv: Move) -> bool {
    let after = position.play(mv);
    book::moves(position).iter().any(|&(known, _)| known == mv)
        || ballots().iter().any(|ballot| ballot.game.positions().contains(&after))
}
