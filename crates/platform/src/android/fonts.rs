//! Makes sure that no name is blank. The bundled font has only the app's own languages, and Slint cannot read from
//! Android's list of fonts which to use for the rest.

use std::sync::Arc;

use slint::fontique_011::{
    fontique::{Blob, GenericFamily},
    shared_collection,
};

/// Draws a box for every character. It also stands in for emoji, whose colour font the renderer cannot draw.
const LAST_RESORT: &[u8] = include_bytes!("last-resort.ttf");
/// How the names of the families to try begin, best first.
const PREFERRED: [&str; 5] = ["Noto Sans CJK SC", "Noto Sans", "Noto Naskh", "Noto Serif", "Droid Sans"];

/// Has Slint try the system's fonts in turn for a character that ours lacks. One is opened only when its turn comes.
pub fn add_fallbacks() {
    let mut fonts = shared_collection();
    let rank = |name: &str| PREFERRED.iter().position(|start| name.starts_with(start));
    let mut names: Vec<_> = fonts.family_names().filter_map(|name| Some((rank(name)?, name.to_owned()))).collect();
    names.sort();
    let mut families: Vec<_> = names.iter().filter_map(|(_, name)| fonts.family_id(name)).collect();
    let last_resort = fonts.register_fonts(Blob::new(Arc::new(LAST_RESORT)), None);
    families.extend(last_resort.iter().map(|(family, _)| *family));
    fonts.append_generic_families(GenericFamily::SystemUi, families.into_iter());
}
