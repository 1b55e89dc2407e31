//! Makes each cue's sound by striking imaginary objects: wood for the pieces, a chime for good news.

use std::f32::consts::TAU;

use super::Cue;

/// One way in which a struck object rings: a multiple of its pitch, how loudly, and the seconds to fade by 1/e.
struct Mode {
    ratio: f32,
    level: f32,
    decay: f32,
}

/// Modes at no simple ratio that die at once are heard as a knock.
const WOOD: &[Mode] = &[
    Mode { ratio: 1.0, level: 0.50, decay: 0.016 },
    Mode { ratio: 2.3, level: 0.30, decay: 0.009 },
    Mode { ratio: 4.1, level: 0.15, decay: 0.005 },
];
const CHIME: &[Mode] = &[
    Mode { ratio: 1.0, level: 0.26, decay: 0.110 },
    Mode { ratio: 2.0, level: 0.07, decay: 0.070 },
    Mode { ratio: 4.0, level: 0.03, decay: 0.030 },
];

/// Seconds of silence first: a device that has just been opened can swallow its first moments.
const LEAD_IN: f32 = 0.015;
/// Seconds for a strike to swell. Starting at full level would click.
const ATTACK: f32 = 0.001;
/// After this many of its decay times a mode is too faint to hear.
const FADED: f32 = 6.0;

/// An object struck `at` seconds into the cue. Pitches stay above 400 Hz, which a phone's speaker can give.
struct Strike {
    at: f32,
    hertz: f32,
    modes: &'static [Mode],
}

impl Strike {
    fn end(&self) -> f32 {
        self.at + FADED * self.modes.iter().map(|mode| mode.decay).fold(0.0, f32::max)
    }

    fn level(&self, time: f32) -> f32 {
        let age = (time - self.at).max(0.0);
        let ring = |mode: &Mode| mode.level * (-age / mode.decay).exp() * (TAU * self.hertz * mode.ratio * age).sin();
        (age / ATTACK).min(1.0) * self.modes.iter().map(ring).sum::<f32>()
    }
}

fn strikes(cue: Cue) -> Vec<Strike> {
    let knock = |at, hertz| Strike { at, hertz, modes: WOOD };
    let chime = |at, hertz| Strike { at, hertz, modes: CHIME };
    match cue {
        Cue::Move => vec![knock(0.0, 480.0)],
        Cue::Capture => vec![knock(0.0, 700.0), knock(0.07, 430.0)],
        // A knock, then a rising fourth: G5, C6.
        Cue::Crown => vec![knock(0.0, 480.0), chime(0.05, 784.0), chime(0.15, 1046.5)],
        // A calm chord that suits a win and a loss alike: C5, E5, G5.
        Cue::End => vec![chime(0.0, 523.3), chime(0.13, 659.3), chime(0.26, 784.0)],
    }
}

/// The cue in mono, at `rate` samples a second.
pub fn samples(cue: Cue, rate: u32) -> Vec<i16> {
    let strikes = strikes(cue);
    let seconds = LEAD_IN + strikes.iter().map(Strike::end).fold(0.0, f32::max);
    (0..(seconds * rate as f32) as u32)
        .map(|index| index as f32 / rate as f32 - LEAD_IN)
        .map(|time| strikes.iter().map(|strike| strike.level(time)).sum::<f32>())
        .map(|level| (level * f32::from(i16::MAX)) as i16)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const CUES: [Cue; 4] = [Cue::Move, Cue::Capture, Cue::Crown, Cue::End];

    #[test]
    fn every_cue_is_short_audible_unclipped_and_free_of_clicks() {
        for (cue, rate) in CUES.into_iter().flat_map(|cue| [(cue, 44_100), (cue, 48_000)]) {
            let sound = samples(cue, rate);
            let peak = sound.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
            assert!((rate / 20..rate).contains(&(sound.len() as u32)), "{cue:?} has {} samples", sound.len());
            assert!((8_000..30_000).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(sound[0] == 0 && sound[sound.len() - 1].abs() < 100, "{cue:?} clicks");
        }
    }

    #[test]
    fn cues_differ() {
        let sounds: std::collections::HashSet<_> = CUES.into_iter().map(|cue| samples(cue, 8_000)).collect();
        assert_eq!(sounds.len(), CUES.len());
    }
}
