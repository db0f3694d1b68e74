//! Sorts the moves of a position into those that are proven to lose and those that are not.

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use super::estimate::ranked_moves;
use super::proof::Proof;
use super::{Effort, Standing};
use crate::rules::{Game, Point};

const LEADERS: NonZeroUsize = NonZeroUsize::new(4).unwrap();
const RANKING_NODES: u64 = 300_000;

/// Each round tries the likeliest moves that are left, and harder than the round before.
struct Round {
    nodes_a_move: u64,
    /// It ends after the batch that uses these up, so the number of threads changes nothing.
    nodes_in_all: u64,
    batch: usize,
}

pub(super) const HARDEST_TRY: u64 = 1_200_000;
const ROUNDS: [Round; 4] = [
    Round { nodes_a_move: 2_000, nodes_in_all: 4_000_000, batch: 64 },
    Round { nodes_a_move: 20_000, nodes_in_all: 2_000_000, batch: 16 },
    Round { nodes_a_move: 250_000, nodes_in_all: 2_500_000, batch: 4 },
    Round { nodes_a_move: HARDEST_TRY, nodes_in_all: 4_000_000, batch: 2 },
];

/// A move that is not proven to lose.
#[derive(Debug, Clone, Copy)]
pub(super) struct Survivor {
    pub point: Point,
    /// If it is proven to win or to draw.
    pub standing: Option<Standing>,
    /// The nodes that it has withstood.
    tried: u64,
}

/// The moves other than `refuted` that survive. Proven ones come first, then the best tested.
pub(super) fn sift(game: &Game, refuted: Point, effort: &Effort) -> Vec<Survivor> {
    let Some(player) = game.to_move() else { return Vec::new() };
    let moves = ranked_moves(game, LEADERS, RANKING_NODES, effort).into_iter();
    let mut survivors: Vec<Survivor> = (moves.filter(|&point| point != refuted))
        .map(|point| Survivor { point, standing: None, tried: 0 })
        .collect();
    for round in ROUNDS {
        let mut nodes_left = effort.nodes(round.nodes_in_all, game.variant());
        let mut open: Vec<&mut Survivor> =
            survivors.iter_mut().filter(|it| it.tried < u64::MAX).collect();
        for batch in open.chunks_mut(round.batch) {
            let attack = |survivor: &&mut Survivor| match game.with_move(survivor.point) {
                Ok(next) => Proof::counted(&next, round.nodes_a_move, effort),
                Err(_) => (Proof::OutOfReach, 0),
            };
            let proofs = effort.map(batch, attack);
            for (survivor, (proof, nodes)) in batch.iter_mut().zip(proofs) {
                survivor.standing = proof.standing();
                survivor.tried = if proof == Proof::Open { round.nodes_a_move } else { u64::MAX };
                nodes_left = nodes_left.saturating_sub(nodes);
            }
            if nodes_left == 0 || effort.is_stopped() {
                break;
            }
        }
        survivors.retain(|it| it.standing != Some(Standing::Won(player.opponent())));
    }
    survivors.sort_by_key(|it| {
        Reverse((it.standing.map(|it| it.chance(player)), it.tried.min(HARDEST_TRY)))
    });
    survivors
}
