//! Why a file does not open.

use std::fmt::Debug;

use super::{Localize, Localizer, display_in_english, tr};
use crate::record::board_string::BoardStringError;
use crate::record::limits::Limit;
use crate::record::sgf::{self, SgfError, ValueKind};
use crate::record::{
    ClubError, LineError, MoveTextError, PairError, PsqError, ReadError, ReplayError, Unsupported,
    VariantError,
};

display_in_english!(
    ReadError,
    ClubError,
    LineError,
    Limit,
    BoardStringError,
    MoveTextError,
    PairError,
    PsqError,
    SgfError,
    VariantError,
    ReplayError
);

/// In quotation marks, with control characters escaped.
pub(super) fn quoted(text: impl Debug) -> String {
    format!("{text:?}")
}

impl Localize for ReadError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Empty => tr!(l, "read-empty"),
            Self::NotText => tr!(l, "read-not-text"),
            Self::Unsupported(format) => format.localize(l),
            Self::NoGames => tr!(l, "read-no-games"),
            Self::Club(cause) => cause.localize(l),
            Self::Newer(found) => tr!(l, "read-newer", found = found, known = sgf::VERSION),
            Self::Line { line, cause } => tr!(l, "read-on-line", line = line, cause = cause),
            Self::Limit(cause) => cause.localize(l),
            Self::Text(cause) => cause.localize(l),
            Self::Board(cause) => cause.localize(l),
            Self::Variant(cause) => cause.localize(l),
            Self::Replay(cause) => cause.localize(l),
        }
    }
}

impl Localize for LineError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Club(cause) => cause.localize(l),
            Self::MoveText(cause) => cause.localize(l),
            Self::Pair(cause) => cause.localize(l),
            Self::Psq(cause) => cause.localize(l),
            Self::Sgf(cause) => cause.localize(l),
        }
    }
}

impl Localize for VariantError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Size(cause) => cause.localize(l),
            Self::LineLength(cause) => cause.localize(l),
            Self::Rule(cause) => cause.localize(l),
        }
    }
}

impl Localize for Limit {
    fn localize(&self, l: Localizer) -> String {
        let most = self.max();
        match self {
            Self::Bytes => tr!(l, "limit-bytes", most = most >> 20),
            Self::Games => tr!(l, "limit-games", most = most),
            Self::Moves => tr!(l, "limit-moves", most = most),
            Self::Nodes => tr!(l, "limit-nodes", most = most),
            Self::Properties => tr!(l, "limit-properties", most = most),
            Self::Nesting => tr!(l, "limit-nesting", most = most),
        }
    }
}

impl Localize for BoardStringError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Symbol { row, found } => {
                tr!(l, "read-board-symbol", row = row, text = quoted(found))
            }
            Self::Ragged { row, found, expected } => {
                tr!(l, "read-board-ragged", row = row, found = found, expected = expected)
            }
            Self::WrongSize { found, wanted } => {
                tr!(l, "read-board-wrong-size", found = found, wanted = wanted)
            }
            Self::Size(cause) => cause.localize(l),
        }
    }
}

impl Localize for MoveTextError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::NotAMove { number, text } => {
                tr!(l, "read-not-a-move", number = number, text = quoted(text), example = "h8")
            }
            Self::Misnumbered { number, found } => {
                tr!(l, "read-misnumbered", number = number, found = found)
            }
            Self::AfterResult { number } => tr!(l, "read-after-result", number = number),
        }
    }
}

impl Localize for PairError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::NotAMove { number, text } => {
                tr!(l, "read-not-a-move", number = number, text = quoted(text), example = "8,8")
            }
            Self::Zero { number } => tr!(l, "read-pair-zero", number = number),
            Self::NumberedOrTimed => tr!(l, "read-numbered-or-timed"),
        }
    }
}

impl Localize for ClubError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::LibHeader => tr!(l, "read-lib-header"),
            Self::LibPoint(offset) => tr!(l, "read-lib-point", offset = offset),
            Self::MoveCount { stated, found } => {
                tr!(l, "read-move-count", stated = stated, found = found)
            }
            Self::BdtLine(text) => tr!(l, "read-bdt-line", text = quoted(text)),
            Self::Xml(cause) => tr!(l, "read-xml", cause = cause),
            Self::XmlCutOff => tr!(l, "read-xml-cut-off"),
            Self::XmlUnknown => Unsupported::Xml.localize(l),
            Self::LinkWithoutMoves => tr!(l, "read-link-without-moves"),
            Self::LinkDamaged => tr!(l, "read-link-damaged"),
            Self::LinkUnknown => tr!(l, "read-link-unknown"),
        }
    }
}

impl Localize for Unsupported {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Archive => tr!(l, "unsupported-archive"),
            Self::Picture => tr!(l, "unsupported-picture"),
            Self::Document => tr!(l, "unsupported-document"),
            Self::Database => tr!(l, "unsupported-database"),
            Self::WebPage => tr!(l, "unsupported-web-page"),
            Self::Xml => tr!(l, "unsupported-xml"),
            Self::Json => tr!(l, "unsupported-json"),
            Self::Program(extension) => tr!(l, "unsupported-program", extension = extension),
        }
    }
}

impl Localize for PsqError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::NoSize => tr!(l, "read-psq-no-size"),
        }
    }
}

impl Localize for SgfError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::OpenGame => tr!(l, "sgf-open-game"),
            Self::OpenValue => tr!(l, "sgf-open-value"),
            Self::Unexpected(text) => tr!(l, "sgf-unexpected", text = quoted(text)),
            Self::StrayMove => tr!(l, "sgf-stray-move"),
            Self::Value { name, value, expected } => {
                let expected = match expected {
                    ValueKind::Size => "size",
                    ValueKind::Colour => "colour",
                    ValueKind::Number => "number",
                    ValueKind::Point => "point",
                };
                tr!(l, "sgf-bad-value", name = name, value = value, expected = expected)
            }
            Self::Variant(cause) => cause.localize(l),
        }
    }
}

impl Localize for ReplayError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::OffBoard { number, name, size } => {
                tr!(l, "replay-off-board", number = number, point = name, size = size)
            }
            Self::Illegal { number, name, cause } => {
                tr!(l, "replay-illegal", number = number, point = name, cause = cause)
            }
            Self::OutOfTurn { number, name, role } => {
                tr!(l, "replay-out-of-turn", number = number, point = name, side = role)
            }
            Self::Edited { after } => tr!(l, "replay-edited", number = after),
            Self::Impossible(cause) => cause.localize(l),
        }
    }
}
