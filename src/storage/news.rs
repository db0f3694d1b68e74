//! What the player has to be told about saving.

use std::fmt;
use std::path::PathBuf;

use super::GameId;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum News {
    NoHome,
    AnotherWindow,
    SetAside {
        what: &'static str,
        cause: String,
        copy: PathBuf,
    },
    Newer {
        what: &'static str,
    },
    Unreadable {
        what: &'static str,
        cause: String,
    },
    /// Someone else changed the game's file, so ours went to a new one.
    Forked {
        from: GameId,
        to: GameId,
    },
    CannotSave {
        folder: PathBuf,
        cause: String,
    },
    SavingAgain,
}

impl fmt::Display for News {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoHome => f.write_str("Nothing can be saved, since there is no home folder. INAROW_HOME can name a folder."),
            Self::AnotherWindow => f.write_str("inarow is open in another window too. The games of both are kept in My games."),
            Self::SetAside { what, cause, copy } => {
                write!(f, "The file of {what} was damaged ({cause}), so a new one is begun. The old one is kept as {}", copy.display())
            }
            Self::Newer { what } => write!(f, "A newer inarow wrote the file of {what}, so it is neither used nor changed. Games still go to My games."),
            Self::Unreadable { what, cause } => write!(f, "The file of {what} cannot be used ({cause}), and is left as it is."),
            Self::Forked { .. } => f.write_str("This game was also changed elsewhere. My games keeps both versions."),
            Self::CannotSave { folder, cause } => {
                write!(f, "Cannot save in {}: {cause}. You can play on, and every move tries again.", folder.display())
            }
            Self::SavingAgain => f.write_str("Saving works again, and everything is saved."),
        }
    }
}
