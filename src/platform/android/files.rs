//! Files in and out. A `NativeActivity` hears neither a picker's result nor a new intent, so a second activity
//! (android/smali) copies between the system's documents and two folders of ours.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::java::{self, Activity, call};

// These are also spelt out in android/smali.
const FILE_ACTIVITY: &str = "org.checkers.app.FileActivity";
const INBOX: &str = "inbox";
const OUTBOX: &str = "outbox";
const OUTGOING: &str = "export.pdn";

/// The files that have arrived, oldest first. One that is still arriving does not end in `.pdn` yet.
pub fn inbox(data_dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(data_dir.join(INBOX)).into_iter().flatten().flatten();
    let mut files: Vec<_> =
        entries.map(|entry| entry.path()).filter(|path| path.extension().is_some_and(|end| end == "pdn")).collect();
    files.sort();
    files
}

/// Opens the system's picker. The chosen file turns up in the inbox.
pub fn pick(activity: &Activity) {
    start_file_activity(activity, "android.intent.action.OPEN_DOCUMENT", "");
}

/// Leaves text in the outbox, and asks the player where it should go.
pub fn save(activity: &Activity, data_dir: &Path, name: &str, text: &str) -> io::Result<()> {
    let outbox = data_dir.join(OUTBOX);
    fs::create_dir_all(&outbox)?;
    fs::write(outbox.join(OUTGOING), text)?;
    start_file_activity(activity, "android.intent.action.CREATE_DOCUMENT", name);
    Ok(())
}

fn start_file_activity(activity: &Activity, action: &'static str, title: &str) {
    let title = title.to_owned();
    activity.post("open the file picker", move |env, activity| {
        let intent = java::new_intent(env, action)?;
        let class = env.new_string(FILE_ACTIVITY)?;
        call!(
            env,
            &intent,
            "setClassName",
            "(Landroid/content/Context;Ljava/lang/String;)Landroid/content/Intent;",
            activity,
            &class
        )?;
        java::put_extra(env, &intent, "android.intent.extra.TITLE", &title)?;
        java::start_activity(env, activity, &intent)
    });
}
