//! Notices to the player about saving and loading.

use std::path::PathBuf;

use super::{Damage, DiskError, GameId};
use crate::text::{Localize, Localizer, tr};

/// Its text is whole sentences.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Notice {
    NoHome,
    AnotherWindow,
    /// A damaged file was renamed to `copy`.
    SetAside {
        file: StoredFile,
        cause: Damage,
        copy: PathBuf,
    },
    Newer {
        file: StoredFile,
    },
    Unreadable {
        file: StoredFile,
        cause: Damage,
    },
    /// Someone else changed the game's file, so ours went to a new one.
    Forked {
        from: GameId,
        to: GameId,
    },
    CannotSave {
        folder: PathBuf,
        cause: DiskError,
    },
    SavingAgain,
    /// The opened file.
    TooLargeToKeep,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StoredFile {
    Settings,
    LastGame,
    OpenedGame,
    Puzzles,
    OnlineGames,
}

impl Localize for Notice {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::NoHome => tr!(l, "store-no-home"),
            Self::AnotherWindow => tr!(l, "store-another-window"),
            Self::SetAside { file, cause, copy } => {
                let path = copy.display().to_string();
                tr!(l, "store-set-aside", file = file, cause = cause, path = path)
            }
            Self::Newer { file } => tr!(l, "store-newer", file = file),
            Self::Unreadable { file, cause } => {
                tr!(l, "store-unreadable", file = file, cause = cause)
            }
            Self::Forked { .. } => tr!(l, "store-forked"),
            Self::CannotSave { cause: cause @ DiskError::Browser(_), .. } => {
                tr!(l, "store-cannot-save-here", cause = cause)
            }
            Self::CannotSave { folder, cause } => {
                tr!(l, "store-cannot-save", path = folder.display().to_string(), cause = cause)
            }
            Self::SavingAgain => tr!(l, "store-saving-again"),
            Self::TooLargeToKeep => tr!(l, "store-too-large-to-keep"),
        }
    }
}

impl Localize for StoredFile {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Settings => tr!(l, "stored-settings"),
            Self::LastGame => tr!(l, "stored-last-game"),
            Self::OpenedGame => tr!(l, "stored-opened-game"),
            Self::Puzzles => tr!(l, "stored-puzzles"),
            Self::OnlineGames => tr!(l, "stored-online-games"),
        }
    }
}
