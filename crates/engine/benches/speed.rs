//! The speed of move generation and search, and how well the search keeps its promises about time.

use checkers_engine::{Engine, Limits, Stop, bench};
use checkers_rules::{Position, perft};
use std::time::{Duration, Instant};

fn main() {
    let started = Instant::now();
    let leaves = perft(&Position::START, 12);
    println!("perft 12: {:.0} M leaves/s", leaves as f64 / started.elapsed().as_secs_f64() / 1e6);
    for threads in [1, 2] {
        let mut engine = Engine::new();
        engine.set_book(false);
        engine.set_threads(threads);
        println!("{threads} thread(s)");
        to_depth(&mut engine);
        lateness("past a 10 ms limit", || past_the_limit(&mut engine));
        lateness("after a stop", || after_a_stop(&mut engine));
    }
}

fn to_depth(engine: &mut Engine) {
    let (mut nodes, started) = (0, Instant::now());
    for game in bench::games() {
        engine.new_game();
        let best = engine.search(&game, Limits::depth(bench::DEPTH), &Stop::new(), &mut |_| {});
        nodes += best.map_or(0, |report| report.nodes);
    }
    let time = started.elapsed();
    println!("  depth {} in {time:.2?}, {:.1} M nodes/s", bench::DEPTH, nodes as f64 / time.as_secs_f64() / 1e6);
}

/// Each search is a new game's first, so its time includes allocating the hash table.
fn past_the_limit(engine: &mut Engine) -> Vec<Duration> {
    let limit = Duration::from_millis(10);
    let time = |game| {
        engine.new_game();
        let started = Instant::now();
        engine.search(&game, Limits::time(limit), &Stop::new(), &mut |_| {});
        started.elapsed().saturating_sub(limit)
    };
    bench::games().into_iter().map(time).collect()
}

fn after_a_stop(engine: &mut Engine) -> Vec<Duration> {
    let time = |game| {
        let stop = Stop::new();
        std::thread::scope(|scope| {
            let stopper = scope.spawn(|| {
                std::thread::sleep(Duration::from_millis(5));
                let asked = Instant::now();
                stop.stop();
                asked
            });
            engine.search(&game, Limits::NONE, &stop, &mut |_| {});
            let answered = Instant::now();
            answered.saturating_duration_since(stopper.join().unwrap())
        })
    };
    bench::games().into_iter().map(time).collect()
}

fn lateness(name: &str, mut sample: impl FnMut() -> Vec<Duration>) {
    let mut times: Vec<Duration> = (0..50).flat_map(|_| sample()).collect();
    times.sort();
    let count = times.len();
    println!("  {name}, {count} searches: 99% within {:.2?}, worst {:.2?}", times[count * 99 / 100], times[count - 1]);
}
