//! The proven result of every move, on a board small enough to solve.

use super::proof::Proof;
use super::{Effort, Standing};
use crate::engine::solver;
use crate::rules::{Game, Point};

const NODES_PER_MOVE: u64 = 5_000_000;

/// `None` unless every legal move is proven.
pub(crate) fn results(game: &Game, effort: &Effort) -> Option<Vec<(Point, Standing)>> {
    let result = |point| {
        let next = game.with_move(point).ok()?;
        Some((point, Proof::of(&next, NODES_PER_MOVE, effort).standing()?))
    };
    solver::is_small(game).then(|| game.legal_moves().into_iter().map(result).collect())?
}
