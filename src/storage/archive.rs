//! Every game played, one SGF each. A game is written from its first move on, not when it ends.

use std::collections::HashMap;
use std::path::PathBuf;
use std::{fs, io};

use super::{DiskError, GameId, Home, LoadError, Notice, disk};
use crate::record::{self, Record, sgf};

pub(super) const EXTENSION: &str = ".sgf";

pub(super) struct Archive {
    folder: PathBuf,
    /// The bytes that this window last read or wrote. Other contents are never overwritten.
    seen: HashMap<GameId, Vec<u8>>,
    /// The new file of each game whose own file was changed by another program.
    moved: HashMap<GameId, GameId>,
}

/// Every game that can be read, in no order.
pub(crate) fn read_archive(home: &Home) -> Vec<Record> {
    let paths =
        fs::read_dir(home.games()).into_iter().flatten().flatten().map(|entry| entry.path());
    let games = paths.filter(|path| path.to_string_lossy().ends_with(EXTENSION));
    games.filter_map(|path| record::read_own(&disk::read_own(&path).ok()?).ok()).flatten().collect()
}

impl Archive {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, seen: HashMap::new(), moved: HashMap::new() }
    }

    /// The file that this window's game `id` is saved in.
    pub fn file_of(&self, id: GameId) -> GameId {
        self.moved.get(&id).copied().unwrap_or(id)
    }

    pub fn load(&mut self, id: GameId) -> Result<Record, LoadError> {
        let bytes = disk::read_own(&self.path(id)).map_err(DiskError::from)?;
        let record = record::read_own(&bytes)?.swap_remove(0);
        self.seen.insert(id, bytes);
        self.moved.remove(&id);
        Ok(record)
    }

    /// Treats `record` as already saved, so that it is written only once it changes.
    pub fn mark_saved(&mut self, id: GameId, record: &Record) {
        self.seen.insert(id, sgf::write([record]).into_bytes());
    }

    pub fn save(
        &mut self,
        id: GameId,
        record: &Record,
        notices: &mut Vec<Notice>,
    ) -> io::Result<()> {
        let (mut file, new) = (self.file_of(id), sgf::write([record]).into_bytes());
        if self.seen.get(&file) == Some(&new) {
            return Ok(());
        }
        let is_ours = |old: Option<Vec<u8>>| {
            old.is_none_or(|old| old == new || self.seen.get(&file) == Some(&old))
        };
        if !disk::read_if_there(&self.path(file)).is_ok_and(is_ours) {
            file = id.with_new_salt();
        }
        disk::replace_own(&self.path(file), &new)?;
        if file != self.file_of(id) {
            self.moved.insert(id, file);
            notices.push(Notice::Forked { from: id, to: file });
        }
        self.seen.insert(file, new);
        Ok(())
    }

    pub fn delete(&mut self, id: GameId) -> io::Result<()> {
        disk::remove_if_there(&self.path(id))
    }

    fn path(&self, id: GameId) -> PathBuf {
        self.folder.join(format!("{id}{EXTENSION}"))
    }
}
