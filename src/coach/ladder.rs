//! A player's rating and the levels that they have beaten, at one kind of game.

use std::collections::BTreeSet;

use crate::rules::{Level, Variant};

/// On the Elo scale: 400 points are odds of ten to one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rating(pub u16);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GameResult {
    Won,
    Drawn,
    Lost,
}

/// A person's finished game against a level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct RatedGame {
    pub variant: Variant,
    pub level: Level,
    pub result: GameResult,
    /// It had ended before, and was taken back. It can still beat the level.
    pub is_replayed: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Ladder {
    /// `None` before the first game.
    pub rating: Option<Rating>,
    pub games: u32,
    pub beaten: BTreeSet<Level>,
}

impl Rating {
    const FLOOR: f64 = 100.0;
    const FIRST_LEVEL: u16 = 300;
    /// About the mean of the measured steps.
    const STEP: u16 = 150;

    pub(crate) const fn of(level: Level) -> Self {
        Self(Self::FIRST_LEVEL + Self::STEP * level.index() as u16)
    }
}

impl Ladder {
    /// The first games move the rating most. It starts from the first opponent's, or Easy's if lower.
    pub(super) fn add(&mut self, RatedGame { level, result, is_replayed, .. }: RatedGame) {
        self.beaten.extend((result == GameResult::Won).then_some(level));
        if is_replayed {
            return;
        }
        let start =
            Rating::of(if result == GameResult::Won { level } else { level.min(Level::EASY) });
        let (own, other) =
            (f64::from(self.rating.unwrap_or(start).0), f64::from(Rating::of(level).0));
        let expected = 1.0 / (1.0 + 10_f64.powf((other - own) / 400.0));
        let score = match result {
            GameResult::Won => 1.0,
            GameResult::Drawn => 0.5,
            GameResult::Lost => 0.0,
        };
        let k_factor = 40.0 + 120.0 / (1.0 + f64::from(self.games) / 4.0);
        self.rating =
            Some(Rating((own + k_factor * (score - expected)).max(Rating::FLOOR).round() as u16));
        self.games = self.games.saturating_add(1);
    }
}
