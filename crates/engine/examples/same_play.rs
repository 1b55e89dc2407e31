//! Fails unless this build searches exactly as every other does, and its clock ends a search. It is for WebAssembly,
//! where the tests cannot run: docs/engine.md has the commands.

use checkers_engine::eval::Stage;
use checkers_engine::tables::Tables;
use checkers_engine::{Engine, Limits, Stop, bench};
use checkers_rules::Game;
use std::time::Duration;

fn main() {
    let networks = [include_bytes!("../data/tables/predictor.bin"), &Stage::FILES.concat()[..]].concat();
    let files = [&include_bytes!("../data/tables/five.ckt")[..], include_bytes!("../data/tables/six.ckt"), &networks];
    let tables = Tables::from_bytes(files.map(<[u8]>::to_vec).into()).expect("the files are sound");
    assert_eq!(bench::signature(tables), bench::SIGNATURE);

    let time = Duration::from_millis(20);
    let mut engine = Engine::new();
    engine.set_threads(2);
    let lines = engine.analyse(&Game::default(), 1, Limits::time(time), &Stop::new(), &mut |_| {});
    assert!(lines[0].time >= time);
}
