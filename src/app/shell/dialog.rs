//! The desktop's own dialog for choosing a file.

use std::thread;
use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::tasks::futures_lite::FutureExt;
use rfd::AsyncFileDialog;

use crate::app::files::{DesktopRequest, Done, Purpose};
use crate::app::mail::Mailbox;
use crate::app::stage::Stage;
use crate::record::Format;

/// rfd answers a missing dialog as it does a cancelled one, but sooner than any person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(600);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_dialog.in_set(Stage::Schedule));
}

fn show_dialog(
    mut requests: MessageReader<DesktopRequest>,
    mailbox: Res<Mailbox<Done>>,
    _on_main_thread: NonSendMarker,
) {
    for request in requests.read() {
        let &DesktopRequest::Dialog { purpose, ref suggestion, ticket } = request else { continue };
        let folder =
            if purpose == Purpose::Open { Some(suggestion.as_path()) } else { suggestion.parent() };
        let name = suggestion.file_name().unwrap_or_default().to_string_lossy();
        let dialog = AsyncFileDialog::new().set_directory(folder.unwrap_or(suggestion));
        let written = Format::ALL.map(Format::extension);
        let choice = match purpose {
            Purpose::Open => {
                let dialog = dialog.add_filter("Games", &[&written[..], &["rec"]].concat());
                dialog.add_filter("All files", &["*"]).set_title("Open a game").pick_file().boxed()
            }
            Purpose::Save => {
                let dialog = dialog.add_filter("Games (.sgf, .psq, .txt, .board)", &written);
                dialog.set_file_name(name).set_title("Save as").save_file().boxed()
            }
            Purpose::Picture => {
                let dialog = dialog.add_filter("PNG", &["png"]);
                dialog.set_file_name(name).set_title("Save a picture").save_file().boxed()
            }
        };
        let (mailbox, asked) = (mailbox.clone(), Instant::now());
        thread::spawn(move || {
            mailbox.post(match block_on(choice) {
                Some(file) => Done::Chosen { ticket, path: Some(file.path().to_owned()) },
                None if asked.elapsed() < QUICKEST_CANCEL => Done::NoDialog,
                None => Done::Cancelled(ticket),
            });
        });
    }
}
