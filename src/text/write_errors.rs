//! Why a game cannot be written in a format, and what a format leaves out.

use super::{Localize, Localizer, display_in_english, tr};
use crate::record::{Format, Loss, LostPart, WriteError};

display_in_english!(WriteError, Loss);

/// A noun phrase, such as "a list of moves".
impl Localize for Format {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Sgf => tr!(l, "write-format-sgf"),
            Self::Psq => tr!(l, "write-format-psq"),
            Self::MoveText => tr!(l, "write-format-moves"),
            Self::Lib => tr!(l, "write-format-lib"),
            Self::BoardString => tr!(l, "write-format-board"),
        }
    }
}

impl Localize for WriteError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Extension => tr!(l, "write-extension"),
            Self::SetUp(format) => tr!(l, "write-set-up", format = format),
            Self::Pass(format) => tr!(l, "write-pass", format = format),
            Self::Board(format) => tr!(l, "write-board", format = format),
            Self::Replay(cause) => cause.localize(l),
            Self::Limit(cause) => cause.localize(l),
        }
    }
}

impl Localize for Loss {
    fn localize(&self, l: Localizer) -> String {
        let parts = self.parts.iter().map(|part| match part {
            LostPart::OtherGames => tr!(l, "write-loss-games"),
            LostPart::Variations => tr!(l, "write-loss-variations"),
            LostPart::Comments => tr!(l, "write-loss-comments"),
            LostPart::Labels => tr!(l, "write-loss-labels"),
            LostPart::Rule => tr!(l, "write-loss-rule"),
            LostPart::Names => tr!(l, "write-loss-names"),
            LostPart::Result => tr!(l, "write-loss-result"),
        });
        tr!(l, "write-loss", format = self.format, parts = l.all_of(parts.collect()))
    }
}
