//! Keeps each file as an item of `localStorage`, under its path.
//!
//! It holds about 5 MB. IndexedDB holds more, but answers too late for a tab that is being closed.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::Path;

use super::host::{self, Written};
use crate::storage::{Backend, BrowserError, DiskError, Lock, Stamp};

#[derive(Debug)]
pub(super) struct LocalStorage;

fn read(path: &Path) -> Option<String> {
    host::read_item(&path.to_string_lossy())
}

fn write(path: &Path, text: Option<&str>) -> io::Result<()> {
    let cause = match host::write_item(&path.to_string_lossy(), text) {
        Written::Done => return Ok(()),
        Written::Full => BrowserError::Full,
        _ => BrowserError::Refused,
    };
    Err(io::Error::other(DiskError::Browser(cause)))
}

impl Backend for LocalStorage {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(read(path).map(String::into_bytes))
    }

    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        write(path, Some(text))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        write(path, None)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        if read(to).is_some() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        write(to, read(from).as_deref())?;
        write(from, None)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let prefix = format!("{}/", folder.display());
        Ok(host::list_keys()
            .iter()
            .filter_map(|key| Some(key.strip_prefix(&prefix)?.to_owned()))
            .collect())
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(read(path)?);
        Some(Stamp(format!("{hash:x}")))
    }

    /// A tab saves when its player acts, and a player acts in one tab at a time.
    fn lock_for_writing(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn register_window(&self, _: &Path) -> io::Result<(Lock, bool)> {
        Ok((Box::new(()), host::has_other_tab()))
    }

    /// The rest is for the player's own games.
    fn room_for_opened_file(&self) -> usize {
        1 << 20
    }

    fn may_block(&self) -> bool {
        false
    }
}
