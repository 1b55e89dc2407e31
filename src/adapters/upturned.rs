//! Upside-down text and icons for the far player. The software renderer cannot rotate, but its SVG images can.

use checkers_ui::{AppWindow, Theme, Upturned};
use slint::{ComponentHandle, Image};

pub fn connect(ui: &AppWindow) {
    let (upturned, font) = (ui.global::<Upturned>(), ui.global::<Theme>().get_font());
    upturned.on_text(move |words, size, weight, width, height| {
        let words = words.replace('&', "&amp;").replace('<', "&lt;");
        // Inter's capitals are centred when the baseline lies this far below the middle.
        let baseline = height / 2.0 + size * 0.36;
        let style = format!(r#"font-family="{font}" font-size="{size}" font-weight="{weight}" text-anchor="middle""#);
        turned(width, height, &format!(r#"<text x="{}" y="{baseline}" {style}>{words}</text>"#, width / 2.0))
    });
    upturned.on_icon(|commands| {
        let style = r#"fill="none" stroke="black" stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round""#;
        turned(26.0, 26.0, &format!(r#"<path d="{commands}" transform="translate(1 1)" {style}/>"#))
    });
}

fn turned(width: f32, height: f32, drawing: &str) -> Image {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><g transform="rotate(180 {} {})">{drawing}</g></svg>"#,
        width / 2.0,
        height / 2.0,
    );
    Image::load_from_svg_data(svg.as_bytes()).unwrap_or_default()
}
