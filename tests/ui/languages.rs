//! Spanish and French: how one is chosen, and that the catalogues fit the sentences that they translate.

use crate::{device::Device, driver::Driver};
use rspolib::POEntry;

fn launch_with(languages: &[&str]) -> Driver {
    let device = Device::new();
    device.languages.replace(languages.iter().map(|&tag| tag.to_owned()).collect());
    Driver::on(device.into())
}

#[test]
fn the_app_speaks_the_first_of_the_systems_languages_that_it_has() {
    for (languages, hint) in [
        (&["fr-CA"][..], "Indice"),
        (&["es_MX", "fr"], "Pista"),
        (&["de-DE", "es-ES"], "Pista"),
        (&["en-GB", "fr-FR"], "Hint"),
        (&["et-EE", "fry"], "Hint"),
        (&[], "Hint"),
    ] {
        launch_with(languages).expect(hint);
    }
}

#[test]
fn a_language_chosen_in_settings_shows_at_once_and_outlasts_a_restart() {
    let ui = launch_with(&["en-US"]);
    ui.menu("Settings");
    ui.press("Français");
    ui.expect("Langue");
    let ui = ui.restart();
    ui.expect("Indice");
}

#[test]
fn a_change_of_the_systems_language_is_followed() {
    let ui = launch_with(&["fr"]);
    ui.device.languages.replace(vec!["es".into()]);
    ui.wait(0);
    ui.expect("Pista");
}

/// The numbers of the arguments that a sentence shows, in order of number. The count, `{n}`, may be left unsaid.
fn arguments(sentence: &str) -> Vec<usize> {
    let names = sentence.split('{').skip(1).map(|rest| rest.split_once('}').expect(sentence).0);
    let number = |(place, name): (usize, &str)| if name.is_empty() { place } else { name.parse().expect(sentence) };
    let mut numbers: Vec<usize> = names.filter(|&name| name != "n").enumerate().map(number).collect();
    numbers.sort();
    numbers.dedup();
    numbers
}

#[test]
fn every_translation_shows_what_its_english_does() {
    for language in ["es", "fr"] {
        let path = format!("{}/ui/lang/{language}/LC_MESSAGES/checkers.po", env!("CARGO_MANIFEST_DIR"));
        let entries = rspolib::pofile(std::path::Path::new(&path)).unwrap().entries;
        assert!(entries.len() > 900);
        for POEntry { msgid, msgid_plural, msgstr, msgstr_plural, .. } in entries {
            let forms = if msgid_plural.is_some() { msgstr_plural } else { Vec::from_iter(msgstr) };
            for form in &forms {
                assert!(!form.is_empty(), "{language}: {msgid}");
                assert_eq!(arguments(form), arguments(&msgid), "{language}: {msgid}");
                assert!(msgid_plural.is_some() || !form.contains("{n}"), "{language}: {msgid}");
            }
            let counts = msgid_plural.is_some_and(|plural| plural.contains("{n}"));
            assert!(!counts || forms[1].contains("{n}"), "{language}: {msgid}");
        }
    }
}
