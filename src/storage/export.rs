//! Saving games in a file that the player names.

use std::io;
use std::path::Path;

use super::disk;
use crate::record::{Format, Record, WriteError, sgf};

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExportError {
    #[error(transparent)]
    Format(#[from] WriteError),
    #[error("a newer inarow saved that file, so it is left as it is")]
    Newer,
    #[error("{}", disk::plain(.0))]
    Disk(#[from] io::Error),
}

/// Says what the format had no room for, if anything.
pub(crate) fn export(
    path: &Path,
    format: Format,
    records: &[&Record],
    chosen: usize,
) -> Result<Option<String>, ExportError> {
    let written = format.write(records, chosen)?;
    if holds_newer_game(path) {
        return Err(ExportError::Newer);
    }
    disk::replace(path, written.text.as_bytes())?;
    Ok(written.loss)
}

pub(crate) fn holds_newer_game(path: &Path) -> bool {
    path.is_file() && disk::read(path).is_ok_and(|old| sgf::newer_version(&old).is_some())
}
