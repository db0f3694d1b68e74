//! What each level does. The weakest play on sight, the next search on some of their moves, and the
//! rest search more and more.

use super::intuition::Intuition;
use super::limits::DefaultLimit;
use super::score::Ply;
use crate::rules::Level;

#[derive(Debug, Clone, Copy)]
pub(super) struct Strength {
    pub intuition: Intuition,
    /// The share of its moves that it searches. It plays the others on sight.
    pub care: f64,
    pub search: SearchStrength,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct SearchStrength {
    /// At five in a row.
    pub limit: DefaultLimit,
    /// The most random error added to an evaluation. A little makes the play vary.
    pub noise: i32,
    pub uses_network: bool,
    /// At other lengths.
    pub depth: Ply,
}

const SHARP: Intuition = Intuition { attention: 0.99, fork_sight: 0.2, temperature: 0.38 };

const LADDER: [Strength; 20] = [
    on_sight(0.18, 0.0, 0.95),
    on_sight(0.42, 0.0, 0.85),
    on_sight(0.63, 0.0, 0.72),
    on_sight(0.78, 0.0, 0.6),
    on_sight(0.88, 0.0, 0.5),
    on_sight(0.94, 0.05, 0.45),
    on_sight(0.975, 0.15, 0.4),
    linear(0.12, 20, 2),
    linear(0.42, 20, 2),
    linear(0.73, 25, 2),
    linear(1.0, 40, 3),
    linear(1.0, 150, 3),
    linear(1.0, 400, 4),
    linear(1.0, 1_100, 4),
    network(700, 5),
    network(1_500, 6),
    network(3_500, 7),
    network(8_000, 8),
    network(30_000, 9),
    searching(SearchStrength {
        limit: DefaultLimit::EXPERT,
        noise: 2,
        uses_network: true,
        depth: Ply::MAX,
    }),
];

const fn on_sight(attention: f64, fork_sight: f64, temperature: f64) -> Strength {
    Strength { intuition: Intuition { attention, fork_sight, temperature }, ..linear(0.0, 1, 1) }
}

const fn linear(care: f64, nodes: u64, depth: Ply) -> Strength {
    let limit = DefaultLimit::Nodes(nodes);
    Strength { care, ..searching(SearchStrength { limit, noise: 80, uses_network: false, depth }) }
}

/// Without its rare slips, a level that starts would beat every level above it.
const fn network(nodes: u64, depth: Ply) -> Strength {
    let limit = DefaultLimit::Nodes(nodes);
    Strength {
        care: 0.96,
        ..searching(SearchStrength { limit, noise: 30, uses_network: true, depth })
    }
}

const fn searching(search: SearchStrength) -> Strength {
    Strength { intuition: SHARP, care: 1.0, search }
}

impl Strength {
    pub(super) const fn of(level: Level) -> Self {
        LADDER[level.index()]
    }
}
