//! The best move, with a reason that a player can learn from.

use crate::line::{Line, exchange, lead};
use crate::tactic::attacked_by;
use crate::{Tactic, Verdict};
use checkers_engine::{Engine, Limits, Report, Stop, tables, tables::Tables};
use checkers_rules::{Direction, Game, Move, Position, Square, SquareSet};

/// A move to play, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move.
    pub mv: Move,
    /// What is true of it.
    pub reason: Reason,
    /// The move and the expected play after it, as far as the reason needs.
    pub line: Vec<Move>,
}

/// Something true of a hinted move. The first that holds is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It is the only legal move.
    Forced,
    /// Its line does this.
    Tactic(Tactic),
    /// The tables say that it wins.
    Wins {
        /// In how many of the player's moves, this one included, where that is known.
        moves: Option<u32>,
    },
    /// The tables say that it draws, and that some other move loses.
    HoldsDraw,
    /// The opponent threatens to win a piece by jumping this one, and after the move wins none.
    Saves(Square),
    /// Every other move is a mistake.
    OnlyGood,
    /// It brings an even exchange, and the player has more pieces.
    Trades,
    /// The game looks lost, and this resists best.
    Resists,
    /// It brings a piece to one of the eight centre squares from outside them.
    Centre,
    /// It puts a piece right behind another of its own, which then cannot be jumped that way.
    Supports(Square),
    /// It moves a man on toward its crown, in the opponent's half.
    Advances,
    /// Nothing simple sets it apart: it is the engine's choice.
    Best,
}

/// Squares 10, 11, 14, 15, 18, 19, 22 and 23.
const CENTRE: SquareSet = SquareSet(0x0066_6600);
/// The budget of each small search that lengthens the line.
const LINE_NODES: u64 = 3_000;
/// A crowning later than this ply is not what the move is about.
const LATEST_CROWN: usize = 4;

/// The engine's best move and its reason. There is one whenever there is a legal move, even if it is stopped.
pub fn hint(engine: &mut Engine, game: &Game, limits: Limits, stop: &Stop) -> Option<Hint> {
    let position = game.position();
    if let [mv] = position.legal_moves()[..] {
        return Some(Hint { mv, reason: Reason::Forced, line: vec![mv] });
    }
    let mut reports = engine.analyse(game, 2, limits, stop, &mut |_| {});
    // A search that knows only that a position is won may shuffle for ever. The tables know the way on.
    if let Some(choice) =
        Tables::bundled().choice(game).filter(|choice| !choice.sound.contains(&reports[0].best_move()))
    {
        reports = Vec::from_iter(engine.analyse_move(game, choice.best[0], Limits::nodes(LINE_NODES), stop));
    }
    let best = reports.first()?;
    let line = Line::extended(position, &best.pv, engine, LINE_NODES, stop);
    // The lines of a stopped search are guesses, so they prove no tactic.
    let tactic = Tactic::find(&line).filter(|_| !stop.is_stopped() && best.score.win_chance() > 0.3);
    let named = tactic.filter(|(tactic, _)| !matches!(tactic, Tactic::Material { .. }));
    let crown = line.crowning(position.turn()).filter(|&(ply, _)| ply <= LATEST_CROWN && same_man(&line, ply));
    let crown = crown.map(|(ply, square)| (Tactic::Crown { square }, ply + 1));
    let shown = |(tactic, plies)| (Reason::Tactic(tactic), plies);
    let mv = best.best_move();
    let trade = line.trade(2).filter(|_| lead(&position, position.turn()) > 0);
    let (reason, plies) = (named.map(shown))
        .or_else(|| proved(&position, mv).or_else(|| saves(&position, mv)).map(|reason| (reason, 1)))
        .or(tactic.or(crown).map(shown))
        .or(trade.map(|end| (Reason::Trades, end)))
        .unwrap_or_else(|| (standing(&reports).unwrap_or_else(|| placement(&position, mv)), 1));
    Some(Hint { mv, reason, line: line.moves()[..plies].to_vec() })
}

/// Whether the piece that moves first is the one that makes all its side's moves up to this ply.
fn same_man(line: &Line, ply: usize) -> bool {
    (2..=ply).step_by(2).all(|ply| line.moves()[ply].from() == line.moves()[ply - 2].to())
}

fn proved(position: &Position, mv: Move) -> Option<Reason> {
    let tables = Tables::bundled();
    let loses = |&mv: &Move| matches!(tables.probe_move(position, mv), Some(tables::Verdict::Loss(_)));
    match tables.probe_move(position, mv)? {
        tables::Verdict::Win(plies) => Some(Reason::Wins { moves: plies.map(|plies| plies.div_ceil(2)) }),
        tables::Verdict::Draw => position.legal_moves().iter().any(loses).then_some(Reason::HoldsDraw),
        tables::Verdict::Loss(_) => Some(Reason::Resists),
    }
}

fn saves(position: &Position, mv: Move) -> Option<Reason> {
    let attacked = attacked_by(position, SquareSet::ALL);
    let piece = if attacked.contains(mv.from()) { Some(mv.from()) } else { attacked.first() };
    let saved = exchange(&position.passed()) > 0 && exchange(&position.play(mv)) <= 0;
    piece.filter(|_| saved).map(Reason::Saves)
}

fn standing(reports: &[Report]) -> Option<Reason> {
    let chance = |rank: usize| reports.get(rank).map(|report| report.score.win_chance());
    if chance(0)? < Verdict::LOST {
        return Some(Reason::Resists);
    }
    Verdict::of_chances(chance(0)?, chance(1)?).is_mistake().then_some(Reason::OnlyGood)
}

fn placement(position: &Position, mv: Move) -> Reason {
    let (side, to) = (position.turn(), mv.to());
    let own = position.play(mv).pieces(side);
    // A piece on the edge cannot be jumped anyway.
    let exposed =
        |square: &Square| own.contains(*square) && (1..7).contains(&square.column()) && (1..7).contains(&square.row());
    let ahead = Direction::forward(side).into_iter().filter_map(|direction| to.neighbour(direction)).find(exposed);
    let rows_to_go = SquareSet::back_row(!side).first().map_or(0, |crown| crown.row().abs_diff(to.row()));
    match ahead {
        _ if CENTRE.contains(to) && !CENTRE.contains(mv.from()) => Reason::Centre,
        Some(square) => Reason::Supports(square),
        None if position.men(side).contains(mv.from()) && rows_to_go < 4 => Reason::Advances,
        None => Reason::Best,
    }
}
