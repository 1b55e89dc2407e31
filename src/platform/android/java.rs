//! Calls into Java. Every call made here must also be listed in android/mock/java_api.txt, with its API level and
//! thread rule: the mock phone refuses any other.

use android_activity::AndroidApp;
pub use jni::errors::Result;
use jni::{Env, JavaVM, objects::JObject, refs::Global};

/// `call!(env, object, "name", "(signature)", arguments...)` calls a method; `call!(env, static "class", ...)` a
/// static one.
macro_rules! call {
    ($env:expr, static $class:tt, $name:tt, $signature:tt $(, $argument:expr)*) => {
        $env.call_static_method(
            jni::jni_str!($class), jni::jni_str!($name), jni::jni_sig!($signature), &[$($argument.into()),*],
        )
    };
    ($env:expr, $object:expr, $name:tt, $signature:tt $(, $argument:expr)*) => {
        $env.call_method($object, jni::jni_str!($name), jni::jni_sig!($signature), &[$($argument.into()),*])
    };
}

/// `field!(env, object, "name", "type")` reads a field.
macro_rules! field {
    ($env:expr, $object:expr, $name:tt, $type:tt) => {
        $env.get_field($object, jni::jni_str!($name), jni::jni_sig!($type))
    };
}

pub(super) use {call, field};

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
        vm.attach_current_thread(|env| {
            // SAFETY: it is a global reference, which lasts as long as `self.0` and is only borrowed here.
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&activity)? };
            calls(env, &activity)
        })
        .inspect_err(|error| log::warn!("cannot {what}: {error}"))
        .ok()
    }

    /// Runs calls soon on Java's main thread, the only one that may touch views. Never wait for them: that thread
    /// waits for ours whenever the activity changes state.
    pub fn post(&self, what: &'static str, calls: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static) {
        self.on_main_thread(move |activity| _ = activity.with(what, calls));
    }

    pub fn on_main_thread(&self, job: impl FnOnce(&Self) + Send + 'static) {
        let this = self.clone();
        self.0.run_on_java_main_thread(Box::new(move || job(&this)));
    }
}

pub fn api_level() -> i32 {
    AndroidApp::sdk_version()
}

pub fn new_intent<'local>(env: &mut Env<'local>, action: &str) -> Result<JObject<'local>> {
    let action = env.new_string(action)?;
    env.new_object(jni::jni_str!("android/content/Intent"), jni::jni_sig!("(Ljava/lang/String;)V"), &[(&action).into()])
}

pub fn put_extra(env: &mut Env, intent: &JObject, key: &str, text: &str) -> Result<()> {
    let (key, text) = (env.new_string(key)?, env.new_string(text)?);
    call!(env, intent, "putExtra", "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;", &key, &text)?;
    Ok(())
}

pub fn start_activity(env: &mut Env, activity: &JObject, intent: &JObject) -> Result<()> {
    call!(env, activity, "startActivity", "(Landroid/content/Intent;)V", intent)?.v()
}
