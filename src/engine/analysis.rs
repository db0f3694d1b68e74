//! What a search has found so far.

use std::time::Duration;

use super::score::Score;
use crate::rules::Point;

#[derive(Debug, Clone)]
pub(crate) struct Analysis {
    /// In moves by either side; forced replies come on top.
    pub depth: u16,
    pub nodes: u64,
    pub elapsed: Duration,
    /// The best move, then the play that is expected to follow.
    pub line: Vec<Point>,
    #[cfg_attr(not(feature = "dev"), allow(dead_code, reason = "only the overlay shows them"))]
    pub scores: Vec<MoveScore>,
}

#[derive(Debug, Clone, Copy)]
#[cfg_attr(not(feature = "dev"), allow(dead_code, reason = "only the overlay shows them"))]
pub(crate) struct MoveScore {
    pub point: Point,
    pub score: Score,
    /// The search stops looking at a move once it is known to be worse than another.
    pub is_upper_bound: bool,
}

impl Analysis {
    pub(crate) fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }
}
