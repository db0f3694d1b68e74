//! Saving games in a file that the player names.

use std::io;
use std::path::Path;

use super::{DiskError, disk};
use crate::record::{Format, Loss, Record, WriteError, sgf};
use crate::text::{Localize, Localizer, display_in_english, tr};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ExportError {
    Format(#[from] WriteError),
    /// A newer inarow saved the file that would be replaced.
    Newer,
    Disk(#[from] DiskError),
}

display_in_english!(ExportError);

impl Localize for ExportError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Format(cause) => cause.localize(l),
            Self::Newer => tr!(l, "write-over-newer"),
            Self::Disk(cause) => cause.localize(l),
        }
    }
}

/// Returns what the format could not store, if anything.
pub(crate) fn export(
    path: &Path,
    format: Format,
    records: &[&Record],
    chosen: usize,
) -> Result<Option<Loss>, ExportError> {
    export_through(disk::replace, path, format, records, chosen)
}

/// As [`export`], where `write` may hand the file to a browser.
pub(crate) fn export_through(
    write: fn(&Path, &[u8]) -> io::Result<()>,
    path: &Path,
    format: Format,
    records: &[&Record],
    chosen: usize,
) -> Result<Option<Loss>, ExportError> {
    let written = format.write(records, chosen)?;
    if holds_newer_game(path) {
        return Err(ExportError::Newer);
    }
    write(path, &written.bytes).map_err(DiskError::from)?;
    Ok(written.loss)
}

pub(crate) fn holds_newer_game(path: &Path) -> bool {
    path.is_file() && disk::read(path).is_ok_and(|old| sgf::newer_version(&old).is_some())
}
