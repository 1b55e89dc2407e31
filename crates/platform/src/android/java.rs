//! Calls to the activity, GameActivity.java, which alone talks to Android. Each must be listed with its thread in
//! android/mock/java_api.txt: the mock phone refuses any other.

use android_activity::AndroidApp;
pub use jni::errors::Result;
use jni::{
    Env, JavaVM,
    objects::{JIntArray, JObject, JString},
    refs::Global,
};

use crate::canvas::Area;

/// `call!(env, activity, "name", "(signature)", arguments...)` calls a method.
macro_rules! call {
    ($env:expr, $object:expr, $name:tt, $signature:tt $(, $argument:expr)*) => {
        $env.call_method($object, jni::jni_str!($name), jni::jni_sig!($signature), &[$($argument.into()),*])
    };
}

pub(super) use call;

/// The Java side of the running activity.
#[derive(Clone)]
pub struct Activity(pub AndroidApp);

impl Activity {
    /// Runs calls on this thread. A failure is cleared, logged as "cannot `what`", and gives `None`.
    pub fn with<T>(&self, what: &str, calls: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Option<T> {
        // SAFETY: the pointer is the process's virtual machine, which never goes away.
        let vm = unsafe { JavaVM::from_raw(self.0.vm_as_ptr().cast()) };
        let activity = self.0.activity_as_ptr().cast();
        // This also frees the calls' local references, and turns a pending exception into the error.
        let outcome = vm.attach_current_thread(|env| {
            // SAFETY: it is a global reference, which lasts as long as `self.0` and is only borrowed here.
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&activity)? };
            calls(env, &activity)
        });
        if let Err(error) = &outcome {
            log::warn!("cannot {what}: {error}");
        }
        outcome.ok()
    }

    /// Runs calls soon on Java's main thread, the only one that may touch views. Never wait for them: that thread
    /// waits for ours whenever the activity changes state.
    pub fn post(&self, what: &'static str, calls: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static) {
        let this = self.clone();
        self.0.run_on_java_main_thread(Box::new(move || _ = this.with(what, calls)));
    }
}

pub fn api_level() -> i32 {
    AndroidApp::sdk_version()
}

/// The text of a Java string that may be null.
pub fn text(env: &mut Env, string: JObject) -> Result<Option<String>> {
    if string.is_null() {
        return Ok(None);
    }
    JString::cast_local(env, string)?.try_to_string(env).map(Some)
}

/// The left, top, right and bottom of each area.
pub fn edges<'local>(env: &mut Env<'local>, areas: &[Area]) -> Result<JIntArray<'local>> {
    let edges = areas.iter().flat_map(|Area { columns, rows }| [columns.start, rows.start, columns.end, rows.end]);
    let edges: Vec<i32> = edges.map(|edge| edge as i32).collect();
    let array = JIntArray::new(env, edges.len())?;
    array.set_region(env, 0, &edges)?;
    Ok(array)
}
