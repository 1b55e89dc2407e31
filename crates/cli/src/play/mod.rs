//! `play`: a game against the computer in the terminal.

mod board;

use crate::{PositionArgs, lines::Lines, spaced};
use checkers_engine::{Engine, Level, Limits, Stop};
use checkers_rules::{Game, Outcome, Side};
use std::io::{self, Write};
use std::time::Duration;

const HELP: &str = "Type a move such as 11-15 or 10x19x26, or: moves, hint, undo, draw, resign, help, quit.";
const HINT: Limits = Limits::time(Duration::from_millis(500));
/// The computer takes no offer of a draw until each side has made 20 moves.
const PLIES_BEFORE_DRAW: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    /// easy, medium, hard, expert or master
    #[arg(long, value_name = "NAME", default_value_t = Level::Easy)]
    level: Level,
    /// Play Black, who moves second
    #[arg(long)]
    black: bool,
    #[command(flatten)]
    start: PositionArgs,
    /// Makes the computer's choices among equal moves repeatable
    #[arg(long)]
    seed: Option<u64>,
}

struct Session {
    engine: Engine,
    level: Level,
    person: Side,
    game: Game,
}

/// What a line from the person leads to.
enum Next {
    /// An answer, with the position as it was.
    Say(String),
    /// A new position.
    Show,
    /// The last words.
    End(String),
}

pub fn run(args: &Args, mut engine: Engine) -> anyhow::Result<()> {
    if let Some(seed) = args.seed {
        engine.set_seed(seed);
    }
    let person = if args.black { Side::Black } else { Side::Red };
    let mut session = Session { engine, level: args.level, person, game: Game::new(args.start.position()?) };
    let (mut out, mut lines, mut next) = (io::stdout(), Lines::from_stdin(), Next::Show);
    writeln!(out, "You are {person}, against {}. Capitals are kings.\n{HELP}", args.level)?;
    loop {
        match next {
            Next::End(words) => return Ok(writeln!(out, "{words}")?),
            Next::Say(words) => writeln!(out, "{words}")?,
            Next::Show => {
                if let Some(words) = session.reply() {
                    writeln!(out, "{words}")?;
                }
                write!(out, "{}", board::draw(&session.game.position(), person))?;
                if let Some(words) = session.result() {
                    return Ok(writeln!(out, "{words}")?);
                }
            }
        }
        write!(out, "{person}> ")?;
        out.flush()?;
        next = match lines.next().transpose()? {
            Some(Ok(line)) => session.obey(&line.to_lowercase()),
            Some(Err(error)) => Next::Say(error.to_string()),
            None => Next::End(String::new()),
        };
    }
}

impl Session {
    /// Plays the computer's move if one is due, and says what it was.
    fn reply(&mut self) -> Option<String> {
        if self.game.position().turn() == self.person || self.result().is_some() {
            return None;
        }
        let mv = self.engine.play(&self.game, self.level, &Stop::new(), &mut |_| {})?;
        self.game.play(mv).ok()?;
        Some(format!("{} plays {mv}.", !self.person))
    }

    fn result(&mut self) -> Option<String> {
        match self.game.outcome() {
            Some(Outcome::Win(side)) => Some(format!("{side} wins: {} has no move left.", !side)),
            Some(Outcome::Draw) => Some("Draw: 40 moves each with no capture and only kings moved.".to_owned()),
            None => {
                let claims = self.engine.claims_draw(&self.game, !self.person, self.level);
                claims.then(|| format!("Draw: {} claims it, as the position stands for the third time.", !self.person))
            }
        }
    }

    fn obey(&mut self, line: &str) -> Next {
        let position = self.game.position();
        match line {
            "" | "help" | "?" => Next::Say(HELP.to_owned()),
            "quit" | "exit" => Next::End("Goodbye.".to_owned()),
            "resign" => Next::End(format!("{} wins: {} resigns.", !self.person, self.person)),
            "moves" => Next::Say(spaced(&position.legal_moves())),
            "hint" => {
                let best = self.engine.search(&self.game, HINT, &Stop::new(), &mut |_| {});
                Next::Say(best.map_or(String::new(), |report| format!("Try {}.", report.best_move())))
            }
            "undo" if self.game.moves().len() < 2 => Next::Say("There is no move of yours to take back.".to_owned()),
            "undo" => {
                self.game = self.game.truncated(self.game.moves().len() - 2);
                Next::Show
            }
            "draw" if self.game.can_claim_draw() => {
                Next::End("Draw: the position stands for the third time.".to_owned())
            }
            "draw"
                if self.game.moves().len() >= PLIES_BEFORE_DRAW
                    && self.engine.accepts_draw(&self.game, !self.person) =>
            {
                Next::End("Draw: agreed.".to_owned())
            }
            "draw" => Next::Say(format!("{} plays on.", !self.person)),
            text => match position.parse_move(text).and_then(|mv| self.game.play(mv)) {
                Ok(()) => Next::Show,
                Err(cause) => Next::Say(format!("Not played: {cause}.")),
            },
        }
    }
}
