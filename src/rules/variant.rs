//! Which game is being played: the board, the line that wins on it, and the rule.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{BoardSize, Rule};

/// A board size with a line length that fits on it, and a rule that suits that length.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Variant {
    size: BoardSize,
    line_length: u8,
    rule: Rule,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) struct LineLengthError {
    pub size: BoardSize,
    pub line_length: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) struct RuleError {
    pub rule: Rule,
    pub line_length: u8,
}

impl Variant {
    const SHORTEST_LINE: u8 = 2;
    pub(crate) const USUAL_LINE: u8 = 5;

    pub(crate) fn new(size: BoardSize, line_length: usize) -> Result<Self, LineLengthError> {
        u8::try_from(line_length)
            .ok()
            .filter(|length| Self::line_lengths(size).contains(length))
            .map(|line_length| Self { size, line_length, rule: Rule::Freestyle })
            .ok_or(LineLengthError { size, line_length })
    }

    /// The variant on `size` whose line length is nearest to the one asked for.
    pub(crate) fn nearest(size: BoardSize, line_length: u8) -> Self {
        let line_length = line_length.clamp(Self::SHORTEST_LINE, size.longer_side());
        Self { size, line_length, rule: Rule::Freestyle }
    }

    pub(crate) const fn under(self, rule: Rule) -> Result<Self, RuleError> {
        if rule.needs_five() && !self.is_five_in_a_row() {
            return Err(RuleError { rule, line_length: self.line_length });
        }
        Ok(Self { rule, ..self })
    }

    pub(crate) fn line_lengths(size: BoardSize) -> RangeInclusive<u8> {
        Self::SHORTEST_LINE..=size.longer_side()
    }

    pub(crate) const fn size(self) -> BoardSize {
        self.size
    }

    pub(crate) const fn line_length(self) -> u8 {
        self.line_length
    }

    pub(crate) const fn rule(self) -> Rule {
        self.rule
    }

    pub(crate) const fn is_five_in_a_row(self) -> bool {
        self.line_length == 5
    }

    /// The preset with this board and line length, under whatever rule.
    pub(crate) fn preset(self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.variant().under(self.rule) == Ok(self))
    }

    pub(crate) fn is_tic_tac_toe(self) -> bool {
        self.preset() == Some(Preset::TicTacToe)
    }
}

/// A variant with a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Preset {
    TicTacToe,
    Gomoku,
    SquaredPaper,
}

impl Preset {
    pub(crate) const ALL: [Self; 3] = [Self::TicTacToe, Self::Gomoku, Self::SquaredPaper];

    pub(crate) fn variant(self) -> Variant {
        let side = match self {
            Self::TicTacToe => 3,
            Self::Gomoku => 15,
            Self::SquaredPaper => 30,
        };
        Variant::nearest(BoardSize::nearest(side, side), Variant::USUAL_LINE)
    }
}
