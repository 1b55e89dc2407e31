//! The desktop: its command line, data folder, clipboard and file dialogs.

use super::{Cue, Platform, sound::Speaker};
use crate::App;
use clap::Parser;
use slint::{LogicalSize, PlatformError};
use std::{
    cell::RefCell,
    fs, io,
    path::{Path, PathBuf},
    rc::Rc,
    thread,
};

/// American checkers.
#[derive(Parser)]
#[command(name = "checkers", version)]
struct Args {
    /// Games to import and open
    #[arg(value_name = "FILE.pdn")]
    file: Option<PathBuf>,
    /// Keep games and settings in this folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The size of the window
    #[arg(long, value_name = "WxH", default_value = "360x780", value_parser = parse_size)]
    size: LogicalSize,
}

fn parse_size(text: &str) -> Result<LogicalSize, &'static str> {
    let side = |text: &str| text.parse::<u16>().ok().filter(|side| (300..=8000).contains(side)).map(f32::from);
    let size =
        text.split_once(['x', 'X']).and_then(|(width, height)| Some(LogicalSize::new(side(width)?, side(height)?)));
    size.ok_or("write a width and a height from 300 to 8000, like 360x780")
}

/// Runs the app until its window is closed.
pub fn run() -> Result<(), PlatformError> {
    let args = Args::parse();
    let usual = || directories::ProjectDirs::from("", "", "Checkers").map(|dirs| dirs.data_dir().to_owned());
    let app = App::new(Rc::new(Desktop {
        data_dir: args.data_dir.or_else(usual),
        speaker: Speaker::new(),
        clipboard: RefCell::new(None),
    }))?;
    slint::set_xdg_app_id("checkers")?;
    app.window().set_size(args.size);
    if let Some(file) = args.file {
        app.open_file(file);
    }
    app.run()
}

struct Desktop {
    data_dir: Option<PathBuf>,
    speaker: Speaker,
    /// Opened on first use and then kept, because on X11 copied text lasts only as long as its owner.
    clipboard: RefCell<Option<arboard::Clipboard>>,
}

impl Desktop {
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

/// Writes beside a file first, so that a full disk cannot cost the export that was there before.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let temporary = path.with_extension(format!("{:08x}.tmp", fastrand::u32(..)));
    fs::write(&temporary, text)
        .and_then(|()| fs::rename(&temporary, path))
        .inspect_err(|_| drop(fs::remove_file(&temporary)))
}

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

    fn pick_file(&self, chosen: Box<dyn FnOnce(PathBuf) + Send>) {
        thread::spawn(|| pdn_dialog().pick_file().map(chosen));
    }

    fn save_file(&self, name: &str, text: String, done: Box<dyn FnOnce(io::Result<()>) + Send>) {
        let dialog = pdn_dialog().set_file_name(name);
        thread::spawn(move || dialog.save_file().map(|path| done(replace(&path, &text))));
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
