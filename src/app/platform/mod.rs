//! All that differs between systems: the window, input, threads, dialogs, clipboard and sound.

mod catch_up;
mod clipboard;
mod desktop;
mod dismissed;
mod failure;
mod file_chooser;
mod frame;
mod input_queue;
mod keys;
mod mailbox;
#[cfg(unix)]
mod signals;
mod sleep;
mod sound;
mod window;
mod worker;

use bevy::prelude::*;
pub(crate) use clipboard::{ClipboardAnswer, ClipboardRequest};
pub(crate) use desktop::DesktopScheme;
pub(crate) use dismissed::Dismissed;
pub(crate) use failure::{WindowError, catch_panic};
pub(crate) use file_chooser::{FileAnswer, FileRequest, Ticket};
pub(crate) use frame::{Stage, Stopwatch};
pub(crate) use input_queue::InputQueue;
pub(crate) use keys::latin_letter;
pub(crate) use mailbox::Mailbox;
pub(crate) use sleep::Alarm;
pub(crate) use sound::Sound;
pub(crate) use window::SMALLEST_WINDOW;
#[cfg(test)]
pub(crate) use window::primary_window;
pub(crate) use worker::{Reporter, Worker, WorkerPanic};

/// The game's side of the platform, which works with no real window.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((frame::plugin, input_queue::plugin))
        .init_resource::<Alarm>()
        .init_resource::<DesktopScheme>()
        .init_resource::<Mailbox<ClipboardAnswer>>()
        .init_resource::<Mailbox<(Ticket, FileAnswer)>>()
        .init_resource::<Mailbox<WorkerPanic>>()
        .add_message::<ClipboardRequest>()
        .add_message::<FileRequest>()
        .add_message::<Sound>();
}

/// An app with a window, a renderer and the desktop's services, and no game yet.
pub(super) fn open_window() -> Result<App, WindowError> {
    failure::explain_panic(|| {
        let mut app = App::new();
        app.add_plugins((
            window::plugin,
            catch_up::plugin,
            desktop::plugin,
            sleep::plugin,
            clipboard::plugin,
            file_chooser::plugin,
            sound::plugin,
            #[cfg(unix)]
            signals::plugin,
        ));
        app
    })
}
