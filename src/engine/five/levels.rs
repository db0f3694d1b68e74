//! The parameters of each level at five in a row.

use super::sampler::MoveSampler;
use crate::engine::limits::DefaultLimit;
use crate::rules::Level;

pub(super) enum LevelParameters {
    Sample(MoveSampler),
    Search {
        default_limit: DefaultLimit,
        /// The most random error added to an evaluation. A little makes the play vary.
        noise: i32,
        uses_network: bool,
    },
}

impl LevelParameters {
    pub(super) const fn of(level: Level) -> Self {
        match level {
            Level::Beginner => {
                Self::Sample(MoveSampler { attention: 0.25, top_k: 8, temperature: 4.0 })
            }
            Level::Easy | Level::Textbook => {
                Self::Sample(MoveSampler { attention: 0.85, top_k: 4, temperature: 1.4 })
            }
            Level::Medium => Self::Search {
                default_limit: DefaultLimit::Nodes(20),
                noise: 550,
                uses_network: false,
            },
            Level::Hard => Self::Search {
                default_limit: DefaultLimit::Nodes(1_000),
                noise: 80,
                uses_network: false,
            },
            Level::Expert => {
                Self::Search { default_limit: DefaultLimit::EXPERT, noise: 2, uses_network: true }
            }
        }
    }
}
