//! Places on the board and the steps between them.

use serde::{Deserialize, Serialize};

/// A square, counted from 0 at the top left. Points sort row by row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Point {
    pub row: u8,
    pub col: u8,
}

impl Point {
    /// The Chebyshev distance: a diagonal step counts as one.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }
}

/// One step to a neighbouring square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Direction {
    pub down: i8,
    pub right: i8,
}

impl Direction {
    pub(crate) const RIGHT: Self = Self { down: 0, right: 1 };
    pub(crate) const DOWN: Self = Self { down: 1, right: 0 };

    /// The four ways that a line can lie.
    pub(crate) const OF_LINES: [Self; 4] =
        [Self::RIGHT, Self::DOWN, Self { down: 1, right: 1 }, Self { down: 1, right: -1 }];

    pub(crate) const fn reversed(self) -> Self {
        Self { down: -self.down, right: -self.right }
    }
}
