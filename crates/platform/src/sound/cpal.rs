//! Plays on macOS and Windows, where cpal needs nothing installed.

use std::{thread, time::Duration};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::{Cue, synth};

/// Time for the device to start, and to play what it has buffered.
const LATENCY: Duration = Duration::from_millis(120);

pub fn play(cue: Cue) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let mut samples = synth::samples(cue, config.sample_rate).into_iter();
    let length = Duration::from_secs_f32(samples.len() as f32 / config.sample_rate as f32);
    // Both systems mix in floating point.
    let fill = move |buffer: &mut [f32], _: &_| {
        for frame in buffer.chunks_mut(channels) {
            frame.fill(f32::from(samples.next().unwrap_or(0)) / f32::from(i16::MAX));
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok()?;
    thread::sleep(length + LATENCY);
    Some(())
}
