//! Plays through Android's AAudio, by blocking writes. It calls C directly because `ndk`'s wrapper reports a
//! successful write as an error, and panics if closing fails.

use std::ptr::null_mut;

use ndk_sys::*;

use super::{Cue, synth};

const TIMEOUT_NANOSECONDS: i64 = 2_000_000_000;

pub fn play(cue: Cue) -> Option<()> {
    let stream = open()?;
    // SAFETY: the stream is open until the last call here, and takes mono 16-bit frames.
    unsafe {
        let rate = AAudioStream_getSampleRate(stream).max(0) as u32;
        let mut samples = synth::samples(cue, rate);
        // Closing discards what is still buffered, so push the sound out with silence.
        let buffered = AAudioStream_getBufferSizeInFrames(stream).max(0) as usize;
        samples.resize(samples.len() + buffered + rate as usize / 25, 0);
        let played = AAudioStream_requestStart(stream) == AAUDIO_OK
            && AAudioStream_write(stream, samples.as_ptr().cast(), samples.len() as i32, TIMEOUT_NANOSECONDS) > 0;
        AAudioStream_requestStop(stream);
        AAudioStream_close(stream);
        played.then_some(())
    }
}

/// Opens the default output at its own sample rate, which has the least delay.
fn open() -> Option<*mut AAudioStream> {
    let (mut builder, mut stream) = (null_mut(), null_mut());
    // SAFETY: the builder is used only between its creation and its deletion.
    unsafe {
        if AAudio_createStreamBuilder(&mut builder) != AAUDIO_OK {
            return None;
        }
        AAudioStreamBuilder_setChannelCount(builder, 1);
        AAudioStreamBuilder_setFormat(builder, AAUDIO_FORMAT_PCM_I16 as _);
        AAudioStreamBuilder_setPerformanceMode(builder, AAUDIO_PERFORMANCE_MODE_LOW_LATENCY as _);
        let opened = AAudioStreamBuilder_openStream(builder, &mut stream) == AAUDIO_OK;
        AAudioStreamBuilder_delete(builder);
        opened.then_some(stream)
    }
}
