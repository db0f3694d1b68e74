//! The dimensions of a board, and the geometry that follows from them.

use std::fmt;
use std::iter;
use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Direction, Point};

/// Rows and columns, each within [`BoardSize::SIDES`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BoardSize {
    rows: u8,
    cols: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) struct SizeError {
    pub rows: usize,
    pub cols: usize,
}

impl BoardSize {
    pub(crate) const SIDES: RangeInclusive<u8> = 2..=32;
    /// What [`Self::mirrored`] takes.
    pub(crate) const SYMMETRIES: Range<usize> = 0..8;

    pub(crate) fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        let side = |length| u8::try_from(length).ok().filter(|side| Self::SIDES.contains(side));
        match (side(rows), side(cols)) {
            (Some(rows), Some(cols)) => Ok(Self { rows, cols }),
            _ => Err(SizeError { rows, cols }),
        }
    }

    /// The legal size nearest to the one asked for.
    pub(crate) fn nearest(rows: u8, cols: u8) -> Self {
        let side = |length: u8| length.clamp(*Self::SIDES.start(), *Self::SIDES.end());
        Self { rows: side(rows), cols: side(cols) }
    }

    pub(crate) const fn rows(self) -> u8 {
        self.rows
    }

    pub(crate) const fn cols(self) -> u8 {
        self.cols
    }

    pub(crate) fn longer_side(self) -> u8 {
        self.rows.max(self.cols)
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.cols)
    }

    pub(crate) const fn centre(self) -> Point {
        Point { row: self.rows / 2, col: self.cols / 2 }
    }

    pub(crate) const fn contains(self, point: Point) -> bool {
        point.row < self.rows && point.col < self.cols
    }

    /// The point at a row and column, if they are on the board.
    pub(crate) fn point(self, row: usize, col: usize) -> Option<Point> {
        let point = Point { row: row.try_into().ok()?, col: col.try_into().ok()? };
        self.contains(point).then_some(point)
    }

    /// Every point, row by row from the top left.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Point { row, col }))
    }

    /// Where `point` comes in [`Self::points`].
    pub(crate) fn index(self, point: Point) -> usize {
        usize::from(point.row) * usize::from(self.cols) + usize::from(point.col)
    }

    #[inline(always)]
    pub(crate) fn step(self, from: Point, direction: Direction) -> Option<Point> {
        let row = from.row.checked_add_signed(direction.down)?;
        let col = from.col.checked_add_signed(direction.right)?;
        self.contains(Point { row, col }).then_some(Point { row, col })
    }

    /// Applies a symmetry, chosen by its low three bits. A square board has eight, and an oblong
    /// four.
    pub(crate) fn mirrored(self, point: Point, symmetry: usize) -> Point {
        let flipped =
            |place, side: u8, bit| if symmetry & bit == 0 { place } else { side - 1 - place };
        let (row, col) = (flipped(point.row, self.rows, 1), flipped(point.col, self.cols, 2));
        if symmetry & 4 != 0 && self.rows == self.cols {
            Point { row: col, col: row }
        } else {
            Point { row, col }
        }
    }

    /// `from` and the points beyond it, as far as the edge.
    pub(crate) fn ray(self, from: Point, direction: Direction) -> impl Iterator<Item = Point> {
        iter::successors(Some(from), move |&point| self.step(point, direction))
    }
}

impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
