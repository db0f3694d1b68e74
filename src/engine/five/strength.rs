//! What each level does at five in a row.

use super::glance::Glance;
use crate::engine::limits::Allowance;
use crate::rules::Level;

pub(super) enum Method {
    Glance(Glance),
    Search {
        allowance: Allowance,
        /// The most by which chance shifts an estimate. A little makes the play vary.
        misjudgement: i32,
        uses_network: bool,
    },
}

impl Method {
    pub(super) const fn of(level: Level) -> Self {
        match level {
            Level::Beginner => Self::Glance(Glance { attention: 0.25, choices: 8, whim: 4.0 }),
            Level::Easy | Level::Textbook => {
                Self::Glance(Glance { attention: 0.85, choices: 4, whim: 1.4 })
            }
            Level::Medium => Self::Search {
                allowance: Allowance::Nodes(20),
                misjudgement: 550,
                uses_network: false,
            },
            Level::Hard => Self::Search {
                allowance: Allowance::Nodes(1_000),
                misjudgement: 80,
                uses_network: false,
            },
            Level::Expert => {
                Self::Search { allowance: Allowance::EXPERT, misjudgement: 2, uses_network: true }
            }
        }
    }
}
