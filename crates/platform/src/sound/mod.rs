//! Sound: our own synthesised cues, and one small way to play them on each system.
//!
//! Each `output` module has `play(cue) -> Option<()>`, which opens the default device, plays to the end and closes it.
//! Android has none: its activity plays the samples.

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod output;
#[cfg(any(target_os = "macos", target_os = "windows"))]
#[path = "cpal.rs"]
mod output;
#[cfg(not(any(target_os = "linux", target_os = "macos", target_os = "windows")))]
mod output {
    pub fn play(_: super::Cue) -> Option<()> {
        None
    }
}
pub(super) mod synth;

use std::{sync::mpsc, thread};

use super::Cue;

/// How many cues may wait. Any more would be heard long after their moves.
const BACKLOG: usize = 2;

/// Plays cues one after another on a thread of its own, which sleeps while there is silence.
pub struct Speaker {
    cues: mpsc::SyncSender<Cue>,
}

impl Speaker {
    pub fn new() -> Self {
        // A missing or failing device is no error: the game is merely silent.
        Self::through(|cue| _ = output::play(cue))
    }

    /// Plays with a function that returns when the cue has been heard.
    pub(super) fn through(play: impl FnMut(Cue) + Send + 'static) -> Self {
        let (cues, queue) = mpsc::sync_channel(BACKLOG);
        _ = thread::Builder::new().name("sound".into()).spawn(move || queue.into_iter().for_each(play));
        Self { cues }
    }

    /// Starts a sound and returns at once.
    pub fn play(&self, cue: Cue) {
        _ = self.cues.try_send(cue);
    }
}

impl Default for Speaker {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stuck_device_blocks_nobody_and_leaves_no_long_backlog() {
        let (heard, listener) = mpsc::sync_channel(0);
        let speaker = Speaker::through(move |cue| heard.send(cue).unwrap());
        speaker.play(Cue::Crown);
        (0..100).for_each(|_| speaker.play(Cue::Move));
        drop(speaker);
        let heard: Vec<Cue> = listener.iter().collect();
        assert_eq!(heard[..2], [Cue::Crown, Cue::Move]);
        assert!(heard.len() <= BACKLOG + 1);
    }
}
