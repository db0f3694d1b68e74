//! Position hashes.

use crate::rules::Point;

/// Identifies a position, but for a chance of one in 2^64.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Key(pub u64);

impl Key {
    /// Tells the same marks apart by whose turn it is, for searches that may pass.
    pub(super) const fn with_turn(self, is_first: bool) -> Self {
        Self(if is_first { self.0 } else { !self.0 })
    }

    /// Tells the same position apart by a square that matters to the question asked of it.
    pub(super) fn with_point(self, point: Option<Point>) -> Self {
        let number =
            point.map_or(0, |Point { row, col }| 1 + u64::from(u16::from_le_bytes([row, col])));
        Self(self.0.wrapping_add(number))
    }
}
