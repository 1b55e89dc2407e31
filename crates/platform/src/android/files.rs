//! Files in and out. The activity copies between the system's documents and two folders of ours.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::java::{Activity, call};

// These are also spelt out in Transfer.java.
const INBOX: &str = "inbox";
const OUTBOX: &str = "outbox";
const OUTGOING: &str = "export.pdn";
const STILL_ARRIVING: &str = "part";

/// The files that have arrived, oldest first: `TIME-NAME.pdn` or `TIME.pdn` for a document, and `TIME.txt` for text.
pub fn inbox(data_dir: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(data_dir.join(INBOX)).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> = paths.filter(|path| path.extension().is_some_and(|end| end != STILL_ARRIVING)).collect();
    files.sort();
    files
}

/// Opens the system's picker. The chosen file turns up in the inbox.
pub fn pick(activity: &Activity) {
    activity.post("open the file picker", |env, activity| call!(env, activity, "pickFile", "()V")?.v());
}

/// Leaves text in the outbox, and asks the player where it should go.
pub fn save(activity: &Activity, data_dir: &Path, name: &str, text: &str) -> io::Result<()> {
    let outbox = data_dir.join(OUTBOX);
    fs::create_dir_all(&outbox)?;
    fs::write(outbox.join(OUTGOING), text)?;
    let name = name.to_owned();
    activity.post("open the file picker", move |env, activity| {
        let name = env.new_string(name)?;
        call!(env, activity, "saveFile", "(Ljava/lang/String;)V", &name)?.v()
    });
    Ok(())
}
