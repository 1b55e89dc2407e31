//! Carries out on the device what the models have asked for.

use crate::platform::Platform;
use checkers_model::{Effect, Model, Notice};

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
            Effect::SaveFile(text) => {
                let post = model.post();
                let done = move |result: std::io::Result<()>| {
                    let notice = result.map_or_else(|error| Notice::ExportFailed(error.kind()), |()| Notice::Exported);
                    post.send(|model| model.cx.notify(notice));
                };
                platform.save_file("checkers.pdn", text, Box::new(done));
            }
        }
    }
}
