//! Random openings that the engine finds about even.

use rand::{Rng, RngExt};

use super::self_play::search;
use crate::engine::five::Engine;
use crate::rules::{Game, Player, Variant};

/// The greatest score that either side may have.
const MAX_POINTS: i32 = 120;
/// A poor network may find no opening even, so after this many tries the limit is raised each time.
const STRICT_TRIES: i32 = 200;

/// Tries random clusters of stones until a search of `nodes` finds one balanced.
pub(crate) fn balanced(
    variant: Variant,
    engine: &mut Engine,
    nodes: u64,
    rng: &mut impl Rng,
) -> Game {
    let (mut max_points, mut tries) = (MAX_POINTS, 0);
    loop {
        let game = cluster(variant, rng);
        let choice = search(engine, &game, nodes, rng);
        let points = choice.and_then(|choice| choice.analysis?.lines.first()?.score.points());
        if points.is_some_and(|points| points.abs() <= max_points) {
            return game;
        }
        tries += 1;
        if tries >= STRICT_TRIES {
            max_points = max_points.saturating_add(MAX_POINTS);
        }
    }
}

/// A few stones around a random point, since tournament openings often lie near an edge.
pub(super) fn cluster(variant: Variant, rng: &mut impl Rng) -> Game {
    let size = variant.size();
    let middle = [size.rows(), size.cols()].map(|side| rng.random_range(1..side.max(3) - 1));
    let spread = rng.random_range(1..=4);
    let mut game = Game::new(variant, Player::X);
    for _ in 0..rng.random_range(2..=9) {
        let [row, col] = middle.map(|place| {
            usize::from(place).wrapping_add_signed(rng.random_range(-spread..=spread) as isize)
        });
        // A stone that falls off the board, or on another, is simply left out.
        let _ = size.point(row, col).map(|point| game.play(point));
    }
    game
}
