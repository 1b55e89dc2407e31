//! The desktop: its command line, data folder, clipboard and file dialogs.

use super::{Cue, Platform, sound::Speaker};
use crate::{App, batch};
use checkers_model::store::{Folder, WholeFile};
use clap::Parser;
use slint::{LogicalSize, PlatformError};
use std::{cell::RefCell, io, path::PathBuf, process::ExitCode, rc::Rc, sync::Mutex, thread};

/// American checkers.
#[derive(Parser)]
#[command(name = "checkers", version)]
struct Args {
    /// Games to import and open
    #[arg(value_name = "FILE.pdn")]
    file: Option<PathBuf>,
    /// Import games with no display, and exit
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    import: Option<PathBuf>,
    /// Write every game as PDN with no display, and exit
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    export: Option<PathBuf>,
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

/// Does what the command line asks for.
pub fn run() -> ExitCode {
    let args = Args::parse();
    let usual = || directories::ProjectDirs::from("", "", "Checkers").map(|dirs| dirs.data_dir().to_owned());
    let data_dir = args.data_dir.clone().or_else(usual);
    let mut failures = batch::Failures::new();
    if let Some(file) = &args.import {
        failures.extend(batch::import(Folder::new(data_dir.clone()), file));
    }
    if let Some(file) = &args.export {
        failures.extend(batch::export(Folder::new(data_dir.clone()), file));
    }
    if args.import.is_none()
        && args.export.is_none()
        && let Err(error) = show_window(args, data_dir)
    {
        failures.push(format!("cannot open a window: {error}"));
    }
    failures.iter().for_each(|failure| batch::complain(&format!("error: {failure}")));
    if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Runs the app until its window is closed.
fn show_window(args: Args, data_dir: Option<PathBuf>) -> Result<(), PlatformError> {
    let app = App::new(Rc::new(Desktop { data_dir, speaker: Speaker::new(), clipboard: RefCell::new(None) }))?;
    slint::set_xdg_app_id("checkers")?;
    app.window().set_size(args.size);
    if let Some(file) = args.file {
        app.open_file(file);
    }
    let result = app.run();
    drop(SAVING.lock());
    result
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
