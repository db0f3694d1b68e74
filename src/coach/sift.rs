//! Sorts the moves of a position into those that are proven to lose and those that are not.

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use super::Effort;
use super::estimate::ranked_moves;
use super::proof::{Proof, preceded_by};
use crate::engine::solver::Win;
use crate::rules::{Game, Point};

const LEADERS: NonZeroUsize = NonZeroUsize::new(4).unwrap();
const RANKING_NODES: u64 = 300_000;

/// A move is recommended, or accepted in an exercise, only if it withstands this many nodes.
pub(super) const HARDEST_TRY: u64 = 1_200_000;
/// So few survivors are all given the hardest try. Of more, it goes on until some have passed.
const FEW: usize = 8;
const SOME: usize = 3;

/// Each round tries the likeliest moves that are left, and harder than the round before.
struct Round {
    nodes_a_move: u64,
    /// It ends after the batch that uses these up, so the number of threads changes nothing.
    nodes_in_all: u64,
    batch: usize,
}

const ROUNDS: [Round; 4] = [
    Round { nodes_a_move: 2_000, nodes_in_all: 4_000_000, batch: 64 },
    Round { nodes_a_move: 20_000, nodes_in_all: 2_000_000, batch: 16 },
    Round { nodes_a_move: 250_000, nodes_in_all: 2_000_000, batch: 4 },
    Round { nodes_a_move: HARDEST_TRY, nodes_in_all: 10_000_000, batch: 2 },
];

/// A move that is not proven to lose.
#[derive(Debug, Clone)]
pub(super) struct Survivor {
    pub point: Point,
    /// Of the position after it.
    pub proof: Proof,
    /// The nodes that it has withstood.
    tried: u64,
}

impl Survivor {
    pub(super) fn is_tested(&self) -> bool {
        self.proof != Proof::Open || self.tried == HARDEST_TRY
    }
}

#[derive(Debug, Default)]
pub(super) struct Sifting {
    /// Wins, then draws, then the best tested.
    pub survivors: Vec<Survivor>,
    /// The longest refutation, beginning with the move that it refutes.
    pub longest_loss: Option<Win>,
}

/// Sifts the moves other than `refuted`.
pub(super) fn sift(game: &Game, refuted: Point, effort: &Effort) -> Sifting {
    let moves = ranked_moves(game, LEADERS, RANKING_NODES, effort).into_iter();
    let survivors = (moves.filter(|&point| point != refuted)).map(|point| Survivor {
        point,
        proof: Proof::Open,
        tried: 0,
    });
    let mut sifting = Sifting { survivors: survivors.collect(), longest_loss: None };
    for round in ROUNDS {
        round.run(game, &mut sifting, effort);
    }
    let chance = |survivor: &Survivor| Some(survivor.proof.standing()?.chance(game.next_mover()));
    sifting.survivors.sort_by_key(|survivor| Reverse((chance(survivor), survivor.is_tested())));
    sifting
}

impl Round {
    fn run(&self, game: &Game, sifting: &mut Sifting, effort: &Effort) {
        let (Sifting { survivors, longest_loss }, enemy) = (sifting, game.next_mover().opponent());
        let mut nodes_left = effort.nodes(self.nodes_in_all, game.variant());
        while nodes_left > 0 && !effort.is_stopped() && !self.has_enough(survivors) {
            let waiting =
                survivors.iter_mut().filter(|it| !it.is_tested() && it.tried < self.nodes_a_move);
            let mut batch: Vec<&mut Survivor> = waiting.take(self.batch).collect();
            if batch.is_empty() {
                return;
            }
            let proofs = effort.map(&batch, |survivor| match game.with_move(survivor.point) {
                Ok(next) => Proof::counted(&next, self.nodes_a_move, effort),
                Err(_) => (Proof::OutOfReach, 0),
            });
            for (survivor, (proof, nodes)) in batch.iter_mut().zip(proofs) {
                (survivor.proof, survivor.tried) = (proof, self.nodes_a_move);
                nodes_left = nodes_left.saturating_sub(nodes);
            }
            let refuted = survivors.extract_if(.., |it| it.proof.win_for(enemy).is_some());
            let losses =
                refuted.filter_map(|it| Some(preceded_by(it.point, it.proof.win_for(enemy)?)));
            *longest_loss = losses.chain(longest_loss.take()).max_by_key(|win| win.line.len());
        }
    }

    fn has_enough(&self, survivors: &[Survivor]) -> bool {
        let passed =
            survivors.iter().filter(|it| it.tried == HARDEST_TRY && it.proof == Proof::Open);
        self.nodes_a_move == HARDEST_TRY && survivors.len() > FEW && passed.count() >= SOME
    }
}
