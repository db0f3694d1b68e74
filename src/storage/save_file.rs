//! One of our own files. Contents that we cannot read are never overwritten.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use toml::{Table, Value};

use super::error::DecodeError;
use super::{Damage, Notice, StoredFile, disk};

pub(super) struct SaveFile<T> {
    path: PathBuf,
    file: StoredFile,
    decode: fn(&[u8]) -> Result<T, DecodeError>,
    /// What was last read or written, which is known to be valid.
    last_seen: Option<Seen>,
}

/// Not the bytes themselves, since an opened database can be very large.
struct Seen {
    hash: u64,
    modified: Option<SystemTime>,
}

/// The file is unreadable or from a newer inarow.
pub(super) struct MustNotOverwrite;

impl<T> SaveFile<T> {
    pub const fn new(
        path: PathBuf,
        file: StoredFile,
        decode: fn(&[u8]) -> Result<T, DecodeError>,
    ) -> Self {
        Self { path, file, decode, last_seen: None }
    }

    /// A damaged file is moved aside, and then counts as no file.
    pub fn load(&mut self, notices: &mut Vec<Notice>) -> Result<Option<T>, MustNotOverwrite> {
        let file = self.file;
        let unreadable =
            |error: io::Error| Notice::Unreadable { file, cause: Damage::Disk(error.into()) };
        let (notice, result) = match disk::read_if_there(&self.path) {
            Ok(None) => return Ok(None),
            Err(error) => (unreadable(error), Err(MustNotOverwrite)),
            Ok(Some(bytes)) => match (self.decode)(&bytes) {
                Ok(value) => {
                    self.note(&bytes);
                    return Ok(Some(value));
                }
                Err(DecodeError::Newer) => (Notice::Newer { file }, Err(MustNotOverwrite)),
                Err(DecodeError::Damaged(cause)) => match set_aside(&self.path) {
                    Ok(copy) => (Notice::SetAside { file, cause, copy }, Ok(None)),
                    Err(_) => (Notice::Unreadable { file, cause }, Err(MustNotOverwrite)),
                },
            },
        };
        notices.push(notice);
        result
    }

    /// `None` removes the file. It is checked again first, since another program may have changed
    /// it.
    pub fn save(&mut self, text: Option<String>, notices: &mut Vec<Notice>) -> io::Result<()> {
        let (old, new) = (disk::read_if_there(&self.path).ok(), text.map(String::into_bytes));
        let was_seen =
            |old: &Vec<u8>| self.last_seen.as_ref().is_some_and(|it| it.hash == hash(old));
        let is_unchanged = old.as_ref().is_some_and(|old| old.as_ref().is_none_or(was_seen));
        if old.as_ref() == Some(&new) || !is_unchanged && self.load(notices).is_err() {
            return Ok(());
        }
        match &new {
            Some(bytes) => disk::replace_own(&self.path, bytes)?,
            None => disk::remove_if_there(&self.path)?,
        }
        new.into_iter().for_each(|bytes| self.note(&bytes));
        Ok(())
    }

    /// Whether no other program seems to have changed it since it was last read or written.
    pub fn is_untouched(&self) -> bool {
        self.last_seen
            .as_ref()
            .is_some_and(|it| it.modified.is_some() && it.modified == self.modified())
    }

    fn note(&mut self, bytes: &[u8]) {
        self.last_seen = Some(Seen { hash: hash(bytes), modified: self.modified() });
    }

    fn modified(&self) -> Option<SystemTime> {
        fs::metadata(&self.path).and_then(|it| it.modified()).ok()
    }
}

fn hash(bytes: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes)
}

/// Parses a TOML file and checks that its `version` key is this one or an earlier one.
pub(super) fn versioned_table(bytes: &[u8], version: i64) -> Result<Table, DecodeError> {
    let parsed = crate::record::decode(bytes).parse::<Table>();
    let table = parsed.map_err(|_| Damage::NotToml)?;
    match table.get("version").and_then(Value::as_integer) {
        Some(found) if (1..=version).contains(&found) => Ok(table),
        Some(found) if found > version => Err(DecodeError::Newer),
        _ => Err(Damage::NoVersion.into()),
    }
}

/// `settings.toml` becomes `settings.damaged-1.toml`, or the next such name that is free.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let extension = path.extension().unwrap_or_default().display();
    let mut names =
        (1..u32::MAX).map(|number| path.with_extension(format!("damaged-{number}.{extension}")));
    let copy =
        names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &copy)?;
    Ok(copy)
}
