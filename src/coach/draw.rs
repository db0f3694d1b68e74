//! Whether the computer takes a draw.

use super::estimate::{GRAPH_NODES, estimate};
use super::proof::Proof;
use super::{Chance, Effort, Standing};
use crate::rules::{Game, Player};

const PROOF_NODES: u64 = 200_000;
/// Before this many moves an even game is still worth playing.
const LONG_GAME: usize = 60;

/// It does if it cannot win, if it stands worse, or if a long game is about even.
pub(crate) fn accepts_draw(game: &Game, side: Player, effort: &Effort) -> bool {
    let enough = Chance::of_percent(if game.played().len() < LONG_GAME { 35 } else { 60 });
    match Proof::of(game, PROOF_NODES, effort).standing() {
        Some(standing) => standing != Standing::Won(side),
        None => estimate(game, GRAPH_NODES, effort).is_some_and(|it| {
            Standing::estimated(game.next_mover(), it.chance).chance(side) <= enough
        }),
    }
}
