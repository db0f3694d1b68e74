//! The sounds, made of a few struck notes each.

use std::f32::consts::TAU;
use std::num::NonZeroU32;

use bevy::prelude::Message;

/// Samples a second.
pub(super) const RATE: NonZeroU32 = NonZeroU32::new(48_000).unwrap();
const LOUDNESS: f32 = 0.12;
/// In seconds. A sudden start would click.
const ATTACK: f32 = 0.002;
/// A note is over when it has faded by e this many times.
const FADES: f32 = 7.0;

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sound {
    HighTap,
    LowTap,
    Win,
    Loss,
    Draw,
}

/// Times are in seconds.
#[derive(Clone, Copy)]
struct Note {
    starts: f32,
    hertz: f32,
    /// It falls by a factor of e in this time.
    fade: f32,
}

impl Note {
    fn at(self, time: f32) -> f32 {
        let age = (time - self.starts).max(0.0);
        // A wooden bar has an overtone at about four times its pitch, which dies sooner.
        let partial = |times: f32| {
            (TAU * self.hertz * times * age).sin() * (-age * times / self.fade).exp() / times
        };
        (age / ATTACK).min(1.0) * (partial(1.0) + partial(3.9))
    }
}

pub(super) fn samples(sound: Sound) -> Vec<f32> {
    let tap = |hertz| vec![Note { starts: 0.0, hertz, fade: 0.014 }];
    let tune = |pitches: &[f32]| {
        let note =
            |(&hertz, beat): (&f32, u8)| Note { starts: 0.11 * f32::from(beat), hertz, fade: 0.09 };
        pitches.iter().zip(0..).map(note).collect()
    };
    let notes = match sound {
        Sound::HighTap => tap(660.0),
        Sound::LowTap => tap(550.0),
        Sound::Win => tune(&[523.3, 659.3, 784.0, 1046.5]),
        Sound::Loss => tune(&[440.0, 392.0, 329.6]),
        Sound::Draw => tune(&[493.9, 493.9]),
    };
    let (end, rate) = (
        notes.iter().map(|note| note.starts + FADES * note.fade).fold(0.0, f32::max),
        RATE.get() as f32,
    );
    let sample =
        |index| LOUDNESS * notes.iter().map(|note| note.at(index as f32 / rate)).sum::<f32>();
    (0..(end * rate) as usize).map(sample).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_quiet_short_and_free_of_clicks() {
        for sound in [Sound::HighTap, Sound::LowTap, Sound::Win, Sound::Loss, Sound::Draw] {
            let samples = samples(sound);
            let peak = samples.iter().copied().map(f32::abs).fold(0.0, f32::max);
            assert!(
                (0.05..0.25).contains(&peak) && samples.len() < RATE.get() as usize,
                "{sound:?}"
            );
            assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.001, "{sound:?}");
        }
    }
}
