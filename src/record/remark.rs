//! Warnings about a game that was read: what had to be assumed or left out.

use super::text::on_one_line;
use super::{MoveName, Record, ReplayError};
use crate::rules::{BoardSize, Foul, Rule, Variant};

/// How much of a text that was not understood is quoted.
const QUOTED_CHARS: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Remark {
    RuleAssumed(Rule),
    SizeAssumed(BoardSize),
    /// Taken from the game that was on the board.
    VariantAssumed(Variant),
    CountedFromOne,
    /// The line, counted from 1, has a word that could be a move.
    TakenAsTitle(usize),
    /// This text may be such a part of the game, but was not understood.
    Unread(Part, String),
    /// Lines of moves that might be a game each were read as one game, or the reverse.
    LinesJoined,
    LinesSplit,
    SwapUnclear,
    /// The tag and the last token give different results.
    TwoResults,
    /// A result after the end of the game.
    ResultApart,
    /// The stated result is not the one on the board.
    ResultDiffers,
    /// This many bytes follow the end of the tree.
    BytesLeftOver(usize),
    CutOff,
    LastMoveDropped(ReplayError),
    FoulKept {
        number: usize,
        name: MoveName,
        foul: Foul,
    },
    PassKept {
        number: usize,
    },
}

/// What a reader must never skip in silence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Move,
    Swap,
    Result,
    Rule,
    Mark,
}

impl Remark {
    pub(super) fn unread(part: Part, text: &str) -> Self {
        Self::Unread(part, on_one_line(&text.trim().chars().take(QUOTED_CHARS).collect::<String>()))
    }
}

impl Record {
    /// Only the first of each part, since a damaged file could have a million.
    pub(super) fn note_unread(&mut self, part: Part, text: &str) {
        if !self.remarks.iter().any(|it| matches!(it, Remark::Unread(known, _) if *known == part)) {
            self.remarks.push(Remark::unread(part, text));
        }
    }
}
