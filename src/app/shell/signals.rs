//! Ctrl+C in the terminal quits as Quit does, so that the clocks are saved and no bot is left running.

use std::thread;

use bevy::prelude::*;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::app::action::Action;
use crate::app::mail::Mailbox;
use crate::app::stage::Stage;

struct Interrupt;

pub(super) fn plugin(app: &mut App) {
    let mailbox = app.world_mut().get_resource_or_init::<Mailbox<Interrupt>>().clone();
    // Signals that cannot be caught keep their usual effect, and so does a second one.
    if let Ok(mut signals) = Signals::new([SIGHUP, SIGINT, SIGTERM]) {
        thread::spawn(move || {
            let mut signals = signals.forever();
            signals.next().into_iter().for_each(|_| mailbox.post(Interrupt));
            signals.for_each(|signal| _ = emulate_default_handler(signal));
        });
    }
    app.add_systems(Update, quit_when_interrupted.in_set(Stage::Pick));
}

fn quit_when_interrupted(mailbox: Res<Mailbox<Interrupt>>, mut actions: MessageWriter<Action>) {
    actions.write_batch(mailbox.collect().into_iter().map(|Interrupt| Action::Quit));
}
