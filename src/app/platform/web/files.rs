//! The player's files. A page is handed the bytes of one that is chosen or dropped, and saves one as
//! a download.

use std::cell::Cell;
use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::host::{self, callback};
use crate::app::platform::{FileAnswer, FileRequest, Mailbox, Stage, Ticket};
use crate::diagram::{Diagram, PNG_SCALE, PictureFormat};
use crate::record::limits::Limit;

/// One past the limit, so that the reader refuses a larger file.
const MAX_BYTES: usize = Limit::Bytes.max() + 1;

thread_local! {
    /// The file that was last handed over, until it has been read.
    static RECEIVED: Cell<Option<Vec<u8>>> = const { Cell::new(None) };
}

struct Dropped(PathBuf);

pub(super) fn plugin(app: &mut App) {
    let drops = Mailbox::of(app);
    let on_file =
        callback!(move |name: String, bytes: Vec<u8>| drops.post(Dropped(receive(name, bytes))));
    host::on_file_dropped(MAX_BYTES, on_file);
    app.add_systems(First, pass_on_drops).add_systems(Update, choose_file.in_set(Stage::Schedule));
}

pub(crate) fn read_file(_: &Path) -> io::Result<Vec<u8>> {
    RECEIVED.take().ok_or(io::ErrorKind::NotFound.into())
}

pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    host::download(&path.to_string_lossy(), bytes);
    Ok(())
}

pub(crate) fn write_picture(
    path: &Path,
    diagram: &Diagram,
    format: PictureFormat,
) -> io::Result<()> {
    match format {
        PictureFormat::Svg => write_file(path, diagram.svg().as_bytes()),
        PictureFormat::Png => {
            host::download_as_png(&path.to_string_lossy(), &diagram.svg(), PNG_SCALE);
            Ok(())
        }
    }
}

fn receive(name: String, bytes: Vec<u8>) -> PathBuf {
    RECEIVED.set(Some(bytes));
    name.into()
}

fn pass_on_drops(
    (drops, window): (Res<Mailbox<Dropped>>, Single<Entity, With<Window>>),
    mut messages: MessageWriter<FileDragAndDrop>,
) {
    let message = |Dropped(path_buf)| FileDragAndDrop::DroppedFile { window: *window, path_buf };
    messages.write_batch(drops.collect().into_iter().map(message));
}

/// Saving needs no dialog but our own. There are no filters, since iOS would grey out every
/// extension that it does not know.
fn choose_file(
    mut requests: MessageReader<FileRequest>,
    answers: Res<Mailbox<(Ticket, FileAnswer)>>,
) {
    for &FileRequest { ticket, .. } in requests.read().filter(|request| request.name.is_none()) {
        let (chosen, cancelled) = (answers.clone(), answers.clone());
        host::choose_file(
            MAX_BYTES,
            callback!(move |name: String, bytes: Vec<u8>| chosen
                .post((ticket, FileAnswer::Chosen(receive(name, bytes))))),
            callback!(move || cancelled.post((ticket, FileAnswer::Cancelled))),
        );
    }
}
