//! A winning line.

use super::{Player, Point};

/// An unbroken run of one player's marks, from end to end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Line {
    pub owner: Player,
    pub from: Point,
    pub to: Point,
}

impl Line {
    pub(crate) fn length(self) -> u8 {
        self.from.row.abs_diff(self.to.row).max(self.from.col.abs_diff(self.to.col)) + 1
    }
}
