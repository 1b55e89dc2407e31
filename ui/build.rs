//! Compiles the markup, with the translations in `lang/<language>/LC_MESSAGES/checkers-ui.po`.

use std::{collections::BTreeSet, env, error::Error, fs, io, path::Path};

const CATALOGUE: &str = "LC_MESSAGES/checkers-ui.po";
/// A made-up language of accented, lengthened English. Debug builds have it, so that tests can stretch the layouts.
const PSEUDO_LANGUAGE: &str = "en-XA";

fn main() -> Result<(), Box<dyn Error>> {
    let debug = env::var("PROFILE")? == "debug";
    let mut catalogues = Vec::new();
    for language in fs::read_dir("lang")?.flatten().filter(|entry| entry.path().is_dir()) {
        catalogues.push((language.file_name(), fs::read_to_string(language.path().join(CATALOGUE))?));
    }
    println!("cargo:rerun-if-changed=lang");
    if debug {
        catalogues.push((PSEUDO_LANGUAGE.into(), pseudo_catalogue()?));
    }

    // Tests find elements through the debug information.
    let mut config = slint_build::CompilerConfiguration::new()
        .with_debug_info(debug)
        .with_default_translation_context(slint_build::DefaultTranslationContext::None);
    let bundle = Path::new(&env::var("OUT_DIR")?).join("lang");
    for (language, catalogue) in catalogues {
        let path = bundle.join(language).join(CATALOGUE);
        // Cargo watches this file, and would run this script again if it looked newer than the run.
        if fs::read_to_string(&path).ok().as_ref() != Some(&catalogue) {
            fs::create_dir_all(path.parent().ok_or("a catalogue has a folder")?)?;
            fs::write(&path, catalogue)?;
            fs::File::options().write(true).open(path)?.set_modified(std::time::UNIX_EPOCH)?;
        }
        config = config.with_bundled_translations(&bundle);
    }
    Ok(slint_build::compile_with_config("app.slint", config)?)
}

fn pseudo_catalogue() -> io::Result<String> {
    let mut entries =
        BTreeSet::from(["msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"\n".to_owned()]);
    for call in markup(Path::new("."))?.split("@tr(\"").skip(1) {
        let parts: Vec<&str> = call.splitn(4, '"').collect();
        entries.insert(match parts[..] {
            [one, " | ", many, _] => format!(
                "msgid \"{one}\"\nmsgid_plural \"{many}\"\nmsgstr[0] \"{}\"\nmsgstr[1] \"{}\"\n",
                stretch(one),
                stretch(many)
            ),
            _ => format!("msgid \"{}\"\nmsgstr \"{}\"\n", parts[0], stretch(parts[0])),
        });
    }
    Ok(Vec::from_iter(entries).join("\n"))
}

/// Doubles every vowel, which makes English about 40% longer, and marks the text as translated.
fn stretch(text: &str) -> String {
    let accents = [("a", "áá"), ("e", "éé"), ("i", "íí"), ("o", "öö"), ("u", "üü")];
    format!("«{}»", accents.iter().fold(text.to_owned(), |text, (plain, long)| text.replace(plain, long)))
}

fn markup(path: &Path) -> io::Result<String> {
    if path.is_dir() {
        fs::read_dir(path)?.map(|entry| markup(&entry?.path())).collect()
    } else if path.extension().is_some_and(|extension| extension == "slint") {
        fs::read_to_string(path)
    } else {
        Ok(String::new())
    }
}
