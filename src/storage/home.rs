//! Where the files are, and the locks that let several windows share them.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use etcetera::BaseStrategy;

use super::DiskError;

/// A save takes milliseconds, so a window that holds the lock for this long has been stopped.
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);
const LOCK_POLL: Duration = Duration::from_millis(5);

#[derive(Debug, Clone)]
pub(crate) struct Home {
    config: PathBuf,
    data: PathBuf,
}

/// Unlocks its file when dropped. Closing it is not enough: a process that is being started, such
/// as a bot, shares the lock for a moment.
pub(super) struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

impl Home {
    /// `INAROW_HOME`, or else the platform's usual folders. `None` for a user with no home.
    pub(crate) fn find() -> Option<Self> {
        if let Some(folder) = env::var_os("INAROW_HOME").filter(|folder| !folder.is_empty()) {
            return Some(Self::at(folder.as_ref()));
        }
        let usual = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self {
            config: usual.config_dir().join("inarow"),
            data: usual.data_dir().join("inarow"),
        })
    }

    pub(crate) fn at(folder: &Path) -> Self {
        Self { config: folder.to_owned(), data: folder.to_owned() }
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(super) fn autosave(&self) -> PathBuf {
        self.data.join("autosave.sgf")
    }

    pub(super) fn opened(&self) -> PathBuf {
        self.data.join("opened.sgf")
    }

    pub(super) fn opened_place(&self) -> PathBuf {
        self.data.join("opened.toml")
    }

    pub(super) fn puzzles(&self) -> PathBuf {
        self.data.join("puzzles.toml")
    }

    pub(super) fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    pub(super) fn index(&self) -> PathBuf {
        self.data.join("games.index")
    }

    pub(super) fn data(&self) -> &Path {
        &self.data
    }

    /// Takes the write lock until it is dropped. The system releases it after a crash.
    pub(super) fn lock_for_writing(&self) -> io::Result<Lock> {
        let (file, started) = (self.lock_file("writing.lock")?, Instant::now());
        // On a file system with no locks, saving unlocked is better than not saving.
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            if started.elapsed() > LOCK_TIMEOUT {
                return Err(io::Error::other(DiskError::Locked));
            }
            thread::sleep(LOCK_POLL);
        }
        Ok(Lock(file))
    }

    /// Holds a shared lock until it is dropped, and returns whether another window holds one.
    pub(super) fn register_window(&self) -> io::Result<(Lock, bool)> {
        let file = self.lock_file("windows.lock")?;
        let has_other_windows = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        // If these fail, the only effect is that a later window does not notice this one.
        let _ = file.unlock();
        let _ = file.try_lock_shared();
        Ok((Lock(file), has_other_windows))
    }

    fn lock_file(&self, name: &str) -> io::Result<File> {
        fs::create_dir_all(&self.data)?;
        File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(self.data.join(name))
    }
}
