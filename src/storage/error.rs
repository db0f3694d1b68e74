//! Why a file cannot be read, written or understood.

use std::io;

use crate::record::limits::{Limit, Origin};
use crate::record::{ReadError, Remark};
use crate::text::{Localize, Localizer, display_in_english, tr};

/// An [`io::Error`] that can be compared and translated. Our own variants are passed around wrapped
/// in an `io::Error`, and `From` unwraps them.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DiskError {
    ReadOnly,
    /// Another window has held the write lock for too long.
    Locked,
    NoHome,
    /// A game's file has been removed.
    Gone,
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "it is a browser's"))]
    Browser(BrowserError),
    /// For one of our own files.
    TooLarge,
    /// The operating system's own words, without the error's number.
    System(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "it is a browser's"))]
pub(crate) enum BrowserError {
    Full,
    Refused,
}

/// Why a game of the archive does not open.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LoadError {
    Disk(#[from] DiskError),
    Read(#[from] ReadError),
}

/// A [`StoreRequest`](super::StoreRequest) that failed. Its text is a whole sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum RequestError {
    List(DiskError),
    Load(LoadError),
    Delete(DiskError),
}

/// Why the contents of one of our own files cannot be used.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum DecodeError {
    Newer,
    Damaged(Damage),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Damage {
    Disk(DiskError),
    Read(ReadError),
    /// Reading needed an assumption, which our own files never do.
    Remark(Remark),
    /// This SGF property is missing or invalid.
    Property(&'static str),
    /// The seats, the opening or the clock are missing or invalid.
    Setup,
    NotToml,
    /// The TOML parser's own words for a missing or mistyped key.
    Schema(String),
    NoVersion,
    /// This key has an invalid value.
    Setting(String),
    PuzzleId,
    MissedWin,
}

impl From<io::Error> for DiskError {
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(|error| {
            let text = error.to_string();
            Self::System(text.split(" (os error").next().unwrap_or_default().to_lowercase())
        })
    }
}

impl From<Damage> for DecodeError {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

display_in_english!(DiskError, LoadError);

impl Localize for DiskError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::ReadOnly => tr!(l, "disk-read-only"),
            Self::NoHome => tr!(l, "disk-no-home"),
            Self::Gone => tr!(l, "disk-gone"),
            Self::Browser(BrowserError::Full) => tr!(l, "disk-browser-full"),
            Self::Browser(BrowserError::Refused) => tr!(l, "disk-browser-refused"),
            Self::Locked => tr!(l, "disk-locked"),
            Self::TooLarge => {
                tr!(l, "disk-too-large", most = Limit::Bytes.max_for(Origin::Own) >> 20)
            }
            Self::System(text) => text.clone(),
        }
    }
}

impl Localize for LoadError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Disk(cause) => cause.localize(l),
            Self::Read(cause) => cause.localize(l),
        }
    }
}

impl Localize for RequestError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::List(cause) => tr!(l, "store-cannot-list", cause = cause),
            Self::Load(cause) => tr!(l, "store-cannot-open", cause = cause),
            Self::Delete(cause) => tr!(l, "store-cannot-delete", cause = cause),
        }
    }
}

impl Localize for Damage {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Disk(cause) => cause.localize(l),
            Self::Read(cause) => cause.localize(l),
            Self::Remark(remark) => remark.localize(l),
            Self::Property(name) => tr!(l, "damage-property", name = name),
            Self::Setup => tr!(l, "damage-setup"),
            Self::NotToml => tr!(l, "damage-not-toml"),
            Self::Schema(text) => text.clone(),
            Self::NoVersion => tr!(l, "damage-no-version"),
            Self::Setting(key) => tr!(l, "damage-setting", key = key),
            Self::PuzzleId => tr!(l, "damage-puzzle-id"),
            Self::MissedWin => tr!(l, "damage-missed-win"),
        }
    }
}
