//! The speed of move generation and search, and how well the search keeps its promises about time.

use checkers_engine::{Engine, Limits, Stop, bench};
use checkers_rules::{Position, perft};
use std::time::{Duration, Instant};

fn main() {
    let (leaves, time) = median(|| timed(|| perft(&Position::START, 11)));
    println!("perft 11: {:.0} M leaves/s", leaves as f64 / time.as_secs_f64() / 1e6);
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

fn timed(work: impl FnOnce() -> u64) -> (u64, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

/// The middle one of seven runs, by time.
fn median(mut run: impl FnMut() -> (u64, Duration)) -> (u64, Duration) {
    let mut runs = [(); 7].map(|()| run());
    runs.sort_by_key(|run| run.1);
    runs[3]
}

fn to_depth(engine: &mut Engine) {
    let mut search = |game| {
        engine.new_game();
        timed(|| {
            engine
                .search(&game, Limits::depth(bench::DEPTH), &Stop::new(), &mut |_| {})
                .map_or(0, |report| report.nodes)
        })
    };
    let (nodes, time) = median(|| {
        bench::games().into_iter().map(&mut search).fold((0, Duration::ZERO), |sum, one| (sum.0 + one.0, sum.1 + one.1))
    });
    println!("  depth {} in {time:.2?}, {:.1} M nodes/s", bench::DEPTH, nodes as f64 / time.as_secs_f64() / 1e6);
}

/// Each search starts with no hash table, so its time includes allocating one.
fn past_the_limit(engine: &mut Engine) -> Vec<Duration> {
    let limit = Duration::from_millis(10);
    let time = |game| {
        engine.set_hash_mb(16);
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
