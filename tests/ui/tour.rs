//! A way to reach every screen and sheet, for the layout tests and the screenshots.

use crate::{
    device::Device,
    driver::{Driver, START},
};

pub const MIDDLE: &str = "11-15 22-18 15x22 25x18 8-11 29-25 4-8 24-20 10-14 28-24 11-15";

pub type Visit = fn() -> Driver;

pub const STOPS: &[(&str, Visit)] = &[
    ("first", Driver::new),
    ("play", || {
        then(playing("9-13 22-18 10-14 18x9 5x14 24-19 11-15 25-22 15x24 28x19 6-10 22-18"), |ui| ui.tap("10"))
    }),
    ("jump", || then(playing("11-15 22-18"), |ui| ui.tap("9"))),
    ("hint", || then(playing("11-15 23-19"), |ui| ui.press("Hint"))),
    ("over", || then(playing("11-15 23-19"), |ui| ui.menu("Resign"))),
    ("friend", || then(timed("pass"), |ui| ui.menu("Offer draw"))),
    ("table", || then(timed("face_to_face"), |ui| ui.tap("18"))),
    ("menu", || then(playing(""), |ui| ui.press("Menu"))),
    ("opponent", || then(playing(""), |ui| ui.menu("Opponent"))),
    ("options", || then(playing(""), |ui| ui.menu("New game…"))),
    ("moves", || then(Driver::with_game(START, MIDDLE, "friend"), |ui| ui.menu("Moves"))),
    ("settings", || then(playing(""), |ui| ui.menu("Settings"))),
    ("about", || then(playing(""), |ui| ui.menu("About"))),
];

fn then(driver: Driver, act: impl FnOnce(&Driver)) -> Driver {
    act(&driver);
    driver.settle();
    driver
}

fn playing(moves: &str) -> Driver {
    Driver::with_game(START, moves, "hard")
}

fn timed(seating: &str) -> Driver {
    let device = Device::new();
    let clock = r#""clock":{"minutes":5,"increment_seconds":3,"spent_ms":[0,9000,31000,24000],"running_ms":0}"#;
    device.leave_game(START, MIDDLE, "friend", &format!(r#",{clock},"series":{{"near":2,"far":1}}"#));
    device.write("settings.json", &format!(r#"{{"version":1,"seating":"{seating}"}}"#));
    Driver::on(device.into())
}
