//! The desktop's clipboard. It is behind messages so that tests leave the real one alone.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::frame::Stage;
use super::mailbox::Mailbox;

#[derive(Message, Debug, Clone, PartialEq, Eq)]
pub(crate) enum ClipboardRequest {
    Copy(String),
    Paste,
}

pub(crate) enum ClipboardAnswer {
    Copied,
    CannotCopy,
    Pasted(String),
    Empty,
}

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
            ClipboardRequest::Copy(text) if clipboard.set_text(text).is_ok() => {
                ClipboardAnswer::Copied
            }
            ClipboardRequest::Copy(_) => ClipboardAnswer::CannotCopy,
            // Only in a browser does the text come later.
            ClipboardRequest::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => ClipboardAnswer::Pasted(text),
                _ => ClipboardAnswer::Empty,
            },
        });
    }
}
