//! Tries to prove that each move of a position loses, with a growing node budget.

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use super::Effort;
use super::estimate::ranked_moves;
use super::proof::{Proof, preceded_by};
use crate::engine::solver::Win;
use crate::rules::{Game, Point};

const MULTI_PV: NonZeroUsize = NonZeroUsize::new(4).unwrap();
const RANKING_NODES: u64 = 300_000;

/// A move is recommended, or accepted in an exercise, only if it withstands this many nodes.
pub(super) const MAX_REFUTATION_NODES: u64 = 1_200_000;
/// With at most this many moves left, all get the full budget. With more, testing stops once
/// [`ENOUGH_TESTED`] of them have withstood it.
const MAX_TESTED_IN_FULL: usize = 8;
const ENOUGH_TESTED: usize = 3;

/// Each pass tries the best-ranked remaining moves, with more nodes than the pass before.
struct Pass {
    nodes_per_move: u64,
    /// Checked only between batches, so the result does not depend on the number of threads.
    total_nodes: u64,
    batch: usize,
}

const PASSES: [Pass; 4] = [
    Pass { nodes_per_move: 2_000, total_nodes: 4_000_000, batch: 64 },
    Pass { nodes_per_move: 20_000, total_nodes: 2_000_000, batch: 16 },
    Pass { nodes_per_move: 250_000, total_nodes: 2_000_000, batch: 4 },
    Pass { nodes_per_move: MAX_REFUTATION_NODES, total_nodes: 10_000_000, batch: 2 },
];

/// A move that is not proven to lose.
#[derive(Debug, Clone)]
pub(super) struct UnrefutedMove {
    pub point: Point,
    /// The result for the position after the move.
    pub proof: Proof,
    /// The largest node budget that failed to refute it.
    tried: u64,
}

impl UnrefutedMove {
    pub(super) fn is_tested(&self) -> bool {
        self.proof != Proof::Open || self.tried == MAX_REFUTATION_NODES
    }
}

#[derive(Debug, Default)]
pub(super) struct Refutations {
    /// Wins, then draws, then fully tested moves, then the rest.
    pub unrefuted: Vec<UnrefutedMove>,
    /// The longest refutation, beginning with the move that it refutes.
    pub longest_loss: Option<Win>,
}

/// Tries to refute every move except `refuted`, which is already known to lose.
pub(super) fn refute_moves(game: &Game, refuted: Point, effort: &Effort) -> Refutations {
    let moves = ranked_moves(game, MULTI_PV, RANKING_NODES, effort).into_iter();
    let unrefuted = (moves.filter(|&point| point != refuted)).map(|point| UnrefutedMove {
        point,
        proof: Proof::Open,
        tried: 0,
    });
    let mut refutations = Refutations { unrefuted: unrefuted.collect(), longest_loss: None };
    for pass in PASSES {
        pass.run(game, &mut refutations, effort);
    }
    let chance =
        |candidate: &UnrefutedMove| Some(candidate.proof.standing()?.chance(game.next_mover()));
    refutations
        .unrefuted
        .sort_by_key(|candidate| Reverse((chance(candidate), candidate.is_tested())));
    refutations
}

impl Pass {
    fn run(&self, game: &Game, refutations: &mut Refutations, effort: &Effort) {
        let (Refutations { unrefuted, longest_loss }, opponent) =
            (refutations, game.next_mover().opponent());
        let mut nodes_left = effort.nodes(self.total_nodes, game.variant());
        while nodes_left > 0 && !effort.is_stopped() && !self.has_enough(unrefuted) {
            let waiting =
                unrefuted.iter_mut().filter(|it| !it.is_tested() && it.tried < self.nodes_per_move);
            let mut batch: Vec<&mut UnrefutedMove> = waiting.take(self.batch).collect();
            if batch.is_empty() {
                return;
            }
            let proofs = effort.map(&batch, |candidate| match game.with_move(candidate.point) {
                Ok(next) => Proof::counted(&next, self.nodes_per_move, effort),
                Err(_) => (Proof::OutOfReach, 0),
            });
            for (candidate, (proof, nodes)) in batch.iter_mut().zip(proofs) {
                (candidate.proof, candidate.tried) = (proof, self.nodes_per_move);
                nodes_left = nodes_left.saturating_sub(nodes);
            }
            let refuted = unrefuted.extract_if(.., |it| it.proof.win_for(opponent).is_some());
            let losses =
                refuted.filter_map(|it| Some(preceded_by(it.point, it.proof.win_for(opponent)?)));
            *longest_loss = losses.chain(longest_loss.take()).max_by_key(|win| win.line.len());
        }
    }

    fn has_enough(&self, unrefuted: &[UnrefutedMove]) -> bool {
        let withstood = unrefuted
            .iter()
            .filter(|it| it.tried == MAX_REFUTATION_NODES && it.proof == Proof::Open);
        self.nodes_per_move == MAX_REFUTATION_NODES
            && unrefuted.len() > MAX_TESTED_IN_FULL
            && withstood.count() >= ENOUGH_TESTED
    }
}
