//! What 10,000 games cost: `cargo bench -p checkers-model`.

use checkers_model::{
    Model, Route, Tab,
    library::{Library, Source},
    play::Play,
    store::Folder,
};
use checkers_rules::{Game, pdn::Record};
use std::{
    path::Path,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

const GAMES: usize = 10_000;
const RUNS: usize = 21;

fn open(folder: &Path) -> Model {
    Model::open(Folder::new(Some(folder.into())), Arc::new(|| {}), 1)
}

fn wait_for_list(model: &mut Model) {
    while model.screen().and_then(Library::total).is_none() {
        model.update(Duration::ZERO);
        thread::sleep(Duration::from_micros(500));
    }
}

fn median(name: &str, mut run: impl FnMut()) {
    let time = |_| {
        let start = Instant::now();
        run();
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..RUNS).map(time).collect();
    times.sort();
    println!("  {name}: {:.2?}", times[RUNS / 2]);
}

fn measure(folder: &Path) {
    median("start", || drop(open(folder)));
    let mut model = open(folder);
    median("save the game", || {
        model.with(Play::flip);
    });
    median("open the list", || {
        model.go(Route::Tab(Tab::Games));
        wait_for_list(&mut model);
        model.back();
    });
}

fn random_game(random: &mut fastrand::Rng) -> String {
    let mut game = Game::default();
    while let Some(&mv) = random.choice(game.position().legal_moves().iter()).filter(|_| game.moves().len() < 60) {
        game.play(mv).expect("the move is legal");
    }
    format!("[Event \"Random\"]\n{}\n", Record::from(&game))
}

fn main() -> std::io::Result<()> {
    let (folder, mut random) = (tempfile::tempdir()?, fastrand::Rng::with_seed(1));
    println!("With no games (median of {RUNS}):");
    measure(folder.path());
    let text = (0..GAMES).map(|_| random_game(&mut random)).collect();
    let (mut model, start) = (open(folder.path()), Instant::now());
    model.import(vec![Source::Text(text)]);
    wait_for_list(&mut model);
    println!(
        "With {} games, imported in {:.2?}:",
        model.screen().and_then(Library::total).unwrap_or(0),
        start.elapsed()
    );
    measure(folder.path());
    Ok(())
}
