//! Plays the cues on a thread of its own. Where there is no device, they are silently dropped.

#[cfg(any(windows, target_os = "macos", feature = "sound"))]
mod device;
#[cfg(not(any(windows, target_os = "macos")))]
mod server;
mod synth;

use std::sync::mpsc::{self, SyncSender};
use std::thread;

use bevy::prelude::*;

use crate::app::cues::Cue;
use crate::app::stage::Stage;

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
struct Speaker(SyncSender<Cue>);

pub(super) fn plugin(app: &mut App) {
    // One sound may wait for another. Any more would lag behind the board.
    let (sender, cues) = mpsc::sync_channel(1);
    thread::spawn(move || {
        for samples in cues.into_iter().map(synth::samples) {
            OUTPUTS.iter().find_map(|play| play(&samples));
        }
    });
    app.insert_resource(Speaker(sender)).add_systems(Update, play_cues.in_set(Stage::Animate));
}

fn play_cues(mut cues: MessageReader<Cue>, speaker: Res<Speaker>) {
    cues.read().for_each(|&cue| _ = speaker.0.try_send(cue));
}
