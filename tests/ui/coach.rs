//! Match me.

use crate::driver::{Driver, START};
use std::fs;

fn progress(ui: &Driver) -> serde_json::Value {
    serde_json::from_slice(&fs::read(ui.device.data("progress.json")).unwrap_or(b"{}".into())).unwrap()
}

#[test]
fn match_me_eases_off_after_an_unaided_loss_only() {
    let lose = |ui: &Driver| {
        ui.tap("9-13");
        ui.settle();
        ui.menu("Resign");
    };
    let ui = Driver::with_game(START, "", "match_me");
    lose(&ui);
    let eased = progress(&ui)["strength"].as_u64().unwrap();
    assert!(eased < checkers_engine::adaptive::Strength::START.value().into());
    ui.press("Play again");
    ui.tap("11-15");
    ui.press("Undo");
    lose(&ui);
    assert_eq!(progress(&ui)["strength"], eased);
}
