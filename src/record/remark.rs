//! Warnings about a game that was read: what had to be assumed or left out.

use super::{PointName, ReplayError};
use crate::rules::{BoardSize, Foul, Rule, Variant};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Remark {
    RuleAssumed(Rule),
    SizeAssumed(BoardSize),
    /// Taken from the game that was on the board.
    VariantAssumed(Variant),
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
