//! Every released format version keeps opening, whole. The fixtures are never edited: a new version adds its own.

use checkers_model::{
    Model, Route, Tab,
    analysis::Analysis,
    library::{Library, Standing},
    review::Review,
    saved::{Opponent, SavedGame},
    settings::{Seating, Settings},
    store::Folder,
};
use checkers_rules::Side;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::{fs, path::Path, sync::Arc, thread, time::Duration};
use tempfile::TempDir;

const FILES: [&str; 6] = [
    "current.json",
    "settings.json",
    "progress.json",
    "games/timed.json",
    "games/reviewed.json",
    "games/imported.json",
];

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(name)).unwrap()
}

fn version_1() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    FILES.iter().for_each(|name| fs::write(folder.path().join(name), fixture(name)).unwrap());
    folder
}

fn open(folder: &TempDir) -> Model {
    Model::open(Folder::new(Some(folder.path().into())), Arc::new(|| {}), 1)
}

fn open_library(model: &mut Model) {
    model.go(Route::Tab(Tab::Games));
    while model.screen().and_then(Library::total).is_none() {
        model.update(Duration::ZERO);
        thread::yield_now();
    }
}

#[test]
fn version_1_opens_where_it_was_left() {
    let folder = version_1();
    let mut model = open(&folder);
    let saved = &model.cx.current.saved;
    assert_eq!((saved.ply(), saved.near, saved.line.can_redo()), (5, Side::Black, true));
    assert_eq!(saved.time_left(Side::Red), Some(Duration::from_secs(175)));
    assert_eq!(saved.time_left(Side::Black), Some(Duration::from_secs(178)));
    assert_eq!((model.cx.settings.seating, model.cx.settings.level), (Seating::FaceToFace, Opponent::MatchMe));
    assert_eq!((model.cx.learner.puzzle_rating, model.cx.learner.practice().count()), (912, 1));

    open_library(&mut model);
    let standings: Vec<Standing> =
        model.screen::<Library>().unwrap().shown().iter().map(|game| game.standing).collect();
    assert_eq!(standings, [Standing::Unfinished, Standing::BlackWon, Standing::Drawn]);
    model.with(|library: &mut Library, cx| {
        library.choose(1);
        library.review(cx);
    });
    model.update(Duration::ZERO);
    assert_eq!(model.screen::<Review>().unwrap().turning_points(), [0]);
    assert_eq!(model.cx.troubles.front(), None);
}

#[test]
fn no_field_of_version_1_is_dropped() {
    fn rewritten<T: Serialize + DeserializeOwned>(bytes: &[u8]) -> Value {
        serde_json::to_value(serde_json::from_slice::<T>(bytes).unwrap()).unwrap()
    }
    for name in &FILES[1..] {
        let bytes = fixture(name);
        let mut now = match *name {
            "settings.json" => rewritten::<Settings>(&bytes),
            "progress.json" => rewritten::<checkers_model::Learner>(&bytes),
            _ => rewritten::<SavedGame>(&bytes),
        };
        now["version"] = 1.into();
        assert_eq!(now, serde_json::from_slice::<Value>(&bytes).unwrap(), "{name}");
    }
}

/// `FUZZ_ROUNDS` makes a longer run.
#[test]
fn a_mangled_file_never_panics_and_is_never_destroyed_by_opening() {
    const PARTS: [&str; 10] =
        ["0", "99999", "4294967295", "18446744073709551615", "-1", "null", "[]", "\"\"", "é", "x"];
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(150, |rounds| rounds.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..rounds {
        let (folder, name) = (version_1(), FILES[random.usize(..FILES.len())]);
        let mut bytes = fixture(name);
        // Most edits replace a digit, because those are the ones that get past the JSON parser.
        let spots: Vec<usize> =
            (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit() || random.u8(..20) == 0).collect();
        let at = spots[random.usize(..spots.len())];
        bytes.splice(at..=at, PARTS[random.usize(..PARTS.len())].bytes());
        fs::write(folder.path().join(name), &bytes).unwrap();

        let mut model = open(&folder);
        open_library(&mut model);
        let kept = |name: String| fs::read(folder.path().join(name)).is_ok_and(|kept| kept == bytes);
        assert!(kept(name.into()) || kept(format!("{name}.damaged-1")), "{}", String::from_utf8_lossy(&bytes));
        for index in 0..3 {
            model.with(|library: &mut Library, cx| {
                library.choose(index);
                library.copy(cx);
                if index == 1 { library.review(cx) } else { library.replay(cx) }
            });
            model.update(Duration::ZERO);
            model.with(|analysis: &mut Analysis, _| analysis.go_to(usize::MAX));
            model.back();
        }
        while model.back() {}
        for seconds in [1, 2] {
            model.update(Duration::from_secs(seconds));
            model.with(checkers_model::play::Play::undo);
        }
        model.with(checkers_model::play::Play::rematch);
    }
}
