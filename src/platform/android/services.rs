//! The device's services on Android. None of them needs a permission.

use std::{
    io,
    path::PathBuf,
    sync::{Arc, OnceLock},
    thread,
};

use android_activity::WindowManagerFlags;
use jni::{
    objects::{JObject, JString},
    refs::Global,
};

use super::{
    files,
    java::{self, Activity, api_level, call},
    system_ui,
};
use crate::platform::{Cue, Platform, sound::Speaker};

// A process has 1 MB for all its calls to the system. Text travels as UTF-16, and a shared one travels several times
// over, inside the chooser and again as clip data. Both limits are in bytes of UTF-8.
const MAX_SHARED: usize = 50_000;
const MAX_COPIED: usize = 200_000;

pub struct Services {
    activity: Activity,
    data_dir: Option<PathBuf>,
    clipboard: Arc<OnceLock<Global<JObject<'static>>>>,
    speaker: Speaker,
}

impl Services {
    pub fn new(activity: Activity) -> Self {
        let clipboard = Arc::new(OnceLock::new());
        // Any thread may use the clipboard, but on Android 8 only one with a Java looper may create it.
        let slot = clipboard.clone();
        activity.post("find the clipboard", move |env, activity| {
            let name = env.new_string("clipboard")?;
            let service = call!(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name)?;
            _ = slot.set(env.new_global_ref(service.l()?)?);
            Ok(())
        });
        Self { data_dir: activity.0.internal_data_path(), activity, clipboard, speaker: Speaker::new() }
    }
}

impl Platform for Services {
    fn data_dir(&self) -> Option<PathBuf> {
        self.data_dir.clone()
    }

    fn copy(&self, text: &str) -> bool {
        let Some(clipboard) = self.clipboard.get().filter(|_| text.len() <= MAX_COPIED) else { return false };
        let copied = self.activity.with("copy", |env, _| {
            let (label, text) = (env.new_string("Checkers")?, env.new_string(text)?);
            let clip = call!(
                env,
                static "android/content/ClipData",
                "newPlainText",
                "(Ljava/lang/CharSequence;Ljava/lang/CharSequence;)Landroid/content/ClipData;",
                &label,
                &text
            )?;
            call!(env, clipboard, "setPrimaryClip", "(Landroid/content/ClipData;)V", &clip.l()?)?.v()
        });
        copied.is_some()
    }

    fn paste(&self) -> Option<String> {
        let clipboard = self.clipboard.get()?;
        self.activity.with("paste", |env, activity| {
            let clip = call!(env, clipboard, "getPrimaryClip", "()Landroid/content/ClipData;")?.l()?;
            if clip.is_null() {
                return Ok(None);
            }
            let item = call!(env, &clip, "getItemAt", "(I)Landroid/content/ClipData$Item;", 0)?.l()?;
            let text =
                call!(env, &item, "coerceToText", "(Landroid/content/Context;)Ljava/lang/CharSequence;", activity)?;
            let text = call!(env, &text.l()?, "toString", "()Ljava/lang/String;")?.l()?;
            JString::cast_local(env, text)?.try_to_string(env).map(Some)
        })?
    }

    fn share(&self, text: &str) -> bool {
        if text.len() > MAX_SHARED {
            return false;
        }
        let text = text.to_owned();
        self.activity.post("share", move |env, activity| {
            let intent = java::new_intent(env, "android.intent.action.SEND")?;
            let plain = env.new_string("text/plain")?;
            call!(env, &intent, "setType", "(Ljava/lang/String;)Landroid/content/Intent;", &plain)?;
            java::put_extra(env, &intent, "android.intent.extra.TEXT", &text)?;
            let chooser = call!(
                env,
                static "android/content/Intent",
                "createChooser",
                "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;",
                &intent,
                &JObject::null()
            )?;
            java::start_activity(env, activity, &chooser.l()?)
        });
        true
    }

    fn pick_file(&self, _: Box<dyn FnOnce(Option<PathBuf>) + Send>) {
        files::pick(&self.activity);
    }

    fn save_file(&self, name: &str, text: String, done: Box<dyn FnOnce(Option<io::Result<()>>) + Send>) {
        let Some(data_dir) = self.data_dir() else { return done(Err(io::ErrorKind::NotFound.into())) };
        let (activity, name) = (self.activity.clone(), name.to_owned());
        thread::spawn(move || {
            // Once the file activity has the text, it reports the outcome itself.
            if let Err(error) = files::save(&activity, &data_dir, &name, &text) {
                done(Err(error));
            }
        });
    }

    fn inbox(&self) -> Vec<PathBuf> {
        self.data_dir.as_deref().map(files::inbox).unwrap_or_default()
    }

    fn vibrate(&self, cue: Cue) {
        // From HapticFeedbackConstants.
        const LONG_PRESS: i32 = 0;
        const VIRTUAL_KEY: i32 = 1;
        const KEYBOARD_TAP: i32 = 3;
        const CONFIRM: i32 = 16;

        let feedback = match cue {
            Cue::Move => KEYBOARD_TAP,
            Cue::Capture => VIRTUAL_KEY,
            Cue::Crown | Cue::End if api_level() >= 30 => CONFIRM,
            Cue::Crown | Cue::End => LONG_PRESS,
        };
        self.activity.post("vibrate", move |env, activity| {
            let view = system_ui::decor_view(env, activity)?;
            call!(env, &view, "performHapticFeedback", "(I)Z", feedback).map(drop)
        });
    }

    fn play(&self, cue: Cue) {
        self.speaker.play(cue);
    }

    fn keep_awake(&self, awake: bool) {
        let (flag, none) = (WindowManagerFlags::KEEP_SCREEN_ON, WindowManagerFlags::empty());
        let (add, remove) = if awake { (flag, none) } else { (none, flag) };
        self.activity.0.set_window_flags(add, remove);
    }

    fn set_dark_background(&self, dark: bool) {
        self.activity.post("colour the system bars", move |env, activity| {
            system_ui::suit_bars_to_background(env, activity, dark)
        });
    }
}
