//! Squares, numbered so that a step along a line is an addition on any board.

use crate::rules::Point;

/// The distance between rows in a square's index, whatever the width of the board.
pub(super) const STRIDE: usize = 32;
pub(crate) const SQUARES: usize = STRIDE * STRIDE;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Square(u16);

/// The four directions of a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Row,
    Column,
    Falling,
    Rising,
}

impl Axis {
    pub(super) const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Falling, Self::Rising];

    pub(super) const fn step(self) -> i32 {
        match self {
            Self::Row => 1,
            Self::Column => STRIDE as i32,
            Self::Falling => 1 + STRIDE as i32,
            Self::Rising => 1 - STRIDE as i32,
        }
    }
}

impl Square {
    pub(super) const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    /// The remainder changes nothing, but lets the compiler drop its bounds checks.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % SQUARES
    }

    pub(super) const fn row(self) -> usize {
        self.index() / STRIDE
    }

    pub(super) const fn col(self) -> usize {
        self.index() % STRIDE
    }

    /// The square `offset` steps along `axis`, which must be on the board.
    pub(super) const fn along(self, axis: Axis, offset: i32) -> Self {
        self.shifted((offset * axis.step()) as i16)
    }

    pub(super) const fn shifted(self, gap: i16) -> Self {
        Self(self.0.wrapping_add_signed(gap))
    }

    /// How many steps along `axis` lead to `other`, if nine or fewer do.
    pub(super) fn offset_to(self, other: Self, axis: Axis) -> Option<i32> {
        let down = other.row() as i32 - self.row() as i32;
        let across = other.col() as i32 - self.col() as i32;
        let (offset, is_on_line) = match axis {
            Axis::Row => (across, down == 0),
            Axis::Column => (down, across == 0),
            Axis::Falling => (across, down == across),
            Axis::Rising => (across, down == -across),
        };
        (is_on_line && offset.abs() < 10).then_some(offset)
    }

    /// Whether one line of five could hold both squares.
    pub(crate) const fn is_in_line_with(self, other: Self) -> bool {
        let (down, across) = (self.row().abs_diff(other.row()), self.col().abs_diff(other.col()));
        down < 5 && across < 5 && (down == 0 || across == 0 || down == across)
    }

    pub(crate) const fn point(self) -> Point {
        Point { row: self.row() as u8, col: self.col() as u8 }
    }
}

impl From<Point> for Square {
    fn from(point: Point) -> Self {
        Self::new(usize::from(point.row) * STRIDE + usize::from(point.col))
    }
}
