//! The wins and draws of a series.

use super::PerPlayer;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub wins: PerPlayer<u32>,
    pub draws: u32,
}

impl Score {
    pub(crate) fn plus(self, other: Self) -> Self {
        self.combined(other, u32::saturating_add)
    }

    /// No count goes below nought.
    pub(crate) fn minus(self, other: Self) -> Self {
        self.combined(other, u32::saturating_sub)
    }

    fn combined(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        let wins = PerPlayer::from_fn(|player| combine(self.wins[player], other.wins[player]));
        Self { wins, draws: combine(self.draws, other.draws) }
    }
}
