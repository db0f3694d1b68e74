//! What the engine's search makes of a position.

use std::num::NonZeroUsize;

use super::{Chance, Curve, Effort};
use crate::engine::{Engine, Score};
use crate::rules::{Game, Point};

/// For each position of a review. The [`Curve`]s are fitted to searches of this size.
pub(crate) const GRAPH_NODES: u64 = 80_000;
/// Further on, a search's line is mostly guesswork.
pub(super) const EXPECTED_PLIES: usize = 5;

#[derive(Debug, Clone)]
pub(crate) struct Estimate {
    /// For the side to move.
    pub chance: Chance,
    pub score: Score,
    /// The play that is expected. Never empty.
    pub line: Vec<Point>,
}

/// `None` if the game is over.
pub(crate) fn estimate(game: &Game, nodes: u64, effort: &Effort) -> Option<Estimate> {
    let limits = effort.search_limits(nodes, game.variant());
    let analysis = Engine::default().analyse(game, limits, NonZeroUsize::MIN, |_| {})?;
    let best = analysis.lines.into_iter().next()?;
    let chance = Curve::of(game.variant()).chance(best.score);
    Some(Estimate { chance, score: best.score, line: best.moves })
}

/// Every legal move: the search's `leaders` in order, the rest that it tried, then the others by
/// their distance from the best.
pub(super) fn ranked_moves(
    game: &Game,
    leaders: NonZeroUsize,
    nodes: u64,
    effort: &Effort,
) -> Vec<Point> {
    let limits = effort.search_limits(nodes, game.variant());
    let Some(analysis) = Engine::default().analyse(game, limits, leaders, |_| {}) else {
        return Vec::new();
    };
    let leaders = analysis.lines.iter().filter_map(|line| line.moves.first().copied());
    let tried: Vec<Point> = leaders.chain(analysis.scores.iter().map(|it| it.point)).collect();
    let distance = |point: Point| tried.first().map(|best| best.distance(point));
    let mut moves = game.legal_moves();
    moves.sort_by_cached_key(|&point| {
        (tried.iter().position(|&known| known == point).unwrap_or(usize::MAX), distance(point))
    });
    moves
}
