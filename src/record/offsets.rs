//! Gomocup's openings: `dx,dy, dx,dy, ...`, counted from the centre of the board.

use crate::rules::{BoardSize, Point};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum OffsetsError {
    #[error("{0:?} is not a whole number")]
    NotANumber(String),
    #[error("the last move has an x but no y")]
    HalfAMove,
    #[error("move {number} is off the {size} board")]
    OffBoard { number: usize, size: BoardSize },
}

pub(crate) fn resembles(text: &str) -> bool {
    text.trim_start().starts_with(|first: char| first.is_ascii_digit() || "+-".contains(first))
}

pub(crate) fn parse(text: &str, size: BoardSize) -> Result<Vec<Point>, OffsetsError> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    let number = |word: &str| {
        word.parse().map_err(|_| OffsetsError::NotANumber(word.chars().take(16).collect()))
    };
    let numbers: Vec<isize> = words.map(number).collect::<Result<_, _>>()?;
    let (pairs, []) = numbers.as_chunks() else { return Err(OffsetsError::HalfAMove) };
    let point = |&[right, down]: &[isize; 2]| {
        let from = |middle: u8, offset| usize::from(middle).checked_add_signed(offset);
        size.point(from(size.centre().row, down)?, from(size.centre().col, right)?)
    };
    (pairs.iter().zip(1..))
        .map(|(pair, number)| point(pair).ok_or(OffsetsError::OffBoard { number, size }))
        .collect()
}
