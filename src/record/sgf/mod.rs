//! SGF, which is also our own format.
//!
//! The parser is ours because the published ones recurse, and so overflow the stack on a long line.

mod game_info;
mod labels;
mod point;
mod read;
mod syntax;
mod tags;
mod write;

use super::Record;
use super::limits::{FileSize, Limit, Origin};

pub(super) use game_info::ending;
pub(super) use read::{made, read};
pub(super) use syntax::resembles;
pub(crate) use tags::Tags;
pub(crate) use write::write;

/// Increase this when an older inarow would misread what we write.
pub(crate) const VERSION: u32 = 1;

/// Our private properties.
const VERSION_TAG: &str = "INAROW";
const LINE_TAG: &str = "LINE";
const X_TAG: &str = "XPLAYS";
const SEATS_TAG: &str = "SEATS";
/// RenLib's, for the fifth moves that were offered and not kept.
const OFFERS_TAG: &str = "5A";

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SgfError {
    OpenGame,
    OpenValue,
    Unexpected(String),
    StrayMove,
    Value { name: String, value: String, expected: ValueKind },
    Variant(#[from] super::VariantError),
}

/// What a property's value has to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ValueKind {
    Size,
    Colour,
    Number,
    Point,
}

/// Checks that written SGF can be read back. Writing adds properties, which may exceed a limit.
pub(super) fn check_limits(records: &[&Record], text: &str) -> Result<(), Limit> {
    let whole = FileSize { bytes: text.len(), ..FileSize::default() };
    records.iter().fold(whole, |size, record| size + FileSize::of_game(record, 0)).check()?;
    match syntax::games(text, Origin::Foreign).find_map(Result::err) {
        Some(super::ReadError::Limit(limit)) => Err(limit),
        _ => Ok(()),
    }
}

/// Whether `bytes` hold a game that a later release saved. The rest need not be readable.
pub(crate) fn newer_version(bytes: &[u8]) -> Option<u32> {
    let text = super::decode(bytes);
    syntax::versions(&text).find(|&version| version > VERSION)
}
