//! The ways in which managers differ.

use crate::record::{ColumnName, PointName};
use crate::rules::{BoardSize, Point};

/// Both Yixin-Boards write a point as `row,column`. The game is the same on a transposed board, so
/// the engine plays on that, and only sizes and names such as `h8` need converting.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Dialect {
    #[default]
    Gomocup,
    /// The original, which alone sends `START w h`.
    YixinBoard,
    /// The version that comes with Rapfi. Like the original, it sends `YXSHOWINFO` before `START`.
    YixinBoardFork,
}

impl Dialect {
    /// The name by which the manager knows `point`.
    pub(super) fn name(self, point: Point, size: BoardSize) -> PointName {
        match self {
            // pygomo-lib and c-gomoku-cli have a1 at 0,0.
            Self::Gomocup => {
                PointName { column: ColumnName::of(point.col), rank: u16::from(point.row) + 1 }
            }
            Self::YixinBoard | Self::YixinBoardFork => {
                PointName::of(Point { row: point.col, col: point.row }, transposed(size))
            }
        }
    }

    /// What goes between two moves in one reply.
    pub(super) const fn move_separator(self) -> &'static str {
        match self {
            Self::YixinBoard => "\n",
            Self::Gomocup | Self::YixinBoardFork => " ",
        }
    }
}

pub(super) fn transposed(size: BoardSize) -> BoardSize {
    BoardSize::nearest(size.cols(), size.rows())
}
