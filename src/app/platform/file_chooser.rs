//! The desktop's own dialog for choosing a file.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::tasks::futures_lite::FutureExt;
use rfd::AsyncFileDialog;

use super::frame::Stage;
use super::mailbox::Mailbox;

/// rfd answers a missing dialog as it does a cancelled one, but sooner than any person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(600);

/// Tells one request from the next, so that a late answer is not taken for a newer one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Ticket(pub u64);

/// The answer comes to the `Mailbox<(Ticket, FileAnswer)>`.
#[derive(Message, Debug, Clone)]
pub(crate) struct FileRequest {
    pub ticket: Ticket,
    pub title: String,
    pub folder: PathBuf,
    /// The name to suggest for a file that is to be saved. `None` opens one.
    pub name: Option<String>,
    /// Each kind of file, with its extensions.
    pub filters: Vec<(String, Vec<&'static str>)>,
}

pub(crate) enum FileAnswer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_dialog.in_set(Stage::Schedule));
}

fn show_dialog(
    mut requests: MessageReader<FileRequest>,
    answers: Res<Mailbox<(Ticket, FileAnswer)>>,
    _on_main_thread: NonSendMarker,
) {
    for FileRequest { ticket, title, folder, name, filters } in requests.read().cloned() {
        let dialog = AsyncFileDialog::new().set_title(title).set_directory(folder);
        let dialog =
            filters.iter().fold(dialog, |it, (kind, endings)| it.add_filter(kind, endings));
        let choice = match name {
            Some(name) => dialog.set_file_name(name).save_file().boxed(),
            None => dialog.pick_file().boxed(),
        };
        let asked = Instant::now();
        answers.post_later(move || match block_on(choice) {
            Some(file) => (ticket, FileAnswer::Chosen(file.path().to_owned())),
            None if asked.elapsed() < QUICKEST_CANCEL => (ticket, FileAnswer::NoDialog),
            None => (ticket, FileAnswer::Cancelled),
        });
    }
}
