//! What a game in the archive is known by: when it began, and a number against ties.

use std::fmt;

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// It is also the name of the game's file, so nothing that a player typed is ever part of a path.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GameId {
    began: Timestamp,
    salt: u32,
}

impl GameId {
    pub(crate) fn now() -> Self {
        let now = Timestamp::now();
        Self::at(Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now))
    }

    /// For a copy, which keeps the date.
    pub(super) fn twin(self) -> Self {
        Self::at(self.began)
    }

    fn at(began: Timestamp) -> Self {
        Self { began, salt: rand::random() }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let (began, salt) = text.rsplit_once('-')?;
        let id = Self { began: began.parse().ok()?, salt: u32::from_str_radix(salt, 16).ok()? };
        (id.to_string() == text).then_some(id)
    }

    /// In local time, laid out by `strftime`'s rules.
    pub(crate) fn date(self, layout: &str) -> String {
        self.began.to_zoned_datetime(TimeZone::system()).strftime(layout).to_string()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:08x}", self.began.strftime("%Y%m%dT%H%M%S%.3fZ"), self.salt)
    }
}
