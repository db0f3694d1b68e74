//! Random seeds, which vary the computer's play and make it repeatable.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::rules::Series;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seed(pub u64);

impl Seed {
    pub(crate) fn random() -> Self {
        Self(rand::random())
    }

    /// The seed for the next move of a series.
    ///
    /// It depends on the game and the move number alone, so that searches which were started and
    /// cancelled do not change how a seeded series goes.
    pub(crate) fn for_next_move(self, series: &Series) -> Self {
        let place = u64::from(series.games_before()) << 32 | series.round().step() as u64;
        Self(self.rng().random::<u64>() ^ place)
    }

    /// A seed that stays the same throughout the current game of a series.
    pub(crate) fn for_game(self, series: &Series) -> Self {
        Self(!self.rng().random::<u64>() ^ u64::from(series.games_before()))
    }

    /// A specific algorithm, since `StdRng` may change from one release of `rand` to the next.
    pub(crate) fn rng(self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.0)
    }
}
