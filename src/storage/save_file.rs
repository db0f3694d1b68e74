//! One of our own files. Contents that we cannot read are never overwritten.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use toml::{Table, Value};

use super::error::DecodeError;
use super::{Backend, Damage, Home, Notice, Stamp, StoredFile};

pub(super) struct SaveFile<T> {
    backend: Arc<dyn Backend>,
    path: PathBuf,
    file: StoredFile,
    decode: fn(&[u8]) -> Result<T, DecodeError>,
    /// What was last read or written, which is known to be valid.
    last_seen: Option<Seen>,
}

/// Not the bytes themselves, since an opened database can be very large.
struct Seen {
    hash: u64,
    stamp: Option<Stamp>,
}

/// The file is unreadable or from a newer inarow.
pub(super) struct MustNotOverwrite;

impl<T> SaveFile<T> {
    pub fn new(
        home: &Home,
        path: fn(&Home) -> PathBuf,
        file: StoredFile,
        decode: fn(&[u8]) -> Result<T, DecodeError>,
    ) -> Self {
        Self { backend: home.backend.clone(), path: path(home), file, decode, last_seen: None }
    }

    /// A damaged file is moved aside, and then counts as no file.
    pub fn load(&mut self, notices: &mut Vec<Notice>) -> Result<Option<T>, MustNotOverwrite> {
        let file = self.file;
        let unreadable =
            |error: io::Error| Notice::Unreadable { file, cause: Damage::Disk(error.into()) };
        let (notice, result) = match self.backend.read(&self.path) {
            Ok(None) => return Ok(None),
            Err(error) => (unreadable(error), Err(MustNotOverwrite)),
            Ok(Some(bytes)) => match (self.decode)(&bytes) {
                Ok(value) => {
                    self.note(&bytes);
                    return Ok(Some(value));
                }
                Err(DecodeError::Newer) => (Notice::Newer { file }, Err(MustNotOverwrite)),
                Err(DecodeError::Damaged(cause)) => match self.set_aside() {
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
        let old = self.backend.read(&self.path).ok();
        let was_seen =
            |old: &Vec<u8>| self.last_seen.as_ref().is_some_and(|it| it.hash == hash(old));
        let is_unchanged = old.as_ref().is_some_and(|old| old.as_ref().is_none_or(was_seen));
        let is_same = old.is_some_and(|old| old.as_deref() == text.as_deref().map(str::as_bytes));
        if is_same || !is_unchanged && self.load(notices).is_err() {
            return Ok(());
        }
        let Some(text) = text else { return self.backend.remove(&self.path) };
        self.backend.replace(&self.path, &text)?;
        self.note(text.as_bytes());
        Ok(())
    }

    /// Whether no other program seems to have changed it since it was last read or written.
    pub fn is_untouched(&self) -> bool {
        let seen = self.last_seen.as_ref().and_then(|it| it.stamp.as_ref());
        seen.is_some() && seen == self.backend.stamp(&self.path).as_ref()
    }

    fn note(&mut self, bytes: &[u8]) {
        self.last_seen = Some(Seen { hash: hash(bytes), stamp: self.backend.stamp(&self.path) });
    }

    /// `settings.toml` becomes `settings.damaged-1.toml`, or the next such name that is free.
    fn set_aside(&self) -> io::Result<PathBuf> {
        let extension = self.path.extension().unwrap_or_default().display();
        for number in 1..u32::MAX {
            let copy = self.path.with_extension(format!("damaged-{number}.{extension}"));
            match self.backend.rename(&self.path, &copy) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                result => return result.map(|()| copy),
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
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
