//! How a position stands: a proven result, or an estimated chance.

use crate::engine::Score;
use crate::rules::{Player, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Certainty {
    Proven,
    Estimated,
}

impl Certainty {
    pub(crate) const fn is_proven(self) -> bool {
        matches!(self, Self::Proven)
    }
}

/// A side's expected score in per cent, counting a draw as half a point.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Chance(u8);

impl Chance {
    pub(crate) const fn of_percent(percent: u8) -> Self {
        Self(percent)
    }

    pub(crate) const fn percent(self) -> u8 {
        self.0
    }

    pub(crate) const fn for_other_side(self) -> Self {
        Self(100 - self.0)
    }

    /// The drop to `after` in percentage points, or 0 if the chance rose.
    pub(crate) const fn fall_to(self, after: Self) -> u8 {
        self.0.saturating_sub(after.0)
    }
}

/// A logistic curve from the engine's score to a winning chance, fitted to self-play results.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct WinRateModel {
    /// A bonus for being the side to move, in score points.
    pub tempo: f64,
    /// The lead that makes winning e times as likely as losing.
    pub scale: f64,
}

impl WinRateModel {
    /// The constants come from `inarow lab calibrate`.
    pub(crate) fn of(variant: Variant) -> Self {
        match variant.line_length() {
            ..5 => Self { tempo: 7.0, scale: 627.0 },
            5 => Self { tempo: 4.0, scale: 285.0 },
            _ => Self { tempo: 23.0, scale: 10_640.0 },
        }
    }

    pub(crate) fn share(self, points: f64) -> f64 {
        1.0 / (1.0 + (-(points + self.tempo) / self.scale).exp())
    }

    /// The chance for the side to move. It is never 0% or 100%, since a search proves nothing.
    pub(crate) fn chance(self, score: Score) -> Chance {
        let share = match score.points() {
            Some(points) => self.share(points.into()),
            None => f64::from(score.plies_to_win() > Some(0)),
        };
        Chance((100.0 * share).round().clamp(1.0, 99.0) as u8)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    Won(Player),
    Drawn,
    /// X's chance.
    Estimated(Chance),
}

impl Standing {
    pub(super) const fn estimated(player: Player, chance: Chance) -> Self {
        Self::Estimated(match player {
            Player::X => chance,
            Player::O => chance.for_other_side(),
        })
    }

    pub(crate) fn chance(self, player: Player) -> Chance {
        match (self, player) {
            (Self::Won(winner), _) => Chance(if winner == player { 100 } else { 0 }),
            (Self::Drawn, _) => Chance(50),
            (Self::Estimated(chance), Player::X) => chance,
            (Self::Estimated(chance), Player::O) => chance.for_other_side(),
        }
    }

    pub(crate) const fn certainty(self) -> Certainty {
        match self {
            Self::Won(_) | Self::Drawn => Certainty::Proven,
            Self::Estimated(_) => Certainty::Estimated,
        }
    }
}
