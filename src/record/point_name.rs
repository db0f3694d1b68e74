//! Squares as players write them: `a1` is bottom left, `i` is a column, and `aa` follows `z`.

use std::fmt::{self, Write};

use super::OffBoard;
use crate::rules::{BoardSize, Move, Point};

const LETTERS: u16 = 26;

/// A column's letters, held as its number from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ColumnName(u16);

impl ColumnName {
    pub(crate) fn of(col: u8) -> Self {
        Self(col.into())
    }

    /// One or two letters, in either case.
    fn parse(letters: &str) -> Option<Self> {
        let value = |letter: u8| {
            letter.is_ascii_alphabetic().then(|| u16::from(letter.to_ascii_lowercase() - b'a'))
        };
        match *letters.as_bytes() {
            [only] => value(only).map(Self),
            [high, low] => Some(Self((value(high)? + 1) * LETTERS + value(low)?)),
            _ => None,
        }
    }
}

impl fmt::Display for ColumnName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |value: u16| char::from(b'a' + value as u8);
        if self.0 >= LETTERS {
            f.write_char(letter(self.0 / LETTERS - 1))?;
        }
        f.write_char(letter(self.0 % LETTERS))
    }
}

/// A name such as `h8`. Which point it means depends on the height of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PointName {
    pub column: ColumnName,
    /// Counted from 1 at the bottom.
    pub rank: u16,
}

impl PointName {
    pub(crate) fn of(point: Point, size: BoardSize) -> Self {
        Self { column: ColumnName::of(point.col), rank: (size.rows() - point.row).into() }
    }

    pub(crate) fn parse(name: &str) -> Option<Self> {
        let (letters, digits) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        Some(Self { column: ColumnName::parse(letters)?, rank: digits.parse().ok()? })
    }

    /// The side of the smallest board that has it.
    pub(super) fn reach(self) -> usize {
        self.rank.max(self.column.0 + 1).into()
    }

    /// The point with this name, if the board has one.
    pub(crate) fn on(self, size: BoardSize) -> Option<Point> {
        let row = usize::from(size.rows()).checked_sub(self.rank.into())?;
        size.point(row, self.column.0.into())
    }
}

/// A square's name, or `pass`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MoveName {
    Point(PointName),
    Pass,
}

impl MoveName {
    pub(crate) fn of(made: Move, size: BoardSize) -> Self {
        made.point().map_or(Self::Pass, |point| Self::Point(PointName::of(point, size)))
    }

    pub(super) fn on(self, size: BoardSize) -> Result<Move, OffBoard> {
        match self {
            Self::Point(name) => {
                name.on(size).map(Move::Place).ok_or_else(|| OffBoard(name.to_string()))
            }
            Self::Pass => Ok(Move::Pass),
        }
    }
}

impl fmt::Display for MoveName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Point(name) => name.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl fmt::Display for PointName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column, self.rank)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_start_at_the_bottom_left_and_skip_no_letter() {
        let size = BoardSize::nearest(7, 30);
        let name = |row, col| PointName::of(Point { row, col }, size).to_string();
        assert_eq!([name(6, 0), name(0, 8), name(1, 25)], ["a1", "i7", "z6"]);
        assert_eq!([name(0, 26), name(6, 29)], ["aa7", "ad1"]);
    }

    #[test]
    fn every_point_survives_being_named() {
        for size in [BoardSize::nearest(32, 32), BoardSize::nearest(7, 19)] {
            for point in size.points() {
                let name = PointName::of(point, size).to_string().to_uppercase();
                assert_eq!(PointName::parse(&name).unwrap().on(size), Some(point));
            }
        }
    }

    #[test]
    fn names_beyond_any_edge_mean_no_point() {
        for name in ["a0", "a8", "t1", "zz1", "a257"] {
            assert_eq!(PointName::parse(name).unwrap().on(BoardSize::nearest(7, 19)), None);
        }
    }
}
