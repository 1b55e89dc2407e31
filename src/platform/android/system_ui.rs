//! What surrounds our picture: the system bars, cutouts, theme and text size. All of it is for Java's main thread.

use jni::{Env, objects::JObject};

use super::java::{Result, api_level, call, field};
use crate::platform::{Insets, Surroundings};

/// What to assume if the system will not say.
pub const PLAIN: Surroundings =
    Surroundings { insets: Insets { left: 0.0, top: 0.0, right: 0.0, bottom: 0.0 }, dark: false, font_scale: 1.0 };

/// Left, top, right and bottom, in physical pixels.
type Edges = [i32; 4];

pub fn surroundings(env: &mut Env, activity: &JObject) -> Result<Surroundings> {
    const UI_MODE_NIGHT_MASK: i32 = 0x30;
    const UI_MODE_NIGHT_YES: i32 = 0x20;
    const DENSITY_DEFAULT: f32 = 160.0;

    let resources = call!(env, activity, "getResources", "()Landroid/content/res/Resources;")?.l()?;
    let configuration = call!(env, &resources, "getConfiguration", "()Landroid/content/res/Configuration;")?.l()?;
    let scale_factor = field!(env, &configuration, "densityDpi", "I")?.i()? as f32 / DENSITY_DEFAULT;
    let [left, top, right, bottom] = covered_edges(env, activity)?.map(|pixels| pixels as f32 / scale_factor);
    Ok(Surroundings {
        insets: Insets { left, top, right, bottom },
        dark: field!(env, &configuration, "uiMode", "I")?.i()? & UI_MODE_NIGHT_MASK == UI_MODE_NIGHT_YES,
        font_scale: field!(env, &configuration, "fontScale", "F")?.f()?,
    })
}

fn covered_edges(env: &mut Env, activity: &JObject) -> Result<Edges> {
    let view = decor_view(env, activity)?;
    let insets = call!(env, &view, "getRootWindowInsets", "()Landroid/view/WindowInsets;")?.l()?;
    if insets.is_null() {
        // The view is not on screen yet. We ask again once it is.
        return Ok(Edges::default());
    }
    if api_level() < 30 {
        // These include the cutout, on the versions that have one.
        return Ok([
            call!(env, &insets, "getSystemWindowInsetLeft", "()I")?.i()?,
            call!(env, &insets, "getSystemWindowInsetTop", "()I")?.i()?,
            call!(env, &insets, "getSystemWindowInsetRight", "()I")?.i()?,
            call!(env, &insets, "getSystemWindowInsetBottom", "()I")?.i()?,
        ]);
    }
    let types = call!(env, static "android/view/WindowInsets$Type", "systemBars", "()I")?.i()?
        | call!(env, static "android/view/WindowInsets$Type", "displayCutout", "()I")?.i()?;
    let edges = call!(env, &insets, "getInsets", "(I)Landroid/graphics/Insets;", types)?.l()?;
    Ok([
        field!(env, &edges, "left", "I")?.i()?,
        field!(env, &edges, "top", "I")?.i()?,
        field!(env, &edges, "right", "I")?.i()?,
        field!(env, &edges, "bottom", "I")?.i()?,
    ])
}

/// Gives the status and navigation bars icons that show against the background.
pub fn suit_bars_to_background(env: &mut Env, activity: &JObject, dark: bool) -> Result<()> {
    const SYSTEM_UI_FLAG_LIGHT_BARS: i32 = 0x2000 | 0x10;
    const APPEARANCE_LIGHT_BARS: i32 = 0x8 | 0x10;

    let if_light = |flags: i32| if dark { 0 } else { flags };
    let view = decor_view(env, activity)?;
    if api_level() < 30 {
        return call!(env, &view, "setSystemUiVisibility", "(I)V", if_light(SYSTEM_UI_FLAG_LIGHT_BARS))?.v();
    }
    // Unlike a plain view, the decor view has a controller even before it is on screen.
    let bars = call!(env, &view, "getWindowInsetsController", "()Landroid/view/WindowInsetsController;")?.l()?;
    call!(env, &bars, "setSystemBarsAppearance", "(II)V", if_light(APPEARANCE_LIGHT_BARS), APPEARANCE_LIGHT_BARS)?.v()
}

pub fn decor_view<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    let window = call!(env, activity, "getWindow", "()Landroid/view/Window;")?.l()?;
    call!(env, &window, "getDecorView", "()Landroid/view/View;")?.l()
}
