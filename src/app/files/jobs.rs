//! Reading and writing the player's files, each on a thread of its own.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use super::Ticket;
use crate::app::mail::Mailbox;
use crate::app::model::{Mode, Model};
use crate::app::words;
use crate::coach::Review;
use crate::record::{self, Format, Record};
use crate::storage::{self, ExportError, Opened, disk};

/// With a ticket, it belongs to that showing of the path dialog.
#[derive(Debug)]
pub(in crate::app) enum Done {
    /// In the desktop's dialog, or with no path, in our field.
    Chosen {
        ticket: Ticket,
        path: Option<PathBuf>,
    },
    Cancelled(Ticket),
    NoDialog,
    Pasted(String),
    Read {
        ticket: Option<Ticket>,
        records: Vec<Record>,
    },
    Finished {
        ticket: Option<Ticket>,
        text: String,
    },
    Failed {
        ticket: Option<Ticket>,
        text: String,
    },
}

impl Done {
    /// `loss` is what the file had no room for.
    pub fn of_saving(
        path: &Path,
        ticket: Option<Ticket>,
        result: Result<Option<String>, impl Display>,
    ) -> Self {
        let name = words::file_name(path);
        match result {
            Ok(None) => Self::Finished { ticket, text: format!("Saved {name}.") },
            Ok(Some(loss)) => Self::Finished { ticket, text: format!("Saved {name}, but {loss}.") },
            Err(cause) => Self::Failed { ticket, text: format!("Cannot save {name}: {cause}.") },
        }
    }
}

fn spawn(mailbox: &Mailbox<Done>, job: impl FnOnce() -> Done + Send + 'static) {
    let mailbox = mailbox.clone();
    thread::spawn(move || mailbox.post(job()));
}

pub(super) fn open(path: PathBuf, model: &Model, ticket: Option<Ticket>, mailbox: &Mailbox<Done>) {
    let beside = model.game().variant();
    spawn(mailbox, move || {
        let bytes = disk::read(&path).map_err(|error| disk::plain(&error));
        match bytes.and_then(|bytes| {
            record::read_beside(&bytes, beside).map_err(|error| error.to_string())
        }) {
            Ok(records) => Done::Read { ticket, records: titled(records, &path) },
            Err(cause) => Done::Failed {
                ticket,
                text: format!("Cannot open {}: {cause}.", words::file_name(&path)),
            },
        }
    });
}

/// A lone game with no title goes by its file's name.
fn titled(mut records: Vec<Record>, path: &Path) -> Vec<Record> {
    if let [record] = &mut records[..]
        && record.title.is_empty()
    {
        record.title = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    }
    records
}

pub(super) fn paste(text: String, model: &Model, mailbox: &Mailbox<Done>) {
    let beside = model.game().variant();
    spawn(mailbox, move || match record::read_beside(text.as_bytes(), beside) {
        Ok(records) => Done::Read { ticket: None, records },
        Err(cause) => {
            Done::Failed { ticket: None, text: format!("The clipboard holds no game ({cause}).") }
        }
    });
}

pub(super) fn save(
    path: PathBuf,
    model: &Model,
    review: Option<&Review>,
    ticket: Ticket,
    mailbox: &Mailbox<Done>,
) {
    let format = Format::of_path(&path);
    let (records, chosen) = selection(model, review, format.clone().unwrap_or(Format::Sgf));
    spawn(mailbox, move || {
        let records: Vec<&Record> = records.iter().map(Arc::as_ref).collect();
        let result = format
            .map_err(ExportError::from)
            .and_then(|format| storage::export(&path, format, &records, chosen));
        Done::of_saving(&path, Some(ticket), result)
    });
}

/// A format with room for one line gets the line that is showing, and a board the position.
fn selection(model: &Model, review: Option<&Review>, format: Format) -> (Vec<Arc<Record>>, usize) {
    let game = model.game();
    let is_looking_back = format == Format::BoardString && game.has_later_moves();
    let (mut records, chosen) = match model.opened() {
        _ if is_looking_back => (vec![Record::of(&game.after(game.played().len())).into()], 0),
        _ if matches!(model.mode(), Mode::Analysis | Mode::Exercise | Mode::Editor) => {
            (vec![Record::of(game).into()], 0)
        }
        Some(Opened { study, .. }) => {
            let mut records = study.records().to_vec();
            if format != Format::Sgf || review.is_some() {
                records[study.chosen()] = study.with_this_line_first().into();
            }
            (records, study.chosen())
        }
        None => (vec![model.own().record().into()], 0),
    };
    if let Some(review) = review.filter(|_| !is_looking_back) {
        review.annotate(Arc::make_mut(&mut records[chosen]), game);
    }
    (records, chosen)
}
