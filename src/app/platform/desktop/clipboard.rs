//! The desktop's clipboard.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use crate::app::platform::{ClipboardAnswer, ClipboardRequest, Mailbox, Stage};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, use_clipboard.in_set(Stage::Schedule));
}

fn use_clipboard(
    mut requests: MessageReader<ClipboardRequest>,
    mut clipboard: ResMut<Clipboard>,
    answers: Res<Mailbox<ClipboardAnswer>>,
) {
    for request in requests.read() {
        answers.post(match request {
            ClipboardRequest::Copy(what, text) => match clipboard.set_text(text) {
                Ok(()) => ClipboardAnswer::Copied(*what),
                Err(_) => ClipboardAnswer::CannotCopy(*what),
            },
            ClipboardRequest::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => ClipboardAnswer::Pasted(text),
                _ => ClipboardAnswer::Empty,
            },
        });
    }
}
