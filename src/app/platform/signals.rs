//! Ctrl+C in the terminal quits as Quit does, so that clocks are saved and no bot is left running.

use std::thread;

use bevy::prelude::*;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::frame::Stage;
use super::mailbox::Mailbox;

pub(super) fn plugin(app: &mut App) {
    let mailbox = app.world_mut().get_resource_or_init::<Mailbox<AppExit>>().clone();
    // Signals that cannot be caught keep their usual effect, and so does a second one.
    if let Ok(mut signals) = Signals::new([SIGHUP, SIGINT, SIGTERM]) {
        thread::spawn(move || {
            let mut signals = signals.forever();
            signals.next().into_iter().for_each(|_| mailbox.post(AppExit::Success));
            signals.for_each(|signal| _ = emulate_default_handler(signal));
        });
    }
    app.add_systems(PreUpdate, quit_when_interrupted.in_set(Stage::Input));
}

fn quit_when_interrupted(mailbox: Res<Mailbox<AppExit>>, mut exit: MessageWriter<AppExit>) {
    exit.write_batch(mailbox.collect());
}
