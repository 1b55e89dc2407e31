//! `engine`: the engine protocol. This thread reads lines and answers what it can at once. Another owns the engine and
//! works through its jobs in order, so that `stop` and `isready` are heard during a search.

mod request;

use crate::{lines::Lines, spaced};
use anyhow::Result;
use checkers_engine::{Engine, Report, Stop};
use checkers_rules::Game;
use request::{Effort, Request, Setting};
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};

/// An error quotes its input, which may be of any length.
const LONGEST_ERROR: usize = 300;

enum Job {
    NewGame,
    Set(Setting),
    Search(Game, Effort, Stop),
}

pub fn run(engine: Engine) -> Result<()> {
    let (jobs, queue) = mpsc::channel();
    let worker = std::thread::spawn(move || work(engine, queue));
    listen(jobs)?;
    Ok(worker.join().map_err(|_| anyhow::anyhow!("the search failed"))??)
}

fn listen(jobs: Sender<Job>) -> io::Result<()> {
    // Every search that has been asked for since the last `stop` shares this flag.
    let (mut game, mut stop) = (Game::default(), Stop::new());
    for line in Lines::from_stdin() {
        let mut job = None;
        match line?.and_then(|line| Request::parse(&line)) {
            Ok(None) => {}
            Ok(Some(Request::IsReady)) => say("readyok")?,
            Ok(Some(Request::NewGame)) => (game, job) = (Game::default(), Some(Job::NewGame)),
            Ok(Some(Request::Set(setting))) => job = Some(Job::Set(setting)),
            Ok(Some(Request::Position(new))) => game = new,
            Ok(Some(Request::Go(effort))) => job = Some(Job::Search(game.clone(), effort, stop.clone())),
            Ok(Some(Request::Stop)) => std::mem::take(&mut stop).stop(),
            Ok(Some(Request::Quit)) => {
                stop.stop();
                break;
            }
            Err(error) => {
                let text = format!("error {error:#}").replace(char::is_control, "?");
                say(&text[..text.floor_char_boundary(LONGEST_ERROR)])?;
            }
        }
        // The worker has gone, and joining it will say why.
        if job.is_some_and(|job| jobs.send(job).is_err()) {
            break;
        }
    }
    Ok(())
}

fn work(mut engine: Engine, queue: Receiver<Job>) -> io::Result<()> {
    for job in queue {
        match job {
            Job::NewGame => engine.new_game(),
            Job::Set(Setting::Book(on)) => engine.set_book(on),
            Job::Set(Setting::Threads(threads)) => engine.set_threads(threads),
            Job::Set(Setting::Hash(megabytes)) => engine.set_hash_mb(megabytes),
            Job::Set(Setting::Seed(seed)) => engine.set_seed(seed),
            Job::Search(game, effort, stop) => search(&mut engine, &game, effort, &stop)?,
        }
    }
    Ok(())
}

fn search(engine: &mut Engine, game: &Game, effort: Effort, stop: &Stop) -> io::Result<()> {
    let mut last = None;
    let mut inform = |report: &Report| {
        let Report { depth, score, nodes, time, pv, .. } = report;
        let line =
            format!("info depth {depth} score {score} nodes {nodes} time {} pv {}", time.as_millis(), spaced(pv));
        if last.replace(*nodes) != Some(*nodes) && say(&line).is_err() {
            stop.stop();
        }
    };
    let best = match effort {
        Effort::Level(level) => engine.play(game, level, stop, &mut inform),
        Effort::Full(limits) => {
            engine.search(game, limits, stop, &mut inform).inspect(inform).map(|report| report.best_move())
        }
    };
    say(&best.map_or("bestmove none".to_owned(), |mv| format!("bestmove {mv}")))
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}
