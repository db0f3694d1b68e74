//! Zobrist keys: position hashes that are updated move by move.

use crate::rules::Point;

/// The XOR of a random number for each mark. Two positions collide one time in 2^64.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct ZobristKey(pub u64);

impl ZobristKey {
    /// Includes the side to move, for searches with null moves.
    pub(super) const fn with_turn(self, is_first: bool) -> Self {
        Self(if is_first { self.0 } else { !self.0 })
    }

    /// Includes a square, for cached results that depend on one as well as on the position.
    pub(super) fn with_point(self, point: Option<Point>) -> Self {
        let number =
            point.map_or(0, |Point { row, col }| 1 + u64::from(u16::from_le_bytes([row, col])));
        Self(self.0.wrapping_add(number))
    }
}
