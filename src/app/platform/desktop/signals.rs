//! Ctrl+C in the terminal quits as Quit does, so that clocks are saved and no bot is left running.

use bevy::prelude::*;

use crate::app::platform::{Mailbox, Stage};

pub(super) fn plugin(app: &mut App) {
    listen(Mailbox::of(app));
    app.add_systems(PreUpdate, quit_when_interrupted.in_set(Stage::Input));
}

#[cfg(unix)]
fn listen(mailbox: Mailbox<AppExit>) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    // Signals that cannot be caught keep their usual effect, and so does a second one.
    if let Ok(mut signals) = Signals::new([SIGHUP, SIGINT, SIGTERM]) {
        std::thread::spawn(move || {
            let mut signals = signals.forever();
            signals.next().into_iter().for_each(|_| mailbox.post(AppExit::Success));
            signals.for_each(|signal| _ = emulate_default_handler(signal));
        });
    }
}

#[cfg(windows)]
fn listen(mailbox: Mailbox<AppExit>) {
    // If it cannot be caught, it keeps its usual effect, and so does a second one.
    let mut is_quitting = false;
    let _ = ctrlc::set_handler(move || match std::mem::replace(&mut is_quitting, true) {
        false => mailbox.post(AppExit::Success),
        true => std::process::exit(130),
    });
}

fn quit_when_interrupted(mailbox: Res<Mailbox<AppExit>>, mut exit: MessageWriter<AppExit>) {
    exit.write_batch(mailbox.collect());
}
