//! A desktop's files: size-limited reads, atomic writes, and the locks that let windows share them.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant, UNIX_EPOCH};

use atomic_write_file::AtomicWriteFile;

use super::{Backend, DiskError, Lock, Stamp};
use crate::record::limits::{Limit, Origin};

/// A save takes milliseconds, so a window that holds the lock for this long has been stopped.
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);
const LOCK_POLL: Duration = Duration::from_millis(5);

#[derive(Debug)]
pub(super) struct Disk;

/// Unlocks its file when dropped. Closing it is not enough: a process that is being started, such
/// as a bot, shares the lock for a moment.
struct FileLock(File);

/// Reads at most one byte past the limit, so an endless source is rejected as too large.
pub(crate) fn read_from(source: impl Read) -> io::Result<Vec<u8>> {
    read_within(source, Origin::Foreign)
}

fn read_within(source: impl Read, origin: Origin) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(Limit::Bytes.max_for(origin) as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_from(File::open(path)?)
}

/// Replaces the file atomically: writes and syncs a new one, then renames it.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let Some(mut file) = replacement(path)? else { return fs::write(path, bytes) };
    file.write_all(bytes)?;
    file.commit()
}

/// Fails where [`replace`] would for want of a folder or a permission. It changes nothing.
pub(crate) fn check_replaceable(path: &Path) -> io::Result<()> {
    replacement(path).map(drop)
}

/// `None` for a pipe or a device, which is written to and not replaced.
fn replacement(path: &Path) -> io::Result<Option<AtomicWriteFile>> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => return Ok(None),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, DiskError::ReadOnly));
        }
        _ => {}
    }
    // Resolve symbolic links, so that the target is replaced and not the link.
    AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path)).map(Some)
}

impl Backend for Disk {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        if_there(File::open(path))?.map(|file| read_within(file, Origin::Own)).transpose()
    }

    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        Limit::Bytes
            .check_for(Origin::Own, text.len())
            .map_err(|_| io::Error::other(DiskError::TooLarge))?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        replace(path, text.as_bytes())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if_there(fs::remove_file(path)).map(drop)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        match to.symlink_metadata() {
            Ok(_) => Err(io::ErrorKind::AlreadyExists.into()),
            Err(_) => fs::rename(from, to),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let entries = if_there(fs::read_dir(folder))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let metadata = fs::metadata(path).ok()?;
        let changed = metadata.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        Some(Stamp(format!("{} {}", metadata.len(), changed.as_nanos())))
    }

    /// The system releases it after a crash.
    fn lock_for_writing(&self, folder: &Path) -> io::Result<Lock> {
        let (file, started) = (lock_file(folder, "writing.lock")?, Instant::now());
        // On a file system with no locks, saving unlocked is better than not saving.
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            if started.elapsed() > LOCK_TIMEOUT {
                return Err(io::Error::other(DiskError::Locked));
            }
            thread::sleep(LOCK_POLL);
        }
        Ok(Box::new(FileLock(file)))
    }

    fn register_window(&self, folder: &Path) -> io::Result<(Lock, bool)> {
        let file = lock_file(folder, "windows.lock")?;
        let has_other_windows = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        // If these fail, the only effect is that a later window does not notice this one.
        let _ = file.unlock();
        let _ = file.try_lock_shared();
        Ok((Box::new(FileLock(file)), has_other_windows))
    }

    fn may_block(&self) -> bool {
        true
    }
}

impl Drop for FileLock {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

fn if_there<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match result {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

fn lock_file(folder: &Path, name: &str) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    File::options().read(true).write(true).create(true).truncate(false).open(folder.join(name))
}
