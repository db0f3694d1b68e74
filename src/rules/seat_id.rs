//! Which of the two seats of a game is meant.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{PerPlayer, Player};

/// A seat keeps its score and its clock from game to game, while Swap2 can change its mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SeatId {
    First,
    Second,
}

/// One value for each seat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PerSeat<T>([T; 2]);

impl SeatId {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub(crate) const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The seat that plays `mark`. The first seat has X unless the sides are swapped.
    pub(crate) fn playing(mark: Player, is_swapped: bool) -> Self {
        if (mark == Player::X) != is_swapped { Self::First } else { Self::Second }
    }

    /// The inverse of [`Self::playing`].
    pub(crate) fn mark(self, is_swapped: bool) -> Player {
        if (self == Self::First) != is_swapped { Player::X } else { Player::O }
    }
}

impl<T> PerSeat<T> {
    pub(crate) const fn new(first: T, second: T) -> Self {
        Self([first, second])
    }

    pub(crate) fn from_fn(value: impl FnMut(SeatId) -> T) -> Self {
        Self(SeatId::BOTH.map(value))
    }
}

impl<T: Copy> PerSeat<T> {
    pub(crate) fn from_marks(values: PerPlayer<T>, is_swapped: bool) -> Self {
        Self::from_fn(|seat| values[seat.mark(is_swapped)])
    }

    pub(crate) fn by_mark(self, is_swapped: bool) -> PerPlayer<T> {
        PerPlayer::from_fn(|mark| self[SeatId::playing(mark, is_swapped)])
    }
}

impl<T> Index<SeatId> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: SeatId) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<SeatId> for PerSeat<T> {
    fn index_mut(&mut self, seat: SeatId) -> &mut T {
        &mut self.0[seat as usize]
    }
}
