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

use super::limits::{Limit, Origin};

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
pub(super) fn check_limits(text: &str) -> Result<(), Limit> {
    Limit::Bytes.check(text.len())?;
    let mut nodes = 0;
    for (game, count) in syntax::games(text, Origin::Foreign).zip(1..) {
        match game {
            Ok(game) => nodes += game.nodes.len(),
            Err(super::ReadError::Limit(limit)) => return Err(limit),
            Err(_) => break,
        }
        Limit::Games.check(count)?;
    }
    Limit::Moves.check(nodes)
}

/// Whether `bytes` hold a game that a later release saved. The rest need not be readable.
pub(crate) fn newer_version(bytes: &[u8]) -> Option<u32> {
    let text = super::decode(bytes);
    syntax::versions(&text).find(|&version| version > VERSION)
}
