//! Keys that no control wanted: a typed move, or a shortcut for something on the screen.

use crate::app::Link;
use checkers_ui::{AppWindow, Nav, Page, PlayAction, PlayState, SheetKind};
use slint::{ComponentHandle, platform::Key};

pub fn connect(ui: &AppWindow, link: &Link) {
    let (window, link) = (ui.as_weak(), link.clone());
    ui.global::<Nav>().on_typed(move |text| {
        let (Some(ui), Some(key)) = (window.upgrade(), text.chars().next()) else { return false };
        let on_screen = ui.global::<Nav>().get_sheet() == SheetKind::None;
        on_screen && (link.act(|model, _| model.type_key(key)) || shortcut(&ui, key.to_ascii_lowercase()).is_some())
    });
}

fn shortcut(ui: &AppWindow, key: char) -> Option<()> {
    let arrows = [Key::LeftArrow, Key::RightArrow].map(char::from);
    let nav = ui.global::<Nav>();
    match nav.get_page() {
        Page::Play if key == 'm' => nav.set_sheet(SheetKind::Menu),
        Page::Play => ui.global::<PlayState>().invoke_act(match key {
            _ if key == arrows[0] => PlayAction::Undo,
            _ if key == arrows[1] => PlayAction::Redo,
            'h' => PlayAction::Hint,
            'f' => PlayAction::Flip,
            _ => return None,
        }),
        _ => return None,
    }
    Some(())
}
