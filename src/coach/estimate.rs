//! Unproven evaluations, from the engine's search.

use std::num::NonZeroUsize;

use super::{Chance, Effort, WinRateModel};
use crate::engine::{Engine, Score};
use crate::rules::{Game, Point};

/// The search size for each point of a review's graph. The [`WinRateModel`]s are fitted to this size.
pub(crate) const GRAPH_NODES: u64 = 40_000;
/// How much of a principal variation is shown. The rest is unreliable.
pub(super) const EXPECTED_PLIES: usize = 5;

#[derive(Debug, Clone)]
pub(crate) struct Estimate {
    /// For the side to move.
    pub chance: Chance,
    pub score: Score,
    /// The principal variation. Never empty.
    pub line: Vec<Point>,
}

/// `None` if the game is over.
pub(crate) fn estimate(game: &Game, nodes: u64, effort: &Effort) -> Option<Estimate> {
    let limits = effort.search_limits(nodes, game.variant());
    let analysis = Engine::default().analyse(game, limits, NonZeroUsize::MIN, |_| {})?;
    let best = analysis.lines.into_iter().next()?;
    let chance = WinRateModel::of(game.variant()).chance(best.score);
    Some(Estimate { chance, score: best.score, line: best.moves })
}

/// Every legal move, best first: the top `multi_pv` lines, the other moves that were searched, then
/// the rest by distance from the best.
pub(super) fn ranked_moves(
    game: &Game,
    multi_pv: NonZeroUsize,
    nodes: u64,
    effort: &Effort,
) -> Vec<Point> {
    let limits = effort.search_limits(nodes, game.variant());
    let Some(analysis) = Engine::default().analyse(game, limits, multi_pv, |_| {}) else {
        return Vec::new();
    };
    let best = analysis.lines.iter().filter_map(|line| line.moves.first().copied());
    let tried: Vec<Point> = best.chain(analysis.scores.iter().map(|it| it.point)).collect();
    let distance = |point: Point| tried.first().map(|best| best.distance(point));
    let mut moves = game.legal_moves();
    moves.sort_by_cached_key(|&point| {
        (tried.iter().position(|&known| known == point).unwrap_or(usize::MAX), distance(point))
    });
    moves
}
