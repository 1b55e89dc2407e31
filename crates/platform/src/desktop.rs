//! The desktop's services: its data folder, clipboard, file dialogs and sound.

use crate::{Cue, Platform, sound::Speaker};
use checkers_model::store::WholeFile;
use std::{cell::RefCell, io, path::PathBuf, sync::Mutex, thread};

pub struct Desktop {
    data_dir: Option<PathBuf>,
    speaker: Speaker,
    /// Opened on first use and then kept, because on X11 copied text lasts only as long as its owner.
    clipboard: RefCell<Option<arboard::Clipboard>>,
}

impl Desktop {
    pub fn new(data_dir: Option<PathBuf>) -> Desktop {
        Desktop { data_dir, speaker: Speaker::new(), clipboard: RefCell::new(None) }
    }

    /// Where this system keeps an app's data.
    pub fn usual_data_dir() -> Option<PathBuf> {
        directories::ProjectDirs::from("", "", "Checkers").map(|dirs| dirs.data_dir().to_owned())
    }

    /// Waits for an export that is being written.
    pub fn finish_saving() {
        drop(SAVING.lock());
    }

    fn with_clipboard<T>(
        &self,
        action: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
    ) -> Option<T> {
        let mut clipboard = self.clipboard.borrow_mut();
        if clipboard.is_none() {
            *clipboard = arboard::Clipboard::new().ok();
        }
        action(clipboard.as_mut()?).ok()
    }
}

/// Held while an export is being written, so that closing the window waits for it.
static SAVING: Mutex<()> = Mutex::new(());

/// On Linux a dialog that cannot open looks like one that was cancelled, so the app hears of both.
const TELLS_OF_NO_FILE: bool = cfg!(target_os = "linux");

fn pdn_dialog() -> rfd::FileDialog {
    rfd::FileDialog::new().add_filter("PDN", &["pdn", "PDN", "txt"])
}

impl Platform for Desktop {
    fn data_dir(&self) -> Option<PathBuf> {
        self.data_dir.clone()
    }

    fn copy(&self, text: &str) -> bool {
        self.with_clipboard(|clipboard| clipboard.set_text(text)).is_some()
    }

    fn paste(&self) -> Option<String> {
        self.with_clipboard(arboard::Clipboard::get_text)
    }

    fn share(&self, _text: &str) -> bool {
        false
    }

    fn pick_file(&self, chosen: Box<dyn FnOnce(Option<PathBuf>) + Send>) {
        thread::spawn(|| {
            let path = pdn_dialog().pick_file();
            if path.is_some() || TELLS_OF_NO_FILE {
                chosen(path);
            }
        });
    }

    fn save_file(&self, name: &str, text: String, done: Box<dyn FnOnce(Option<io::Result<()>>) + Send>) {
        let dialog = pdn_dialog().set_file_name(name);
        thread::spawn(move || {
            let result = dialog.save_file().map(|path| {
                let _saving = SAVING.lock();
                WholeFile::replace(&path, text.as_bytes())
            });
            if result.is_some() || TELLS_OF_NO_FILE {
                done(result);
            }
        });
    }

    fn inbox(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    fn vibrate(&self, _cue: Cue) {}

    fn play(&self, cue: Cue) {
        self.speaker.play(cue);
    }

    fn keep_awake(&self, _awake: bool) {}

    fn set_dark_background(&self, _dark: bool) {}
}
