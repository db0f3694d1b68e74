//! The desktop's own dialog for choosing a file.

use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::tasks::futures_lite::FutureExt;
use bevy::winit::WINIT_WINDOWS;
use rfd::AsyncFileDialog;

use crate::app::platform::{FileAnswer, FileRequest, Mailbox, Stage, Ticket};

/// rfd answers a missing dialog as it does a cancelled one, but sooner than any person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(600);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_dialog.in_set(Stage::Schedule));
}

fn show_dialog(
    mut requests: MessageReader<FileRequest>,
    answers: Res<Mailbox<(Ticket, FileAnswer)>>,
    window: Single<Entity, With<Window>>,
    _on_main_thread: NonSendMarker,
) {
    for FileRequest { ticket, title, folder, name, filters } in requests.read().cloned() {
        let dialog = AsyncFileDialog::new().set_title(title).set_directory(folder);
        let dialog = WINIT_WINDOWS.with_borrow(|windows| match windows.get_window(*window) {
            Some(parent) => dialog.set_parent(&**parent),
            None => dialog,
        });
        let dialog = usable(filters, cfg!(target_os = "macos"))
            .fold(dialog, |dialog, (kind, endings)| dialog.add_filter(kind, &endings));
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

/// Linux matches extensions by their case. A Mac merges all filters into one, and takes `*` for an
/// extension, so there "All files" needs there to be none.
fn usable(
    mut filters: Vec<(String, Vec<&str>)>,
    is_mac: bool,
) -> impl Iterator<Item = (String, Vec<String>)> {
    if is_mac && filters.iter().any(|(_, endings)| endings.contains(&"*")) {
        filters.clear();
    }
    filters.into_iter().map(|(kind, endings)| {
        let capitals = endings.iter().filter(|&&it| it != "*").map(|it| it.to_uppercase());
        (kind, endings.iter().map(ToString::to_string).chain(capitals).collect())
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_system_lets_any_file_be_opened_and_knows_extensions_in_capitals() {
        let filters = || vec![(String::new(), vec!["lib"]), (String::new(), vec!["*"])];
        let endings = |is_mac| Vec::from_iter(super::usable(filters(), is_mac).flat_map(|it| it.1));
        assert_eq!(endings(false), ["lib", "LIB", "*"]);
        assert!(endings(true).is_empty());
    }
}
