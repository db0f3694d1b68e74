//! Time management: whether to search another depth, when a clock keeps the time that is saved.

use std::time::Duration;

use super::super::square::Square;
use crate::engine::score::Score;

/// What one depth of iterative deepening found.
#[derive(Debug, Clone, Copy)]
pub(super) struct Iteration {
    pub best: Square,
    pub score: Score,
    /// The best move's share of all nodes. It is high when the other moves are easily refuted.
    pub effort: f64,
    pub elapsed: Duration,
}

pub(super) struct Pacer {
    usual: Duration,
    last: Option<Iteration>,
    /// How often the best move has changed, with older changes counting less.
    changes: f64,
    /// How many points the score has fallen, likewise.
    fall: f64,
}

impl Pacer {
    /// What is left of a change or a fall after one more depth.
    const DECAY: f64 = 0.7;
    /// A fall of this many points doubles the time.
    const FALL_TO_DOUBLE: f64 = 100.0;

    /// No depth begins later than this many times the usual time.
    const MAX_MULTIPLE: f64 = 2.2;

    pub(super) const fn new(usual: Duration) -> Self {
        Self { usual, last: None, changes: 0.0, fall: 0.0 }
    }

    /// Whether to move after `iteration`.
    pub(super) fn is_last(&mut self, iteration: Iteration) -> bool {
        let last = self.last.replace(iteration).unwrap_or(iteration);
        self.changes = Self::DECAY * self.changes + f64::from(last.best != iteration.best);
        self.fall = Self::DECAY * self.fall + f64::from(last.score.lead_over(iteration.score));
        let instability = 1.0 + 0.5 * self.changes;
        let falling = (1.0 + self.fall / Self::FALL_TO_DOUBLE).clamp(0.7, 2.0);
        let rivalry = 0.4 + 1.6 * (1.0 - iteration.effort);
        let multiple = (instability * falling * rivalry).min(Self::MAX_MULTIPLE);
        iteration.elapsed.as_secs_f64() >= self.usual.as_secs_f64() * multiple
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The depth at which it stops, when each takes a tenth of the usual time.
    fn last_depth(best: fn(i32) -> usize, points: fn(i32) -> i32, effort: f64) -> i32 {
        let mut pacer = Pacer::new(Duration::from_secs(10));
        let iteration = |depth: i32| Iteration {
            best: Square::new(best(depth)),
            score: Score::estimate(points(depth)),
            effort,
            elapsed: Duration::from_secs(depth.unsigned_abs().into()),
        };
        (1..).find(|&depth| pacer.is_last(iteration(depth))).unwrap()
    }

    #[test]
    fn a_plain_move_is_quick_and_doubt_or_a_falling_score_takes_longer() {
        let steady = last_depth(|_| 0, |_| 0, 0.6);
        assert!(last_depth(|_| 0, |_| 0, 0.97) * 2 < steady);
        assert!(last_depth(|depth| depth as usize % 2, |_| 0, 0.6) * 2 > 3 * steady);
        assert!(last_depth(|_| 0, |depth| -20 * depth, 0.6) * 2 > 3 * steady);
    }
}
