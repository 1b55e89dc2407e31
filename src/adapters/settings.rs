//! The settings, and the theme that follows from them.

use super::{index_of, linked, pick};
use crate::app::Link;
use crate::ui::{self, AppWindow, Setting, SettingsState, Theme};
use checkers_model::{
    Model,
    settings::{BoardSet, Colours, Language, PieceSet, Scheme, Seating, Settings, Speed, TextSize},
};
use slint::ComponentHandle;

pub fn connect(ui: &AppWindow, link: &Link) {
    let state = ui.global::<SettingsState>();
    state.set_master_seconds(Settings::MASTER_MS.map(|ms| ms as f32 / 1000.0).into());
    state.on_choose(linked!(link, |setting, index| link.act(|model, _| {
        model.cx.change_settings(move |settings| change(settings, setting, index));
    })));
}

/// Sets a choice to the option at `index`. A switch's options are off and on.
fn change(settings: &mut Settings, setting: Setting, index: i32) {
    match setting {
        Setting::Language => settings.language = pick(Language::ALL, index).unwrap_or_default(),
        Setting::Scheme => settings.scheme = pick(Scheme::ALL, index).unwrap_or_default(),
        Setting::Board => settings.board = pick(BoardSet::ALL, index).unwrap_or_default(),
        Setting::Pieces => settings.pieces = pick(PieceSet::ALL, index).unwrap_or_default(),
        Setting::Colours => settings.colours = pick(Colours::ALL, index).unwrap_or_default(),
        Setting::TextSize => settings.text_size = pick(TextSize::ALL, index).unwrap_or_default(),
        Setting::Animation => settings.animation = pick(Speed::ALL, index).unwrap_or_default(),
        Setting::Seating => settings.seating = pick(Seating::ALL, index).unwrap_or_default(),
        Setting::MasterTime => settings.master_ms = pick(&Settings::MASTER_MS, index).unwrap_or(settings.master_ms),
        Setting::Numbers => settings.square_numbers = index == 1,
        Setting::Sound => settings.sound = index == 1,
        Setting::Haptics => settings.haptics = index == 1,
        Setting::Guard => settings.guard = index == 1,
    }
}

pub fn render(ui: &AppWindow, model: &Model) {
    let (state, theme, settings) = (ui.global::<SettingsState>(), ui.global::<Theme>(), &model.cx.settings);
    state.set_language(index_of(Language::ALL, settings.language));
    state.set_scheme(index_of(Scheme::ALL, settings.scheme));
    state.set_board(index_of(BoardSet::ALL, settings.board));
    state.set_pieces(index_of(PieceSet::ALL, settings.pieces));
    state.set_colours(index_of(Colours::ALL, settings.colours));
    state.set_text_size(index_of(TextSize::ALL, settings.text_size));
    state.set_animation(index_of(Speed::ALL, settings.animation));
    state.set_seating(index_of(Seating::ALL, settings.seating));
    state.set_master_time(index_of(&Settings::MASTER_MS, settings.master_ms));
    state.set_numbers(settings.square_numbers);
    state.set_sound(settings.sound);
    state.set_haptics(settings.haptics);
    state.set_guard(settings.guard);
    theme.set_white(settings.colours == Colours::RedAndWhite);
    theme.set_chosen_text_scale(settings.text_size.scale());
    theme.set_hop(settings.animation.hop().as_millis() as i64);
    theme.set_scheme(match settings.scheme {
        Scheme::System => ui::Scheme::System,
        Scheme::Light => ui::Scheme::Light,
        Scheme::Dark => ui::Scheme::Dark,
    });
    theme.set_board_set(match settings.board {
        BoardSet::Green => ui::BoardSet::Green,
        BoardSet::Wood => ui::BoardSet::Wood,
        BoardSet::Slate => ui::BoardSet::Slate,
        BoardSet::Contrast => ui::BoardSet::Contrast,
    });
    theme.set_piece_set(match settings.pieces {
        PieceSet::Classic => ui::PieceSet::Classic,
        PieceSet::Flat => ui::PieceSet::Flat,
        PieceSet::Contrast => ui::PieceSet::Contrast,
    });
}
