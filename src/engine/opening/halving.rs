//! Successive halving: searches all moves briefly, then fewer and fewer of them for longer.

use std::num::NonZeroUsize;

use web_time::Instant;

use crate::engine::{Engine, Limits, Score};
use crate::rules::{Game, Point};

/// The nodes for each remaining move. The best quarter go on to the next round.
const NODES_BY_ROUND: [u64; 3] = [2_000, 16_000, 128_000];

pub(super) const DECISIVE: i32 = 100_000;

/// The move among `points` with the least `cost`. `cost` gets the opponent's score after the move.
pub(crate) fn lowest_cost(
    game: &Game,
    mut points: Vec<Point>,
    cost: impl Fn(i32) -> i32,
    limits: &Limits,
) -> Option<Point> {
    let (mut engine, started) = (Engine::default(), Instant::now());
    for nodes in NODES_BY_ROUND {
        let rated = |&point: &Point| {
            let time = limits.time.map(|time| time.saturating_sub(started.elapsed()));
            let has_time = !limits.stop.is_raised() && time.is_none_or(|time| !time.is_zero());
            let limits = has_time.then(|| Limits { nodes: Some(nodes), time, ..limits.clone() })?;
            Some((cost(search_score(&mut engine, &game.with_move(point).ok()?, limits)), point))
        };
        let mut costs: Vec<(i32, Point)> = points.iter().map_while(rated).collect();
        costs.sort_by_key(|&(cost, _)| cost);
        costs.truncate(points.len().div_ceil(4));
        if !costs.is_empty() {
            points = costs.into_iter().map(|(_, point)| point).collect();
        }
    }
    points.first().copied()
}

/// The search's score for the side to move.
pub(crate) fn search_score(engine: &mut Engine, game: &Game, limits: Limits) -> i32 {
    let analysis = engine.analyse(game, limits, NonZeroUsize::MIN, |_| {});
    as_points(analysis.and_then(|it| Some(it.lines.first()?.score)).unwrap_or(Score::DRAW))
}

/// A win or a loss counts as more than any estimate.
pub(super) fn as_points(score: Score) -> i32 {
    score.points().unwrap_or(if score.is_win() { DECISIVE } else { -DECISIVE })
}
