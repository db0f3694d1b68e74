//! What a search has found so far.

use std::time::Duration;

use super::score::{Ply, Score};
use crate::rules::Point;

#[derive(Debug, Clone)]
pub(crate) struct Analysis {
    /// In plies. Forced replies are not counted.
    pub depth: Ply,
    pub nodes: u64,
    pub elapsed: Duration,
    /// As many as were asked for, best first.
    pub lines: Vec<Variation>,
    /// Every move that was searched, roughly best first.
    pub scores: Vec<MoveScore>,
}

/// A principal variation: a move, then the best play that the search expects to follow.
#[derive(Debug, Clone)]
pub(crate) struct Variation {
    pub score: Score,
    pub moves: Vec<Point>,
}

#[derive(Debug, Clone, Copy)]
#[cfg_attr(not(feature = "dev"), allow(dead_code, reason = "only the overlay shows them"))]
pub(crate) struct MoveScore {
    pub point: Point,
    pub score: Score,
    /// The search only showed that the move is no better than `score`.
    pub is_upper_bound: bool,
}

impl Analysis {
    /// For moves that win at once.
    pub(super) fn of_wins(points: Vec<Point>) -> Self {
        let line = |point| Variation { score: Score::win_at(1), moves: vec![point] };
        let lines = points.into_iter().map(line).collect();
        Self { depth: 1, nodes: 0, elapsed: Duration::ZERO, lines, scores: Vec::new() }
    }

    /// The moves of the best line.
    pub(crate) fn line(&self) -> &[Point] {
        self.lines.first().map_or(&[], |line| &line.moves)
    }

    /// The final result of a search, given the analysis at the last depth that it `finished`. A
    /// single line may come from the unfinished depth; several lines must all come from one depth.
    pub(super) fn after(self, finished: Option<Self>) -> Self {
        match finished {
            Some(whole) if whole.lines.len() > 1 => {
                Self { nodes: self.nodes, elapsed: self.elapsed, ..whole }
            }
            Some(whole) => Self { depth: whole.depth, ..self },
            None => self,
        }
    }

    pub(crate) fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }
}
