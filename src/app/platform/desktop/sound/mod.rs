//! Plays the sounds on a thread of its own. Where there is no device, they are silently dropped.

#[cfg(any(windows, target_os = "macos", feature = "sound"))]
mod device;
#[cfg(not(any(windows, target_os = "macos")))]
mod server;

use std::sync::mpsc::{self, SyncSender};
use std::thread;

use bevy::prelude::*;

use crate::app::platform::{Sound, Stage, synth};

/// It returns when the sound is over, and holds nothing between sounds, so an idle window stays
/// idle. It gives `None` if it cannot play.
type Output = fn(&[f32]) -> Option<()>;

/// In the order tried.
const OUTPUTS: &[Output] = &[
    #[cfg(not(any(windows, target_os = "macos")))]
    server::play,
    #[cfg(any(windows, target_os = "macos", feature = "sound"))]
    device::play,
];

#[derive(Resource)]
struct Speaker(SyncSender<Sound>);

pub(super) fn plugin(app: &mut App) {
    // One sound may wait for another. Any more would lag behind the board.
    let (sender, sounds) = mpsc::sync_channel(1);
    thread::spawn(move || {
        for samples in sounds.into_iter().map(synth::samples) {
            OUTPUTS.iter().find_map(|play| play(&samples));
        }
    });
    app.insert_resource(Speaker(sender)).add_systems(Update, play_sounds.in_set(Stage::Animate));
}

fn play_sounds(mut sounds: MessageReader<Sound>, speaker: Res<Speaker>) {
    sounds.read().for_each(|&sound| _ = speaker.0.try_send(sound));
}
