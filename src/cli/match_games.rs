//! The file that `--sgf` names. Each game is added as it ends, so an interrupted match keeps them.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::output::tell;
use crate::record::limits::FileSize;
use crate::record::{Record, sgf};
use crate::storage::{ExportError, holds_newer_game};

/// A failed write does not end the match: it is reported after the results.
pub(super) struct SavedGames<'a> {
    named: &'a Path,
    /// The part that is being written.
    path: PathBuf,
    file: io::Result<File>,
    /// `None` before the first game.
    size: Option<FileSize>,
}

impl<'a> SavedGames<'a> {
    /// An existing file is not truncated until the first game has finished.
    pub(super) fn open(named: &'a Path) -> Result<Self, Failure> {
        let path = named.to_owned();
        if holds_newer_game(named) {
            return Err(Failure::Export { path, cause: ExportError::Newer });
        }
        match OpenOptions::new().create(true).append(true).open(named) {
            Ok(file) => Ok(Self { named, path, file: Ok(file), size: None }),
            Err(cause) => Err(Failure::Write { path, cause }),
        }
    }

    pub(super) fn add(&mut self, record: &Record) {
        let text = sgf::write([record]);
        let own = FileSize::of_game(record, text.len());
        let mut size = self.size.map_or(own, |size| size + own);
        if self.size.is_none() {
            self.file = File::create(self.named);
        } else if self.file.is_ok() && size.check().is_err() {
            self.begin_part();
            size = own;
        }
        self.size = Some(size);
        if let Ok(Err(cause)) = self.file.as_mut().map(|file| file.write_all(text.as_bytes())) {
            self.file = Err(cause);
        }
    }

    /// No file is replaced but the one that was named.
    fn begin_part(&mut self) {
        let full = self.path.clone();
        if !full.is_file() {
            return tell("warning", format_args!("{full:?} gets more than inarow reads at once"));
        }
        let extension = self.named.extension().unwrap_or("sgf".as_ref());
        for part in 2.. {
            self.path = self.named.with_extension(format!("part{part}.{}", extension.display()));
            self.file = File::create_new(&self.path);
            if !matches!(&self.file, Err(error) if error.kind() == ErrorKind::AlreadyExists) {
                break;
            }
        }
        let next = &self.path;
        tell(
            "warning",
            format_args!("{full:?} is as large as inarow reads; the games go on in {next:?}"),
        );
    }

    pub(super) fn finish(self) -> Result<(), Failure> {
        self.file.map(drop).map_err(|cause| Failure::Write { path: self.path, cause })
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::record::limits::Limit;
    use crate::record::{read, read_typed};

    #[test]
    fn games_past_any_limit_go_on_in_a_new_file_and_replace_none() {
        let record = &read_typed("h8i9", Default::default()).unwrap()[0];
        let one = FileSize::of_game(record, sgf::write([record]).len());
        for room_for_one in [
            FileSize { bytes: Limit::Bytes.max() - one.bytes, ..one },
            FileSize { games: Limit::Games.max() - one.games, ..one },
            FileSize { nodes: Limit::Moves.max() - one.nodes, ..one },
        ] {
            let folder = tempfile::tempdir().unwrap();
            let [named, other, next] =
                ["a.sgf", "a.part2.sgf", "a.part3.sgf"].map(|it| folder.path().join(it));
            fs::write(&other, "kept").unwrap();
            let mut saved = SavedGames::open(&named).unwrap();
            saved.add(record);
            saved.size = Some(room_for_one);
            (0..4).for_each(|_| saved.add(record));
            saved.finish().unwrap();
            let games = |path| read(&fs::read(path).unwrap(), Default::default()).unwrap().len();
            assert_eq!([&named, &next].map(games), [2, 3]);
            assert_eq!(fs::read_to_string(other).unwrap(), "kept");
        }
    }
}
