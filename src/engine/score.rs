//! The value of a position for the side to move.

use std::fmt;
use std::ops::{Add, Neg, Sub};

/// Moves by either side, counted from the root of the search.
pub(crate) type Ply = u16;

/// An estimate, or a win or loss at a known distance. Nearer wins and further losses score higher.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(i32);

/// Whether a search's score is exact, or a lower or an upper bound on the true one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    Lower,
    Upper,
}

impl Bound {
    pub(super) fn of(score: Score, alpha: Score, beta: Score) -> Self {
        match score {
            _ if score >= beta => Self::Lower,
            _ if score <= alpha => Self::Upper,
            _ => Self::Exact,
        }
    }

    /// Whether a stored `score` with this bound can stand for a search between `alpha` and `beta`.
    pub(super) fn allows_cutoff(self, score: Score, alpha: Score, beta: Score) -> bool {
        self == Self::Exact || self == Self::of(score, alpha, beta)
    }
}

impl Score {
    /// In five in a row, a lead of this much makes winning e times as likely as losing.
    pub(crate) const POINTS_PER_NAT: i32 = 200;

    const WIN: i32 = 1_000_000_000;
    /// Far above any estimate, and below a win at the greatest distance.
    const DECISIVE: i32 = Self::WIN / 2;

    pub(super) const DRAW: Self = Self(0);
    pub(super) const INFINITE: Self = Self(Self::WIN + 1);
    pub(super) const NEG_INFINITE: Self = Self(-Self::INFINITE.0);

    pub(super) const fn estimate(value: i32) -> Self {
        Self(value)
    }

    pub(super) const fn win_at(ply: Ply) -> Self {
        Self(Self::WIN - ply as i32)
    }

    /// The estimate, unless this is a win or a loss.
    pub(crate) const fn points(self) -> Option<i32> {
        if self.is_decisive() { None } else { Some(self.0) }
    }

    /// The moves by either side until the game ends; negative for a loss.
    pub(crate) const fn plies_to_win(self) -> Option<i32> {
        if self.is_decisive() { Some(self.0.signum() * Self::WIN - self.0) } else { None }
    }

    /// Packs the score for a table. Every win and loss fits, and estimates up to ±16,000.
    pub(super) const fn to_bits(self) -> i16 {
        match self.plies_to_win() {
            Some(plies) => (self.0.signum() * i16::MAX as i32 - plies) as i16,
            None => self.0 as i16,
        }
    }

    pub(super) const fn from_bits(bits: i16) -> Self {
        let bits = bits as i32;
        let is_decisive = bits.abs() > i16::MAX as i32 / 2;
        Self(if is_decisive { bits + bits.signum() * (Self::WIN - i16::MAX as i32) } else { bits })
    }

    pub(super) const fn is_win(self) -> bool {
        self.0 > Self::DECISIVE
    }

    pub(super) const fn is_decisive(self) -> bool {
        self.0.abs() > Self::DECISIVE
    }

    pub(super) const fn is_loss(self) -> bool {
        self.0 < -Self::DECISIVE
    }

    /// How many points this is above `other`. A win counts as a large estimate.
    pub(super) fn lead_over(self, other: Self) -> i32 {
        const MOST: i32 = 10_000;
        self.0.clamp(-MOST, MOST) - other.0.clamp(-MOST, MOST)
    }

    /// The lowest score that is better than this one.
    pub(super) const fn next_up(self) -> Self {
        Self(self.0 + 1)
    }

    /// Shifts an estimate, and leaves a win or loss alone.
    pub(super) const fn shifted(self, by: i32) -> Self {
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

impl Add<i32> for Score {
    type Output = Self;

    fn add(self, points: i32) -> Self {
        Self(self.0 + points)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    fn sub(self, points: i32) -> Self {
        Self(self.0 - points)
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
