//! A player that is another program, spoken to in the engine protocol.

use super::player::{Choice, Player, Settings};
use anyhow::{Context, Result, bail, ensure};
use checkers_engine::Level;
use checkers_rules::{Captures, Game, Side};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

/// A program that says nothing for this long, beyond its time for the move, has hung.
const SILENCE: Duration = Duration::from_secs(600);

pub struct External {
    command: String,
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    go: String,
    settings: Settings,
}

impl External {
    pub fn start(command: &str, settings: &Settings) -> Result<External> {
        let limits = [
            settings.level.map(|level| format!("go level {level}")),
            settings.time.map(|time| format!("go movetime {}", time.as_millis())),
            settings.depth.map(|depth| format!("go depth {depth}")),
            settings.nodes.map(|nodes| format!("go nodes {nodes}")),
        ];
        let mut limits: Vec<String> = limits.into_iter().flatten().collect();
        ensure!(limits.len() == 1, "a program takes just one of level, time, depth and nodes");
        let mut words = command.split_whitespace();
        let mut program = Command::new(words.next().context("the command is empty")?);
        let child = program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot start `{command}`"))?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).context("the program has no pipes")?;
        let (sender, output) = channel();
        std::thread::spawn(move || {
            BufReader::new(stdout).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });

        let (command, go) = (command.to_owned(), limits.remove(0));
        let mut external = External { command, child, input, output, go, settings: settings.clone() };
        external.send(&format!("setoption book {}", if settings.book { "on" } else { "off" }))?;
        for (name, value) in [("threads", settings.threads), ("hash", settings.hash)] {
            value.map(|value| external.send(&format!("setoption {name} {value}"))).transpose()?;
        }
        Ok(external)
    }

    fn send(&mut self, line: &str) -> Result<()> {
        self.input.write_all(format!("{line}\n").as_bytes()).with_context(|| format!("`{}` has ended", self.command))
    }

    fn receive(&mut self) -> Result<String> {
        let line = self.output.recv_timeout(SILENCE + self.settings.time.unwrap_or_default());
        let line = line.with_context(|| format!("`{}` has ended or hung", self.command))?;
        if line.starts_with("error") {
            bail!("`{}` said: {line}", self.command);
        }
        Ok(line)
    }
}

impl Player for External {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.send(&format!("newgame\nsetoption seed {seed}\nisready"))?;
        while self.receive()?.trim() != "readyok" {}
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Choice> {
        // Only when it is needed, as another program may not know the option.
        if game.start().capture_rule() == Captures::Optional {
            self.send("setoption captures optional")?;
        }
        let moves: String = game.moves().iter().map(|mv| format!(" {mv}")).collect();
        let moves = if moves.is_empty() { moves } else { format!(" moves{moves}") };
        self.send(&format!("position fen {}{moves}\n{}", game.start(), self.go))?;
        let mut score = None;
        loop {
            let line = self.receive()?;
            if let Some(text) = line.strip_prefix("bestmove ") {
                let mv = game.position().parse_move(text);
                let mv = mv.with_context(|| format!("`{}` played {text} in {}", self.command, game.position()))?;
                return Ok(Choice { mv, score });
            }
            let given = line.split(' ').skip_while(|&word| word != "score").nth(1);
            score = given.and_then(|number| number.parse().ok()).or(score);
        }
    }

    /// The protocol has no claim, so any program that is strong enough to make one is taken to.
    fn claims(&mut self, _: &Game, _: Side) -> bool {
        self.settings.level.is_none_or(|level| level >= Level::Expert)
    }
}

impl Drop for External {
    fn drop(&mut self) {
        // It may have ended already, and there is nothing more to do if so.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
