//! The file of `inarow match --sgf`. Each game is added as it ends, so an interrupted match keeps them.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use super::failure::Failure;
use crate::record::{Record, sgf};
use crate::storage::{ExportError, holds_newer_game};

/// A failed write does not end the match: it is reported after the results.
pub(super) struct SavedGames<'a> {
    path: &'a Path,
    file: io::Result<File>,
    is_begun: bool,
}

impl<'a> SavedGames<'a> {
    /// An existing file is not truncated until the first game has finished.
    pub(super) fn open(path: &'a Path) -> Result<Self, Failure> {
        if holds_newer_game(path) {
            return Err(Failure::Export { path: path.to_owned(), cause: ExportError::Newer });
        }
        match OpenOptions::new().create(true).append(true).open(path) {
            Ok(file) => Ok(Self { path, file: Ok(file), is_begun: false }),
            Err(cause) => Err(Failure::Write { path: path.to_owned(), cause }),
        }
    }

    pub(super) fn add(&mut self, record: &Record) {
        if !std::mem::replace(&mut self.is_begun, true) {
            self.file = File::create(self.path);
        }
        if let Ok(Err(cause)) =
            self.file.as_mut().map(|file| file.write_all(sgf::write([record]).as_bytes()))
        {
            self.file = Err(cause);
        }
    }

    pub(super) fn finish(self) -> Result<(), Failure> {
        self.file.map(drop).map_err(|cause| Failure::Write { path: self.path.to_owned(), cause })
    }
}
