//! Reads and writes the player's files and the clipboard's games, each on a thread of its own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::prompt::PathPrompt;
use crate::app::game::{FileIntent, Intent, Mode, Model};
use crate::app::platform::{ClipboardAnswer, ClipboardRequest, Mailbox, Stage, Ticket};
use crate::app::screens::state::{Dialog, Purpose, show_game};
use crate::app::ui::{Alerts, Locale, View};
use crate::record::{self, Format, Loss, Record};
use crate::rules::Variant;
use crate::storage::{self, DiskError, ExportError, LoadError, Opened, disk};
use crate::text::{Localize, Localizer, file_name, tr};

/// Where the next picture of the board is to go.
#[derive(Resource)]
pub(super) struct WantedPicture(pub PathBuf);

/// How a job ended. With a ticket, it belongs to that showing of the path dialog.
pub(super) struct Done(pub Option<Ticket>, pub JobResult);

pub(super) enum JobResult {
    Read(Vec<Record>),
    Saved(String),
    Failed(String),
}

pub(super) fn plugin(app: &mut App) {
    let systems = (open_dropped_file, collect_clipboard, finish_jobs);
    app.init_resource::<Mailbox<Done>>().add_systems(PreUpdate, systems.in_set(Stage::Input));
}

pub(in crate::app::screens) fn copy_moves(
    (model, l): (Res<Model>, Res<Locale>),
    mut alerts: ResMut<Alerts>,
    mut clipboard: MessageWriter<ClipboardRequest>,
) {
    match model.game().board().marks().next() {
        Some(_) => _ = clipboard.write(ClipboardRequest::Copy(record::for_clipboard(model.game()))),
        None => alerts.tell(tr!(l, "copy-nothing")),
    }
}

/// Says what had to be assumed or left out to read it.
pub(in crate::app::screens) fn announce(record: &Record, l: Localizer, alerts: &mut Alerts) {
    if !record.remarks.is_empty() {
        alerts.tell(l.sentences(record.remarks.iter().map(|remark| l.sentence(remark))));
    }
}

fn collect_clipboard(
    (answers, jobs): (Res<Mailbox<ClipboardAnswer>>, Res<Mailbox<Done>>),
    (model, l): (Res<Model>, Res<Locale>),
    mut alerts: ResMut<Alerts>,
) {
    let (variant, l) = (model.game().variant(), l.0);
    for answer in answers.collect() {
        match answer {
            ClipboardAnswer::Copied => alerts.tell(tr!(l, "copied")),
            ClipboardAnswer::CannotCopy => alerts.tell(tr!(l, "copy-failed")),
            ClipboardAnswer::Empty => alerts.tell(tr!(l, "paste-nothing")),
            ClipboardAnswer::Pasted(text) => jobs.post_later(move || {
                let failed = |cause| JobResult::Failed(tr!(l, "paste-failed", cause = cause));
                Done(
                    None,
                    record::read_with_fallback(text.as_bytes(), variant)
                        .map_or_else(failed, JobResult::Read),
                )
            }),
        }
    }
}

/// Of several, the first. They all arrive in one frame.
fn open_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    (model, l): (Res<Model>, Res<Locale>),
    jobs: Res<Mailbox<Done>>,
) {
    let paths = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    if let Some(path) = paths.reduce(|first, _| first) {
        let (variant, l) = (model.game().variant(), l.0);
        jobs.post_later(move || Done(None, read(&path, variant, l)));
    }
}

/// For the path that the dialog has accepted.
pub(super) fn start_job(In(path): In<PathBuf>, world: &World, mut commands: Commands) {
    let (v, jobs) = (View::of(world), world.resource::<Mailbox<Done>>());
    let (ticket, variant, l) = (Some(v.res::<PathPrompt>().ticket), v.game().variant(), v.l);
    match v.res::<PathPrompt>().purpose {
        Some(Purpose::Open) => jobs.post_later(move || Done(ticket, read(&path, variant, l))),
        Some(Purpose::Save) => {
            let format = Format::of_path(&path);
            let (records, chosen) = records_to_save(v, format.clone().unwrap_or(Format::Sgf));
            jobs.post_later(move || {
                let records: Vec<&Record> = records.iter().map(Arc::as_ref).collect();
                let write = |format| storage::export(&path, format, &records, chosen);
                Done(ticket, saved(&path, format.map_err(ExportError::from).and_then(write), l))
            });
        }
        Some(Purpose::Picture) => {
            commands.insert_resource(WantedPicture(path));
            show_game(&mut commands);
        }
        None => {}
    }
}

