//! SGF, which is also our own format.
//!
//! The parser is ours because the published ones recurse, and so overflow the stack on a long line.

mod point;
mod read;
mod syntax;
mod tags;
mod write;

use super::limits::Excess;

pub(super) use read::read;
pub(super) use syntax::resembles;
pub(crate) use tags::Tags;
pub(crate) use write::write;

/// Rises when an older inarow would misread what we write.
pub(crate) const VERSION: u32 = 1;

/// Our private properties.
const VERSION_TAG: &str = "INAROW";
const LINE_TAG: &str = "LINE";
const X_TAG: &str = "XPLAYS";
const SEATS_TAG: &str = "SEATS";

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SgfError {
    #[error("the game is cut off: a ) is missing")]
    OpenGame,
    #[error("the game is cut off: a ] is missing")]
    OpenValue,
    #[error("{0:?} stands where a property such as B[hh] should be")]
    Unexpected(String),
    #[error("a move stands outside any game: there is a ) too many, or a ( too few")]
    StrayMove,
    #[error("{name}[{value}] is not {expected}")]
    Value { name: String, value: String, expected: &'static str },
    #[error(transparent)]
    Terms(#[from] super::TermsError),
}

/// What we write has a few more properties than what we read, and must still be within the limits.
pub(super) fn check_limits(text: &str) -> Result<(), Excess> {
    Excess::Bytes.check(text.len())?;
    match syntax::parse(text) {
        Err(super::ReadError::Excess(excess)) => Err(excess),
        _ => Ok(()),
    }
}

/// Whether `bytes` hold a game that a later release saved. The rest need not be readable.
pub(crate) fn newer_version(bytes: &[u8]) -> Option<u32> {
    let text = super::decode(bytes);
    syntax::versions(&text).find(|&version| version > VERSION)
}
