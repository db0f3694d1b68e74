//! Size-limited reads and atomic writes.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::DiskError;
use crate::record::limits::{Limit, Origin};

/// Reads at most one byte past the limit, so an endless source is rejected as too large.
pub(crate) fn read_from(source: impl Read) -> io::Result<Vec<u8>> {
    read_within(source, Origin::Foreign)
}

fn read_within(source: impl Read, origin: Origin) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(Limit::Bytes.max_for(origin) as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn read_own(path: &Path) -> io::Result<Vec<u8>> {
    read_within(File::open(path)?, Origin::Own)
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_from(File::open(path)?)
}

pub(super) fn read_if_there(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match read_own(path) {
        Err(error) if is_absent(&error) => Ok(None),
        other => other.map(Some),
    }
}

pub(super) fn remove_if_there(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
}

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Replaces the file atomically: writes and syncs a new one, then renames it.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        // A pipe or a device is written to, not replaced.
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, DiskError::ReadOnly));
        }
        _ => {}
    }
    // Resolve symbolic links, so that the target is replaced and not the link.
    let mut file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.commit()
}

/// As [`replace`], for our own files: checks the size limit and creates the folder.
pub(super) fn replace_own(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Limit::Bytes
        .check_for(Origin::Own, bytes.len())
        .map_err(|_| io::Error::other(DiskError::TooLarge))?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    replace(path, bytes)
}
