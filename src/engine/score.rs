//! The worth of a position to the side to move.

use std::fmt;
use std::ops::Neg;

/// Moves by either side, counted from the position that the search began with.
pub(super) type Ply = u16;

/// An estimate, or a win or loss at a known distance. Nearer wins and further losses score higher.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(i32);

impl Score {
    const WIN: i32 = 1_000_000_000;
    /// Far above any estimate, and below a win at the greatest distance.
    const DECISIVE: i32 = Self::WIN / 2;

    pub(super) const DRAW: Self = Self(0);
    pub(super) const INFINITE: Self = Self(Self::WIN + 1);

    pub(super) const fn estimate(value: i32) -> Self {
        Self(value)
    }

    pub(super) const fn win_at(ply: Ply) -> Self {
        Self(Self::WIN - ply as i32)
    }

    pub(super) const fn is_decisive(self) -> bool {
        self.0.abs() > Self::DECISIVE
    }

    pub(super) const fn is_loss(self) -> bool {
        self.0 < -Self::DECISIVE
    }

    /// The lowest score that is better than this one.
    pub(super) const fn next_up(self) -> Self {
        Self(self.0 + 1)
    }

    /// Shifts an estimate, and leaves a win or loss alone.
    pub(super) const fn nudged(self, by: i32) -> Self {
        if self.is_decisive() { self } else { Self(self.0 + by) }
    }

    /// Moves a win or loss `plies` further away, and leaves an estimate alone.
    pub(super) const fn delayed(self, plies: i32) -> Self {
        if self.is_decisive() { Self(self.0 - self.0.signum() * plies) } else { self }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// `W5` and `L4` are a win and a loss in that many moves by either side.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            value if !self.is_decisive() => write!(f, "{value}"),
            value if value > 0 => write!(f, "W{}", Self::WIN - value),
            value => write!(f, "L{}", Self::WIN + value),
        }
    }
}
