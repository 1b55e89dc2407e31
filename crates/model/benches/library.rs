//! What many games cost: `cargo bench -p checkers-model --bench library -- [GAMES]`, over random games.

use checkers_engine::Stop;
use checkers_model::{
    Host, Model, Route, Tab,
    catalogue::{Exploration, Query},
    library::Library,
    play::Play,
    store::Folder,
    transfer::Source,
};
use checkers_rules::{Game, Position, pdn::Record};
use std::{
    env, fs, io,
    path::Path,
    process::Command,
    thread,
    time::{Duration, Instant},
};

const RUNS: usize = 11;
/// As many as stay under the limit on a file's size.
const GAMES_A_FILE: usize = 100_000;

fn open(folder: &Path) -> Model {
    Model::open(Host::new(Folder::new(Some(folder.into()))))
}

fn wait_until(model: &mut Model, holds: impl Fn(&Model) -> bool) {
    model.update(Duration::ZERO);
    while !holds(model) {
        thread::sleep(Duration::from_micros(200));
        model.update(Duration::ZERO);
    }
}

fn open_list(model: &mut Model) {
    model.go(Route::Tab(Tab::Games));
    wait_until(model, |model| model.screen().and_then(Library::list).is_some());
}

fn median(name: &str, mut run: impl FnMut()) {
    let time = |_| {
        let start = Instant::now();
        run();
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..RUNS).map(time).collect();
    times.sort();
    println!("{name}: {:.2?}", times[RUNS / 2]);
}

fn random_game(random: &mut fastrand::Rng) -> Game {
    let mut game = Game::default();
    while let Some(&mv) = random.choice(game.position().legal_moves().iter()).filter(|_| game.moves().len() < 50) {
        game.play(mv).expect("the move is legal");
    }
    game
}

fn random_record(random: &mut fastrand::Rng) -> String {
    let mut record = Record::from(&random_game(random));
    let year = random.u32(1850..2020);
    record.tags.set("Event", &format!("National tournament {year}"));
    record.tags.set("Date", &format!("{year}.??.??"));
    for side in ["Black", "White"] {
        record.tags.set(side, &format!("Player {}, É.", random.u32(..2000)));
    }
    format!("{record}\n")
}

/// The bytes of the 4 KB blocks that a folder takes.
fn blocks(path: &Path) -> io::Result<u64> {
    if path.is_dir() {
        fs::read_dir(path)?.try_fold(4096, |sum, entry| Ok(sum + blocks(&entry?.path())?))
    } else {
        Ok(fs::metadata(path)?.len().next_multiple_of(4096))
    }
}

fn import(games: usize, folder: &Path) -> io::Result<()> {
    let (mut random, mut model, mut bytes) = (fastrand::Rng::with_seed(1), open(folder), 0);
    for first in (0..games).step_by(GAMES_A_FILE) {
        let text: String = (first..games.min(first + GAMES_A_FILE)).map(|_| random_record(&mut random)).collect();
        bytes += text.len();
        let start = Instant::now();
        model.import(vec![Source::Text(text)]);
        wait_until(&mut model, |model| matches!(model.cx.import(), checkers_model::Import::Done(_)));
        println!("import a file: {:.2?}", start.elapsed());
    }
    drop(model);
    println!("disk blocks against the PDN: {:.2} times", blocks(folder)? as f64 / bytes as f64);
    Ok(())
}

fn measure(folder: &Path) {
    let mut model = open(folder);
    median("a move, on the drawing thread", || {
        model.with(Play::flip);
    });
    median("reopen the list and a collection", || {
        model.go(Route::Tab(Tab::Play));
        open_list(&mut model);
        model.with(|library: &mut Library, cx| library.tap(0, cx));
        wait_until(&mut model, |model| model.screen().and_then(Library::list).is_some());
    });
    let catalogue = model.cx.catalogue().expect("the list has been open");
    // A late position is the slowest to find, since no game can be left early.
    let late = random_game(&mut fastrand::Rng::with_seed(1)).position();
    median("find a name", || drop(Query { text: "player 1234, e".into(), ..Query::default() }.run(catalogue)));
    median("find a position", || drop(Query { position: Some(late), ..Query::default() }.run(catalogue)));
    median("explore the start", || drop(Exploration::of(Position::START, catalogue, &Stop::new())));
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    status
        .lines()
        .filter_map(|line| line.strip_prefix("VmHWM:"))
        .for_each(|peak| println!("peak memory: {}", peak.trim()));
    // These come after the peak is read, since they are many runs of the app in one process.
    median("start", || drop(open(folder)));
    median("start and open the list", || open_list(&mut open(folder)));
}

fn main() -> io::Result<()> {
    if let Some(folder) = env::var_os("MEASURE_FOLDER") {
        measure(folder.as_ref());
        return Ok(());
    }
    let games = env::args().find_map(|argument| argument.parse().ok()).unwrap_or(25_000);
    let folder = tempfile::tempdir()?;
    println!("{games} games; medians of {RUNS} runs");
    import(games, folder.path())?;
    // In a process of its own, so that the peak memory is not the import's.
    Command::new(env::current_exe()?).env("MEASURE_FOLDER", folder.path()).status()?;
    Ok(())
}
