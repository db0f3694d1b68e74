//! What the player should know about a game that did open.

use std::fmt;

use super::{PointName, ReplayError, terms};
use crate::rules::{BoardSize, Foul, Rule, Variant};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Remark {
    RuleAssumed(Rule),
    SizeAssumed(BoardSize),
    /// From the game that was on the board.
    Borrowed(Variant),
    CountedFromOne,
    /// The line, counted from 1, has a word that could be a move.
    TakenAsTitle(usize),
    LastMoveDropped(ReplayError),
    FoulKept {
        number: usize,
        name: PointName,
        foul: Foul,
    },
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RuleAssumed(rule) => {
                let name = terms::rule_name(*rule).to_lowercase();
                write!(f, "no known rule is named, so {name} was assumed")
            }
            Self::SizeAssumed(size) => {
                write!(f, "no size is given and the moves pass 15x15, so {size} was assumed")
            }
            Self::Borrowed(variant) => write!(
                f,
                "the moves name no board or rule, so those of the last game were assumed: {}, {}",
                variant.size(),
                terms::rule_name(variant.rule())
            ),
            Self::CountedFromOne => f.write_str(
                "the moves have times, but neither a .psq's header nor a .rec's two names, \
                 so they were assumed to count from 1",
            ),
            Self::TakenAsTitle(line) => write!(f, "line {line} was taken as a title, not as moves"),
            Self::FoulKept { number, name, foul } => write!(
                f,
                "move {number}, {name}, makes {foul}, which Renju forbids; it was kept, since the game goes on"
            ),
            Self::LastMoveDropped(cause) => write!(f, "the last move was left out: {cause}"),
        }
    }
}
