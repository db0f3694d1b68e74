//! How a position stands: a proven result, or an estimated chance.

use serde::{Deserialize, Serialize};

use crate::engine::Score;
use crate::record::Value;
use crate::rules::{Player, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

/// From the engine's score to a chance, fitted to self-play results. Winning and losing each follow a
/// logistic curve, and the rest is draws.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct WinRateModel {
    /// A bonus for being the side to move, in score points.
    pub tempo: f64,
    /// The lead at which half of the games are won.
    pub margin: f64,
    /// The further lead that multiplies the odds of winning by e.
    pub scale: f64,
}

impl WinRateModel {
    /// The constants come from `inarow lab calibrate`.
    pub(crate) fn of(variant: Variant) -> Self {
        match variant.line_length() {
            ..5 => Self { tempo: 7.0, margin: 0.0, scale: 627.0 },
            5 => Self { tempo: 4.0, margin: 222.0, scale: 242.0 },
            _ => Self { tempo: 23.0, margin: 0.0, scale: 10_640.0 },
        }
    }

    pub(crate) fn share(self, points: f64) -> f64 {
        let wins = |lead: f64| 1.0 / (1.0 + ((self.margin - lead) / self.scale).exp());
        let lead = points + self.tempo;
        (1.0 + wins(lead) - wins(-lead)) / 2.0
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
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

impl Standing {
    /// As a record keeps it.
    pub(crate) fn to_value(self, black: Player) -> Value {
        match self {
            Self::Drawn => Value::Drawn,
            _ => Value::PercentForBlack(self.chance(black).percent()),
        }
    }

    pub(crate) const fn of_value(value: Value, black: Player) -> Self {
        match value {
            Value::Drawn => Self::Drawn,
            Value::PercentForBlack(0) => Self::Won(black.opponent()),
            Value::PercentForBlack(100) => Self::Won(black),
            Value::PercentForBlack(percent) => Self::estimated(black, Chance(percent)),
        }
    }
}
