//! Games as text: one file for each notation, read into a neutral [`Record`].

pub(crate) mod board_string;
mod move_text;
pub(crate) mod offsets;
mod point_name;
mod replay;

pub(crate) use point_name::{ColumnName, PointName};
pub(crate) use replay::ReplayError;

use crate::rules::{Board, BoardSize};

/// What a text says about a game, before the rules have checked it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Record {
    Moves(Vec<PointName>),
    /// Marks in no order.
    Position(Board),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ParseError {
    #[error(transparent)]
    MoveText(#[from] move_text::MoveTextError),
    #[error(transparent)]
    BoardString(#[from] board_string::BoardStringError),
}

impl Record {
    /// Tells the notation from the content.
    pub(crate) fn parse(text: &str) -> Result<Self, ParseError> {
        let text = text.trim_start_matches('\u{feff}');
        if board_string::resembles(text) {
            Ok(Self::Position(board_string::parse(text)?))
        } else {
            Ok(Self::Moves(move_text::parse(text)?))
        }
    }

    /// The size of the board, where the notation gives one.
    pub(crate) const fn size(&self) -> Option<BoardSize> {
        match self {
            Self::Moves(_) => None,
            Self::Position(board) => Some(board.size()),
        }
    }
}
