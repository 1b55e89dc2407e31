//! `review`: a verdict on each move of a game, and the reason for each mistake in English.

use anyhow::{Context, bail};
use checkers_coach::{Coach, Motif, Note, Tactic, Verdict, turning_points};
use checkers_engine::Stop;
use checkers_rules::{Game, Move, Side, SquareSet, pdn::Entry};
use indicatif::ProgressIterator;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::{num::NonZeroUsize, path::PathBuf};

const TURNING_POINTS: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// A PDN file or a list of moves; - is standard input
    file: PathBuf,
    /// Which game of the file, from 1
    #[arg(long, default_value = "1")]
    game: NonZeroUsize,
    /// Print an array with an object for each ply
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let entry = crate::pdn::open(&args.file)?.nth(args.game.get() - 1);
    let game = match entry.with_context(|| format!("{} has no game {}", args.file.display(), args.game))? {
        Entry::Whole(record) => record.game(),
        Entry::Partial(record, fault) => {
            crate::note(format_args!("warning: {fault}"));
            record.game()
        }
        Entry::Refused(fault) => bail!(fault),
    };
    let (mut coach, stop) = (Coach::new(), Stop::new());
    let notes: Vec<Note> =
        (0..game.moves().len()).progress().filter_map(|ply| coach.review(&game, ply, &stop)).collect();
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{:#}", Value::from_iter(notes.iter().map(to_json)))?;
    } else {
        write_text(&mut out, &game, &notes)?;
    }
    Ok(())
}

fn notation(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

fn to_json(note: &Note) -> Value {
    json!({
        "move": note.played.to_string(),
        "best": note.best().to_string(),
        "verdict": note.verdict,
        "why": why(note),
        "line": notation(&note.line),
        "best_line": notation(&note.best_line),
        "motif": note.motif,
        "red_chance": note.red_chance,
    })
}

fn write_text(out: &mut impl Write, game: &Game, notes: &[Note]) -> io::Result<()> {
    let label = |ply: usize| {
        let number = (ply + usize::from(game.start().turn() == Side::Black)) / 2 + 1;
        format!("{number:>3}. {:<5} {}", game.positions()[ply].turn(), notes[ply].played)
    };
    let turning = turning_points(notes.iter().enumerate(), TURNING_POINTS);
    writeln!(out, "Turning points{}", if turning.is_empty() { ": none" } else { "" })?;
    for ply in turning {
        writeln!(out, "{}  {}", label(ply), why(&notes[ply]))?;
        writeln!(out, "{:11}Line: {}", "", notation(&notes[ply].shown_line()).join(" "))?;
    }
    writeln!(out, "\nEvery move, with Red's chance after it (Red moves first, and is Black in PDN)")?;
    for (ply, note) in notes.iter().enumerate() {
        let verdict = format!("{:?}", note.verdict).to_lowercase();
        let best = if note.verdict > Verdict::Good { format!("Best was {}.", note.best()) } else { String::new() };
        let row = format!("{:<22} {:>3}%  {verdict:<10} {best} {}", label(ply), note.red_chance, why(note));
        writeln!(out, "{}", row.trim_end())?;
    }
    Ok(())
}

/// One sentence for a mistake, and nothing for any other move.
fn why(note: &Note) -> String {
    match note.motif {
        None => String::new(),
        Some(Motif::Allowed(tactic)) => allowed(tactic),
        Some(Motif::Missed(tactic)) => format!("This misses {}, which {}.", note.best(), achieves(tactic)),
        Some(Motif::BackRow { square }) => {
            format!("This opens the back row, and the opponent gets a king on {square}.")
        }
        Some(Motif::Opposition) => "This leads to an exchange that loses the opposition.".into(),
        Some(Motif::Trade) => "This leads to an even trade, which helps the side that has more pieces.".into(),
        Some(Motif::Deeper) => format!("The reason lies deeper than a simple tactic, but {} is stronger.", note.best()),
    }
}

fn allowed(tactic: Tactic) -> String {
    match tactic {
        Tactic::Capture { pieces } if pieces.len() == 1 => {
            format!("This leaves the piece on {} to be taken.", list(pieces))
        }
        Tactic::Capture { pieces } => format!("This leaves the pieces on {} to be taken in one move.", list(pieces)),
        Tactic::Shot { given: 1, taken: 2 } => {
            "This allows a two-for-one: the opponent gives one piece and takes two.".into()
        }
        Tactic::Shot { given, taken } => {
            format!("This allows a shot: the opponent gives {} and takes {taken}.", count(given, "piece"))
        }
        Tactic::Fork { attacker, targets } => {
            format!("This walks into a fork: a piece on {attacker} attacks {} at once.", list(targets))
        }
        Tactic::Breeches { attacker, targets } => {
            format!("This walks into the breeches: a king steps onto {attacker}, between {}.", list(targets))
        }
        Tactic::Trap { piece } => format!("This lets the opponent attack the piece on {piece} and win it."),
        Tactic::Squeeze => "This runs out of safe moves: soon every move gives up a piece.".into(),
        Tactic::Block => "This runs out of moves: every piece ends up blocked.".into(),
        Tactic::Crown { square } => format!("This lets a piece through to be crowned on {square}."),
        Tactic::Material { pieces, moves } => {
            format!("This loses {} within {}.", count(pieces, "piece"), count(moves, "move"))
        }
    }
}

fn achieves(tactic: Tactic) -> String {
    match tactic {
        Tactic::Capture { pieces } => format!("takes {} with no jump in return", count(pieces.len() as u8, "piece")),
        Tactic::Shot { given: 1, taken: 2 } => "leads to a two-for-one".into(),
        Tactic::Shot { given, taken } => {
            format!("leads to a shot that gives {} and takes {taken}", count(given, "piece"))
        }
        Tactic::Fork { targets, .. } => format!("leads to a fork of {}", list(targets)),
        Tactic::Breeches { targets, .. } => format!("gets a king between {}", list(targets)),
        Tactic::Trap { piece } => format!("traps the piece on {piece}"),
        Tactic::Squeeze => "runs the opponent out of safe moves".into(),
        Tactic::Block => "leads to every opposing piece being blocked".into(),
        Tactic::Crown { square } => format!("gets a king on {square}"),
        Tactic::Material { pieces, moves } => {
            format!("wins {} within {}", count(pieces, "piece"), count(moves, "move"))
        }
    }
}

fn count(number: u8, thing: &str) -> String {
    if number == 1 { format!("one {thing}") } else { format!("{number} {thing}s") }
}

/// `9`, `9 and 18`, or `9, 18 and 27`.
fn list(squares: SquareSet) -> String {
    let numbers: Vec<String> = squares.into_iter().map(|square| square.to_string()).collect();
    match &numbers[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => numbers.concat(),
    }
}
