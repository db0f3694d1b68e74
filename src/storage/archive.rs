//! Every game played, one SGF each. A game is written from its first move on, not when it ends.

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;

use super::{GameId, News, disk};
use crate::record::{self, ReadError, Record, sgf};

pub(super) const EXTENSION: &str = ".sgf";

pub(super) struct Archive {
    folder: PathBuf,
    /// What this window last read or wrote. Nothing else is ever written over.
    seen: HashMap<GameId, Vec<u8>>,
    /// Where a game went after its own file had been changed by someone else.
    moved: HashMap<GameId, GameId>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum LoadError {
    #[error("{}", disk::plain(.0))]
    Disk(#[from] io::Error),
    #[error(transparent)]
    Read(#[from] ReadError),
}

impl Archive {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, seen: HashMap::new(), moved: HashMap::new() }
    }

    /// The file that this window's game `id` is saved in.
    pub fn place_of(&self, id: GameId) -> GameId {
        self.moved.get(&id).copied().unwrap_or(id)
    }

    pub fn load(&mut self, id: GameId) -> Result<Record, LoadError> {
        let bytes = disk::read(&self.path(id))?;
        let record = record::read_own(&bytes)?.swap_remove(0);
        self.seen.insert(id, bytes);
        self.moved.remove(&id);
        Ok(record)
    }

    /// Takes `record` for what the file holds, so that it is not saved before it has changed.
    pub fn assume(&mut self, id: GameId, record: &Record) {
        self.seen.insert(id, sgf::write([record]).into_bytes());
    }

    pub fn save(&mut self, id: GameId, record: &Record, news: &mut Vec<News>) -> io::Result<()> {
        let (mut place, new) = (self.place_of(id), sgf::write([record]).into_bytes());
        if self.seen.get(&place) == Some(&new) {
            return Ok(());
        }
        let is_ours = |old: Option<Vec<u8>>| {
            old.is_none_or(|old| old == new || self.seen.get(&place) == Some(&old))
        };
        if !disk::read_if_there(&self.path(place)).is_ok_and(is_ours) {
            place = id.twin();
        }
        disk::replace_own(&self.path(place), &new)?;
        if place != self.place_of(id) {
            self.moved.insert(id, place);
            news.push(News::Forked { from: id, to: place });
        }
        self.seen.insert(place, new);
        Ok(())
    }

    pub fn delete(&mut self, id: GameId) -> io::Result<()> {
        disk::remove_if_there(&self.path(id))
    }

    fn path(&self, id: GameId) -> PathBuf {
        self.folder.join(format!("{id}{EXTENSION}"))
    }
}
