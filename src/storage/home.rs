//! Where the files are.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, io};

use etcetera::BaseStrategy;

use super::disk::Disk;
use super::{Backend, Lock};

#[derive(Debug, Clone)]
pub(crate) struct Home {
    pub(super) backend: Arc<dyn Backend>,
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// `INAROW_HOME`, or else the platform's usual folders. `None` for a user with no home.
    pub(crate) fn find() -> Option<Self> {
        if let Some(folder) = env::var_os("INAROW_HOME").filter(|folder| !folder.is_empty()) {
            return Some(Self::at(folder.as_ref()));
        }
        let usual = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self {
            backend: Arc::new(Disk),
            config: usual.config_dir().join("inarow"),
            data: usual.data_dir().join("inarow"),
        })
    }

    pub(crate) fn at(folder: &Path) -> Self {
        Self::within(Disk, folder)
    }

    pub(crate) fn within(backend: impl Backend + 'static, folder: &Path) -> Self {
        Self { backend: Arc::new(backend), config: folder.to_owned(), data: folder.to_owned() }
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

    pub(super) fn visits(&self) -> PathBuf {
        self.data.join("online.toml")
    }

    /// For the games that the window hosts. `inarow serve` has another, so that both can run.
    pub(crate) fn hosted_games(&self) -> PathBuf {
        self.data.join("hosted")
    }

    pub(crate) fn served_games(&self) -> PathBuf {
        self.data.join("server")
    }

    /// For the games of tournaments that have not finished.
    pub(crate) fn tournaments(&self) -> PathBuf {
        self.data.join("tournaments")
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

    pub(super) fn lock_for_writing(&self) -> io::Result<Lock> {
        self.backend.lock_for_writing(&self.data)
    }
}
