//! Plays through PulseAudio (which PipeWire also speaks), or else ALSA. Both are loaded at run time, so that neither
//! building nor starting the app needs them.

use std::{
    ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void},
    ptr::{null, null_mut},
    sync::LazyLock,
};

use libloading::Library;

use super::{Cue, synth};

const RATE: u32 = 48_000;

// SAFETY: these system libraries have harmless initialisers, and are never unloaded.
static PULSE: LazyLock<Option<Library>> = LazyLock::new(|| unsafe { Library::new("libpulse-simple.so.0") }.ok());
// SAFETY: as above.
static ALSA: LazyLock<Option<Library>> = LazyLock::new(|| unsafe { Library::new("libasound.so.2") }.ok());

type Handle = *mut c_void;

pub fn play(cue: Cue) -> Option<()> {
    let samples = synth::samples(cue, RATE);
    through_pulse(&samples).or_else(|| through_alsa(&samples))
}

fn through_pulse(samples: &[i16]) -> Option<()> {
    #[repr(C)]
    struct SampleSpec {
        format: c_int,
        rate: u32,
        channels: u8,
    }
    const PLAYBACK: c_int = 1;
    const S16_NATIVE: c_int = if cfg!(target_endian = "little") { 3 } else { 4 };
    type New = unsafe extern "C" fn(
        server: *const c_char,
        app: *const c_char,
        direction: c_int,
        device: *const c_char,
        stream: *const c_char,
        spec: *const SampleSpec,
        channel_map: *const c_void,
        buffering: *const [u32; 5],
        error: *mut c_int,
    ) -> Handle;

    let pulse = PULSE.as_ref()?;
    let spec = SampleSpec { format: S16_NATIVE, rate: RATE, channels: 1 };
    // All defaults but the target length: 50 ms of bytes in place of two seconds, which would delay the next cue.
    let buffering = [u32::MAX, RATE / 20 * 2, u32::MAX, u32::MAX, u32::MAX];
    // SAFETY: the signatures are those of <pulse/simple.h>, and the stream is used only until it is freed.
    unsafe {
        let new = pulse.get::<New>(b"pa_simple_new").ok()?;
        let write = pulse
            .get::<unsafe extern "C" fn(Handle, *const i16, usize, *mut c_int) -> c_int>(b"pa_simple_write")
            .ok()?;
        let drain = pulse.get::<unsafe extern "C" fn(Handle, *mut c_int) -> c_int>(b"pa_simple_drain").ok()?;
        let free = pulse.get::<unsafe extern "C" fn(Handle)>(b"pa_simple_free").ok()?;

        let name = c"Checkers".as_ptr();
        let stream = new(null(), name, PLAYBACK, null(), name, &spec, null(), &buffering, null_mut());
        if stream.is_null() {
            return None;
        }
        let played =
            write(stream, samples.as_ptr(), size_of_val(samples), null_mut()) == 0 && drain(stream, null_mut()) == 0;
        free(stream);
        played.then_some(())
    }
}

fn through_alsa(samples: &[i16]) -> Option<()> {
    const PLAYBACK: c_int = 0;
    const BLOCKING: c_int = 0;
    const S16_NATIVE: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
    const INTERLEAVED: c_int = 3;
    const LATENCY_MICROSECONDS: c_uint = 50_000;
    type Open = unsafe extern "C" fn(pcm: *mut Handle, name: *const c_char, stream: c_int, mode: c_int) -> c_int;
    type SetParams = unsafe extern "C" fn(
        pcm: Handle,
        format: c_int,
        access: c_int,
        channels: c_uint,
        rate: c_uint,
        resample: c_int,
        latency: c_uint,
    ) -> c_int;

    let alsa = ALSA.as_ref()?;
    // SAFETY: the signatures are those of <alsa/pcm.h> and <alsa/error.h>, and the device is used only until it is
    // closed. The error handler ignores its arguments, so their types do not matter.
    unsafe {
        let on_error = alsa.get::<unsafe extern "C" fn(extern "C" fn()) -> Handle>(b"snd_lib_error_set_local").ok()?;
        let open = alsa.get::<Open>(b"snd_pcm_open").ok()?;
        let set_params = alsa.get::<SetParams>(b"snd_pcm_set_params").ok()?;
        let write = alsa.get::<unsafe extern "C" fn(Handle, *const i16, c_ulong) -> c_long>(b"snd_pcm_writei").ok()?;
        let drain = alsa.get::<unsafe extern "C" fn(Handle) -> c_int>(b"snd_pcm_drain").ok()?;
        let close = alsa.get::<unsafe extern "C" fn(Handle) -> c_int>(b"snd_pcm_close").ok()?;

        // With no sound card, ALSA would print a screenful of complaints at every move.
        extern "C" fn keep_quiet() {}
        on_error(keep_quiet);

        let mut pcm = null_mut();
        if open(&mut pcm, c"default".as_ptr(), PLAYBACK, BLOCKING) < 0 {
            return None;
        }
        let played = set_params(pcm, S16_NATIVE, INTERLEAVED, 1, RATE, 1, LATENCY_MICROSECONDS) == 0
            && write(pcm, samples.as_ptr(), samples.len() as c_ulong) > 0
            && drain(pcm) == 0;
        close(pcm);
        played.then_some(())
    }
}
