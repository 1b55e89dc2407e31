//! Text that the player types, from the system's dialog or our own sheet to the screen that asked for it.

use super::linked;
use crate::ui::{AppWindow, TextEntry, TextPurpose};
use crate::{
    app::Link,
    platform::{TextKind, TextPrompt},
};
use checkers_model::{Model, analysis::Analysis, library::Library, play::Play, saved::Seat};
use checkers_rules::Side;
use slint::ComponentHandle;

pub fn connect(ui: &AppWindow, link: &Link) {
    let state = ui.global::<TextEntry>();
    state.on_entered(linked!(link, |purpose, text| link.act(|model, _| deliver(model, purpose, &text))));
    state.on_ask_system(linked!(link, |purpose, title, text, paragraph| link.act(|model, platform| {
        let kind = if paragraph { TextKind::Paragraph } else { TextKind::Line };
        let post = model.post();
        let done = move |text: String| post.send(move |model| deliver(model, purpose, &text));
        platform.ask_text(&TextPrompt { title: title.into(), text: text.into(), kind }, Box::new(done))
    })));
}

fn deliver(model: &mut Model, purpose: TextPurpose, text: &str) {
    let text = text.trim();
    match purpose {
        TextPurpose::Search => {
            model.with(|library: &mut Library, _| library.change_query(|query| query.text = text.into()))
        }
        TextPurpose::CollectionName => model.with(|library: &mut Library, cx| library.rename_collection(text, cx)),
        TextPurpose::NearName => model.with(|_: &mut Play, cx| Play::rename(Seat::Near, text, cx)),
        TextPurpose::FarName => model.with(|_: &mut Play, cx| Play::rename(Seat::Far, text, cx)),
        TextPurpose::NextNearName => model.with(|_: &mut Play, cx| Play::name_for_next_game(Seat::Near, text, cx)),
        TextPurpose::NextFarName => model.with(|_: &mut Play, cx| Play::name_for_next_game(Seat::Far, text, cx)),
        TextPurpose::Ballot => model.with(|play: &mut Play, _| play.ballot_query = text.into()),
        TextPurpose::Comment => model.with(|analysis: &mut Analysis, cx| analysis.set_comment(text, cx)),
        TextPurpose::RedPlayer => set_tag(model, Side::Red.standard_name(), text),
        TextPurpose::BlackPlayer => set_tag(model, Side::Black.standard_name(), text),
        TextPurpose::Event => set_tag(model, "Event", text),
        TextPurpose::Date => set_tag(model, "Date", text),
    };
}

fn set_tag(model: &mut Model, name: &str, value: &str) -> Option<()> {
    model.with(|analysis: &mut Analysis, cx| analysis.set_tag(name, value, cx))
}
