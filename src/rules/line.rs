//! A winning line.

use super::{Direction, Player, Point};

/// An unbroken run of one player's marks, from end to end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Line {
    pub owner: Player,
    pub from: Point,
    pub to: Point,
}

impl Line {
    pub(crate) fn length(self) -> u8 {
        self.from.distance(self.to) + 1
    }

    /// The step that leads from one end to the other.
    pub(crate) fn direction(self) -> Direction {
        let step = |from: u8, to: u8| to.cmp(&from) as i8;
        Direction {
            down: step(self.from.row, self.to.row),
            right: step(self.from.col, self.to.col),
        }
    }
}
