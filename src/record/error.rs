//! Why a file does not open.

use super::board_string::BoardStringError;
use super::limits::Limit;
use super::move_text::MoveTextError;
use super::pairs::PairError;
use super::psq::PsqError;
use super::sgf::SgfError;
use super::{ClubError, ReplayError, Unsupported, VariantError};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ReadError {
    Empty,
    NotText,
    Unsupported(Unsupported),
    NoGames,
    Club(#[from] ClubError),
    Newer(u32),
    Limit(#[from] Limit),
    Line {
        line: usize,
        cause: LineError,
    },
    /// An error with no line number: the text has one line, or every line is involved.
    Text(LineError),
    Board(#[from] BoardStringError),
    Variant(#[from] VariantError),
    Replay(#[from] ReplayError),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LineError {
    Club(#[from] ClubError),
    MoveText(#[from] MoveTextError),
    Pair(#[from] PairError),
    Psq(#[from] PsqError),
    Sgf(#[from] SgfError),
}

impl ReadError {
    pub(super) fn on_line(line: usize, cause: impl Into<LineError>) -> Self {
        Self::Line { line, cause: cause.into() }
    }
}
