//! The tabs, and which page is in view.

use super::linked;
use crate::app::Link;
use crate::ui::{self, AppWindow, Nav};
use checkers_model::{Model, Page, Route, Tab, play::Play};
use slint::ComponentHandle;

pub fn connect(ui: &AppWindow, link: &Link) {
    let nav = ui.global::<Nav>();
    nav.on_open(linked!(link, |page| link.act(|model, _| {
        if let Some(route) = route(page, model) {
            model.go(route);
        }
    })));
    nav.on_leave(linked!(link, || link.act(|model, _| model.back())));
}

/// The way to a page that the markup can ask for by its name alone.
fn route(page: ui::Page, model: &Model) -> Option<Route> {
    Some(match page {
        ui::Page::Play => Route::Tab(Tab::Play),
        ui::Page::Puzzles => Route::Tab(Tab::Puzzles),
        ui::Page::Learn => Route::Tab(Tab::Learn),
        ui::Page::Games => Route::Tab(Tab::Games),
        ui::Page::You => Route::Tab(Tab::You),
        ui::Page::Settings => Route::Settings,
        ui::Page::Rules => Route::Rules,
        ui::Page::About => Route::About,
        ui::Page::Setup => {
            Route::Setup { position: model.cx.current.saved.game().position(), bottom: Play::bottom(&model.cx) }
        }
        _ => return None,
    })
}

pub fn render(ui: &AppWindow, model: &Model) {
    let nav = ui.global::<Nav>();
    nav.set_at_root(model.is_at_root());
    nav.set_tab(match model.tab() {
        Tab::Play => ui::Page::Play,
        Tab::Puzzles => ui::Page::Puzzles,
        Tab::Learn => ui::Page::Learn,
        Tab::Games => ui::Page::Games,
        Tab::You => ui::Page::You,
    });
    nav.set_page(match model.page() {
        Page::Play => ui::Page::Play,
        Page::Games => ui::Page::Games,
        Page::Analysis => ui::Page::Analysis,
        Page::Setup => ui::Page::Setup,
        Page::Review => ui::Page::Review,
        Page::Learn => ui::Page::Learn,
        Page::Rules => ui::Page::Rules,
        Page::Puzzles => ui::Page::Puzzles,
        Page::Drill => ui::Page::Drill,
        Page::You => ui::Page::You,
        Page::Settings => ui::Page::Settings,
        Page::About => ui::Page::About,
    });
}
