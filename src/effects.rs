//! Carries out on the device what the models have asked for.

use crate::platform::Platform;
use checkers_model::{Effect, Model, Notice, Post, transfer::Export};
use std::io;

pub fn run(model: &mut Model, platform: &dyn Platform) {
    for effect in std::mem::take(&mut model.cx.effects) {
        match effect {
            Effect::Cue(cue) => {
                if model.cx.settings.sound {
                    platform.play(cue);
                }
                if model.cx.settings.haptics {
                    platform.vibrate(cue);
                }
            }
            Effect::Share(text) if platform.share(&text) => {}
            Effect::Share(text) | Effect::Copy(text) => {
                model.cx.notify(if platform.copy(&text) { Notice::Copied } else { Notice::NoClipboard });
            }
            Effect::SaveFile(export) => save(export, model.post(), platform),
        }
    }
}

fn save(Export { name, text, report }: Export, post: Post, platform: &dyn Platform) {
    let done = move |result: Option<io::Result<()>>| {
        let notice = match result {
            Some(Ok(())) => Notice::Exported { games: report.games, left_out: report.left_out.len() },
            Some(Err(error)) => Notice::ExportFailed(error.kind()),
            None => Notice::NoFileChosen,
        };
        post.send(|model| model.cx.notify(notice));
    };
    // A collection's name is the player's own text, and must not be taken for a path.
    let name = name.replace(|c: char| !c.is_alphanumeric() && !" -_,".contains(c), "_");
    platform.save_file(&format!("{}.pdn", if name.is_empty() { "checkers" } else { &name }), text, Box::new(done));
}
