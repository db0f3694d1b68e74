//! The desktop's clipboard.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use crate::app::files::{DesktopRequest, Done};
use crate::app::mail::Mailbox;
use crate::app::stage::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, use_clipboard.in_set(Stage::Schedule));
}

fn use_clipboard(
    mut requests: MessageReader<DesktopRequest>,
    mut clipboard: ResMut<Clipboard>,
    mailbox: Res<Mailbox<Done>>,
) {
    let say = |text: &str| Done::Finished { ticket: None, text: text.to_owned() };
    for request in requests.read() {
        mailbox.post(match request {
            DesktopRequest::Copy(text) => match clipboard.set_text(text) {
                Ok(()) => say("The moves are copied."),
                Err(_) => say(
                    "The clipboard cannot be reached. Save as can write the moves to a .txt file.",
                ),
            },
            // Only in a browser does the text come later.
            DesktopRequest::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => Done::Pasted(text),
                _ => say("There is no text on the clipboard."),
            },
            _ => continue,
        });
    }
}
