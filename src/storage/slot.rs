//! One of our own files. Whatever is in it that we cannot read is never written over.

use std::path::{Path, PathBuf};
use std::{fs, io};

use toml::{Table, Value};

use super::{News, disk};

/// Why the contents of a file are of no use.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Unfit {
    Newer,
    Damaged(String),
}

pub(super) struct Slot<T> {
    path: PathBuf,
    /// Completes "the file of".
    what: &'static str,
    decode: fn(&[u8]) -> Result<T, Unfit>,
    /// What we last read or wrote, which needs no second look.
    vetted: Option<Vec<u8>>,
}

/// The file has to stay as it is.
pub(super) struct OffLimits;

impl<T> Slot<T> {
    pub const fn new(
        path: PathBuf,
        what: &'static str,
        decode: fn(&[u8]) -> Result<T, Unfit>,
    ) -> Self {
        Self { path, what, decode, vetted: None }
    }

    /// A damaged file is moved aside, and then counts as no file.
    pub fn load(&mut self, news: &mut Vec<News>) -> Result<Option<T>, OffLimits> {
        let what = self.what;
        let unreadable = |error| News::Unreadable { what, cause: disk::plain(&error) };
        let (item, result) = match disk::read_if_there(&self.path) {
            Ok(None) => return Ok(None),
            Err(error) => (unreadable(error), Err(OffLimits)),
            Ok(Some(bytes)) => match (self.decode)(&bytes) {
                Ok(value) => {
                    self.vetted = Some(bytes);
                    return Ok(Some(value));
                }
                Err(Unfit::Newer) => (News::Newer { what }, Err(OffLimits)),
                Err(Unfit::Damaged(cause)) => match set_aside(&self.path) {
                    Ok(copy) => (News::SetAside { what, cause, copy }, Ok(None)),
                    Err(_) => (News::Unreadable { what, cause }, Err(OffLimits)),
                },
            },
        };
        news.push(item);
        result
    }

    /// `None` removes the file. It is looked at again first, as another program may have been there.
    pub fn save(&mut self, text: Option<String>, news: &mut Vec<News>) -> io::Result<()> {
        let (old, new) = (disk::read_if_there(&self.path).ok(), text.map(String::into_bytes));
        let is_vetted = old.as_ref().is_some_and(|old| old.is_none() || *old == self.vetted);
        if old.as_ref() == Some(&new) || !is_vetted && self.load(news).is_err() {
            return Ok(());
        }
        match &new {
            Some(bytes) => disk::replace_own(&self.path, bytes)?,
            None => disk::remove_if_there(&self.path)?,
        }
        self.vetted = new;
        Ok(())
    }
}

/// A TOML file that says which `version` it is of.
pub(super) fn versioned_table(bytes: &[u8], version: i64) -> Result<Table, Unfit> {
    let parsed = crate::record::decode(bytes).parse::<Table>();
    let table = parsed.map_err(|_| Unfit::Damaged("it is not valid TOML".to_owned()))?;
    match table.get("version").and_then(Value::as_integer) {
        Some(found) if found == version => Ok(table),
        Some(found) if found > version => Err(Unfit::Newer),
        _ => Err(Unfit::Damaged("it has no version".to_owned())),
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
