//! What each level does at five in a row.

use super::glance::Glance;
use crate::engine::limits::{Allowance, Budget, Limits};
use crate::rules::Level;

pub(super) struct Strength {
    /// The chance, on each move, of noticing what the opponent is building. A level that does not
    /// notice plays at a glance, for its own lines alone.
    pub attention: f64,
    pub glance: Glance,
    /// `None` for a level that never searches.
    allowance: Option<Allowance>,
    /// The most by which chance shifts an estimate. A little makes the play vary.
    pub misjudgement: i32,
}

impl Strength {
    pub(super) const fn of(level: Level) -> Self {
        use Allowance::Nodes;

        let (attention, choices, whim, allowance, misjudgement) = match level {
            Level::Beginner => (0.35, 6, 2.5, None, 0),
            Level::Easy | Level::Textbook => (0.65, 5, 1.5, None, 0),
            Level::Medium => (0.9, 3, 1.0, Some(Nodes(30)), 200),
            Level::Hard => (1.0, 1, 1.0, Some(Nodes(1_500)), 60),
            Level::Expert => (1.0, 1, 1.0, Some(Allowance::EXPERT), 2),
        };
        Self { attention, glance: Glance { choices, whim }, allowance, misjudgement }
    }

    pub(super) fn budget(&self, limits: &Limits) -> Option<Budget> {
        self.allowance.map(|allowance| Budget::new(limits, allowance))
    }
}
