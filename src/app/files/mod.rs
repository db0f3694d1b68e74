//! Open, Save as, the picture, copy and paste, and dropped files.

mod jobs;
mod menu;
mod prompt;

use std::path::PathBuf;

use bevy::prelude::*;

pub(super) use jobs::Done;
pub(super) use prompt::Prompt;

use super::action::{Action, carry_out_actions};
use super::alerts::Alerts;
use super::bots::CommandField;
use super::coaching::Reviewer;
use super::mail::Mailbox;
use super::model::{Model, OpenRequest};
use super::screen::{Dialog, Screen};
use super::stage::Stage;
use super::words;
use crate::record::{self, Record, Study};
use crate::storage::Opened;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Open,
    Save,
    Picture,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum FileAction {
    Ask(Purpose),
    /// Goes ahead with the path in the field.
    Submit,
    /// Puts one of the entries beneath the field into it.
    Complete(usize),
    Copy,
    Paste,
}

/// What only a real desktop can do. Its answer comes back as [`Done`].
#[derive(Message, Debug, Clone, PartialEq, Eq)]
pub(super) enum DesktopRequest {
    Dialog { purpose: Purpose, suggestion: PathBuf, ticket: Ticket },
    Picture(PathBuf),
    Copy(String),
    Paste,
}

/// Tells one showing of the path dialog from the next, so that a late answer cannot stray.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Ticket(u64);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DesktopRequest>()
        .init_resource::<Mailbox<Done>>()
        .add_plugins((menu::plugin, prompt::plugin))
        .add_systems(
            Update,
            (open_dropped_file, start_jobs, finish_jobs)
                .chain()
                .after(carry_out_actions)
                .in_set(Stage::Dispatch),
        );
}

/// Of several, the first. They all arrive in one frame.
fn open_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    model: Res<Model>,
    mailbox: Res<Mailbox<Done>>,
) {
    let paths = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf),
        _ => None,
    });
    if let Some(&path) = paths.collect::<Vec<_>>().first() {
        jobs::open(path.clone(), &model, None, &mailbox);
    }
}

fn start_jobs(
    mut actions: MessageReader<Action>,
    (model, mailbox): (Res<Model>, Res<Mailbox<Done>>),
    (mut screen, mut prompt, mut alerts): (ResMut<Screen>, ResMut<Prompt>, ResMut<Alerts>),
    mut desktop: MessageWriter<DesktopRequest>,
) {
    for &action in actions.read() {
        let Action::File(action) = action else { continue };
        if screen.dialog == Some(Dialog::FileMenu) {
            screen.dialog = None;
        }
        match action {
            FileAction::Ask(purpose) => {
                screen.dialog = Some(Dialog::Path(purpose));
                desktop.write_batch(prompt.ask(purpose));
            }
            FileAction::Submit => {
                mailbox.post(Done::Chosen { ticket: prompt.ticket(), path: None })
            }
            FileAction::Complete(index) => {
                if prompt.complete(index) && screen.typing() == Some(Purpose::Open) {
                    mailbox.post(Done::Chosen { ticket: prompt.ticket(), path: None });
                }
            }
            FileAction::Copy if model.game().board().marks().next().is_none() => {
                alerts.tell("There are no moves to copy.")
            }
            FileAction::Copy => {
                _ = desktop.write(DesktopRequest::Copy(record::for_clipboard(model.game())))
            }
            FileAction::Paste => _ = desktop.write(DesktopRequest::Paste),
        }
    }
}

fn finish_jobs(
    (model, mailbox, reviewer): (Res<Model>, Res<Mailbox<Done>>, Res<Reviewer>),
    mut command: ResMut<CommandField>,
    (mut screen, mut prompt, mut alerts): (ResMut<Screen>, ResMut<Prompt>, ResMut<Alerts>),
    mut desktop: MessageWriter<DesktopRequest>,
    mut requests: MessageWriter<OpenRequest>,
) {
    for done in mailbox.collect() {
        let asking = |ticket| screen.typing().filter(|_| ticket == prompt.ticket());
        match done {
            Done::Chosen { ticket, path } => {
                let Some(purpose) = asking(ticket) else { continue };
                match (purpose, prompt.accept(purpose, path)) {
                    (_, None) => {}
                    (Purpose::Open, Some(path)) => jobs::open(path, &model, Some(ticket), &mailbox),
                    (Purpose::Save, Some(path)) => {
                        jobs::save(path, &model, reviewer.shown(&model), ticket, &mailbox)
                    }
                    (Purpose::Picture, Some(path)) => {
                        screen.show_game();
                        desktop.write(DesktopRequest::Picture(path));
                    }
                }
            }
            Done::Cancelled(ticket) if asking(ticket).is_some() => screen.dialog = None,
            Done::Cancelled(_) => {}
            Done::NoDialog => prompt.do_without_dialog(),
            Done::Pasted(text) if screen.typing().is_some() => prompt.paste(&text),
            Done::Pasted(text) if screen.has_field() => command.text.insert(text.trim()),
            Done::Pasted(text) => jobs::paste(text, &model, &mailbox),
            Done::Read { ticket: Some(ticket), .. } if asking(ticket).is_none() => {}
            Done::Read { records, .. } => {
                announce(&records[0], &mut alerts);
                requests.write(OpenRequest(Opened { study: Study::new(records), ids: default() }));
                screen.show_game();
            }
            Done::Finished { ticket, text } => {
                if ticket.and_then(asking).is_some() {
                    screen.dialog = None;
                }
                alerts.tell(text);
            }
            Done::Failed { ticket, text } if ticket.and_then(asking).is_some() => {
                prompt.object(text)
            }
            Done::Failed { text, .. } => alerts.tell(text),
        }
    }
}

/// Says what had to be assumed or left out.
pub(super) fn announce(record: &Record, alerts: &mut Alerts) {
    let sentences: Vec<_> = record.remarks.iter().map(words::sentence).collect();
    if !sentences.is_empty() {
        alerts.tell(sentences.join(" "));
    }
}
