//! The wins and draws of a series.

use super::PerSeat;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub wins: PerSeat<u32>,
    pub draws: u32,
}

impl Score {
    pub(crate) fn plus(self, other: Self) -> Self {
        self.combined(other, u32::saturating_add)
    }

    /// No count goes below zero.
    pub(crate) fn minus(self, other: Self) -> Self {
        self.combined(other, u32::saturating_sub)
    }

    fn combined(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        let wins = PerSeat::from_fn(|seat| combine(self.wins[seat], other.wins[seat]));
        Self { wins, draws: combine(self.draws, other.draws) }
    }
}
