//! Why a file does not open.

use super::board_string::BoardStringError;
use super::limits::Excess;
use super::move_text::MoveTextError;
use super::pairs::PairError;
use super::psq::PsqError;
use super::sgf::{self, SgfError};
use super::{ReplayError, TermsError};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("it is empty")]
    Empty,
    #[error("it is not text, so it is none of SGF, .psq, .rec, a list of moves or a board")]
    NotText,
    #[error("it is a RenLib library, which has to be exported as SGF first")]
    RenLib,
    #[error("it was saved by a newer inarow, in format {0}; this one reads format {v}", v = sgf::VERSION)]
    Newer(u32),
    #[error(transparent)]
    Excess(#[from] Excess),
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: LineError },
    /// In text of one line, or in all of its lines.
    #[error(transparent)]
    Text(LineError),
    #[error(transparent)]
    Board(#[from] BoardStringError),
    #[error(transparent)]
    Terms(#[from] TermsError),
    #[error(transparent)]
    Replay(#[from] ReplayError),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LineError {
    #[error(transparent)]
    MoveText(#[from] MoveTextError),
    #[error(transparent)]
    Pair(#[from] PairError),
    #[error(transparent)]
    Psq(#[from] PsqError),
    #[error(transparent)]
    Sgf(#[from] SgfError),
}

impl ReadError {
    pub(super) fn on_line(line: usize, cause: impl Into<LineError>) -> Self {
        Self::Line { line, cause: cause.into() }
    }
}
