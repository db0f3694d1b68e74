//! Tries to prove that each move of a position loses, with a growing node budget, and vets the best
//! of those that are left.

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use super::estimate::ranked_moves;
use super::proof::{Proof, preceded_by};
use super::vetting::{self, Vetted};
use super::{Chance, Effort, Standing};
use crate::engine::solver::Win;
use crate::rules::{Game, Point};

const MULTI_PV: NonZeroUsize = NonZeroUsize::new(3).unwrap();
const RANKING_NODES: u64 = 160_000;
/// Vetting goes by pairs, and ends with a pair that has a sound move, or after this many.
const MAX_PAIRS_VETTED: usize = 2;

/// Each pass tries the best-ranked remaining moves, with more nodes than the pass before.
struct Pass {
    nodes_per_move: u64,
    /// Checked only between batches, so the result does not depend on the number of threads.
    total_nodes: u64,
    batch: usize,
}

const PASSES: [Pass; 3] = [
    Pass { nodes_per_move: 2_000, total_nodes: 600_000, batch: 64 },
    Pass { nodes_per_move: 16_000, total_nodes: 400_000, batch: 8 },
    Pass { nodes_per_move: 100_000, total_nodes: 400_000, batch: 4 },
];

/// A move that is not proven to lose.
#[derive(Debug, Clone)]
pub(super) struct UnrefutedMove {
    pub point: Point,
    /// The result for the position after the move.
    pub proof: Proof,
    /// The largest node budget that failed to refute it.
    tried: u64,
    vetted: Option<Vetted>,
}

impl UnrefutedMove {
    /// `Some` if it can be recommended.
    pub(super) fn standing(&self) -> Option<Standing> {
        self.proof.standing().or_else(|| self.vetted.as_ref()?.standing())
    }
}

#[derive(Debug, Default)]
pub(super) struct Refutations {
    /// Wins, then draws, then sound moves, then doubtful ones, then the rest.
    pub unrefuted: Vec<UnrefutedMove>,
    /// The longest refutation, beginning with the move that it refutes.
    pub longest_loss: Option<Win>,
}

/// Tries to refute every move except `refuted`, which is already known to lose.
pub(super) fn refute_moves(game: &Game, refuted: Option<Point>, effort: &Effort) -> Refutations {
    let mut moves = ranked_moves(game, MULTI_PV, RANKING_NODES, effort);
    moves.retain(|&point| Some(point) != refuted);
    let untried = |point| UnrefutedMove { point, proof: Proof::Open, tried: 0, vetted: None };
    let unrefuted = moves.into_iter().map(untried).collect();
    let mut refutations = Refutations { unrefuted, longest_loss: None };
    for pass in PASSES {
        pass.run(game, &mut refutations, effort);
    }
    // A four that only puts the threat off is no advice, while there is any other.
    refutations
        .unrefuted
        .sort_by_cached_key(|it| vetting::stalled_defence(game, it.point, effort).is_some());
    refutations.vet(game, effort);
    let player = game.next_mover();
    refutations.unrefuted.sort_by_key(|it| {
        let chance = match it.vetted {
            Some(Vetted::Doubtful(chance)) => Some(chance),
            _ => it.standing().map(|standing| standing.chance(player)),
        };
        Reverse((
            it.proof.standing().map(|it| it.chance(player)),
            chance.unwrap_or(Chance::of_percent(0)),
        ))
    });
    refutations
}

/// The moves that can be recommended, best first, and how many moves are not refuted.
#[cfg(feature = "lab")]
pub(crate) fn sound_moves(game: &Game, effort: &Effort) -> (Vec<Point>, usize) {
    let Refutations { unrefuted, .. } = refute_moves(game, None, effort);
    let sound = unrefuted.iter().filter(|it| it.standing().is_some());
    (sound.map(|it| it.point).collect(), unrefuted.len())
}

impl Refutations {
    fn vet(&mut self, game: &Game, effort: &Effort) {
        for _ in 0..MAX_PAIRS_VETTED {
            if self.unrefuted.iter().any(|it| it.standing().is_some()) || effort.is_stopped() {
                return;
            }
            let waiting = self.unrefuted.iter_mut().filter(|it| it.vetted.is_none());
            let mut pair = Vec::from_iter(waiting.take(2));
            let verdicts = effort.map(&pair, |it| Vetted::of(game, it.point, effort));
            for (candidate, vetted) in pair.iter_mut().zip(verdicts) {
                if let Vetted::Refuted(win) = &vetted {
                    candidate.proof = Proof::Won(game.next_mover().opponent(), win.clone());
                }
                candidate.vetted = Some(vetted);
            }
            self.drop_refuted(game);
        }
    }

    fn drop_refuted(&mut self, game: &Game) {
        let opponent = game.next_mover().opponent();
        let refuted = self.unrefuted.extract_if(.., |it| it.proof.win_for(opponent).is_some());
        let losses =
            refuted.filter_map(|it| Some(preceded_by(it.point, it.proof.win_for(opponent)?)));
        self.longest_loss = losses.chain(self.longest_loss.take()).max_by_key(|win| win.line.len());
    }
}

impl Pass {
    fn run(&self, game: &Game, refutations: &mut Refutations, effort: &Effort) {
        let mut nodes_left = effort.nodes(self.total_nodes, game.variant());
        while nodes_left > 0 && !effort.is_stopped() {
            let is_waiting =
                |it: &&mut UnrefutedMove| it.proof == Proof::Open && it.tried < self.nodes_per_move;
            let mut batch = Vec::from_iter(
                refutations.unrefuted.iter_mut().filter(is_waiting).take(self.batch),
            );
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
            refutations.drop_refuted(game);
        }
    }
}