/// A file that does not name its board is taken to be for `fallback`.
fn read(path: &Path, fallback: Variant, l: Localizer) -> JobResult {
    let bytes = disk::read(path).map_err(|error| LoadError::from(DiskError::from(error)));
    match bytes.and_then(|bytes| Ok(record::read_with_fallback(&bytes, fallback)?)) {
        Ok(mut records) => {
            // A lone game with no title goes by its file's name.
            if let [record] = &mut records[..]
                && record.title.is_empty()
            {
                record.title = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            }
            JobResult::Read(records)
        }
        Err(cause) => {
            JobResult::Failed(tr!(l, "open-failed", name = file_name(path), cause = cause))
        }
    }
}

pub(super) fn saved(
    path: &Path,
    result: Result<Option<Loss>, impl Localize>,
    l: Localizer,
) -> JobResult {
    let name = file_name(path);
    match result {
        Ok(None) => JobResult::Saved(tr!(l, "saved", name = name)),
        Ok(Some(loss)) => JobResult::Saved(tr!(l, "saved-with-loss", name = name, loss = loss)),
        Err(cause) => JobResult::Failed(tr!(l, "save-failed", name = name, cause = cause)),
    }
}

/// With the index of the one on the board. A format with room for one line gets the line that is
/// showing, and a board string the position.
fn records_to_save(v: View, format: Format) -> (Vec<Arc<Record>>, usize) {
    let (model, game, review) = (v.model(), v.game(), v.review());
    let (mut records, chosen) = match (model.mode(), model.file()) {
        _ if format == Format::BoardString && game.has_later_moves() => {
            return (vec![Record::of(&game.after(game.played().len())).into()], 0);
        }
        (Mode::Analysis, _) if format == Format::Sgf => {
            (vec![model.tree().with_this_line_first().into()], 0)
        }
        (Mode::Analysis | Mode::Exercise(..) | Mode::Editor { .. }, _) => {
            (vec![Record::of(game).into()], 0)
        }
        (_, Some((opened, tree))) => {
            let mut records = opened.records.clone();
            if format != Format::Sgf || review.is_some() {
                records[opened.chosen] = tree.with_this_line_first().into();
            }
            (records, opened.chosen)
        }
        (_, None) => (vec![model.played().record().into()], 0),
    };
    if let Some(review) = review {
        v.l.annotate(review, Arc::make_mut(&mut records[chosen]), game);
    }
    (records, chosen)
}

fn finish_jobs(
    (jobs, l): (Res<Mailbox<Done>>, Res<Locale>),
    (mut prompt, mut alerts): (ResMut<PathPrompt>, ResMut<Alerts>),
    mut commands: Commands,
) {
    for Done(ticket, result) in jobs.collect() {
        let is_awaited = ticket.and_then(|ticket| prompt.purpose_of(ticket)).is_some();
        match result {
            JobResult::Read(records) if is_awaited || ticket.is_none() => {
                announce(&records[0], l.0, &mut alerts);
                show_game(
                    commands.write_message(Intent::File(FileIntent::Open(Opened::new(records)))),
                );
            }
            JobResult::Read(_) => {}
            JobResult::Saved(text) if is_awaited => {
                commands.set_state_if_neq(Dialog::Closed);
                alerts.tell(text);
            }
            JobResult::Failed(text) if is_awaited => prompt.error = Some(text),
            JobResult::Saved(text) | JobResult::Failed(text) => alerts.tell(text),
        }
    }
}
