//! Training examples for the linear weights.

use super::super::labels::{self, Target, logistic_loss};
use super::super::{PlayedGame, UnplayableGame};
use super::adam::Example;
use crate::engine::five::weights::Feature;
use crate::engine::five::{Position, Square};

/// A position, and its side to move's chance of winning.
pub(super) struct ValueExample {
    /// Each feature's index, and how often it occurs.
    features: Box<[(u32, f32)]>,
    chance: f32,
}

/// A position's candidate moves, with the best one first.
pub(super) struct PolicyExample {
    /// The indices of each move's features in turn.
    features: Box<[u32]>,
    per_move: usize,
}

#[derive(Default)]
pub(super) struct Examples {
    pub value: Vec<ValueExample>,
    pub policy: Vec<PolicyExample>,
}

impl Examples {
    pub(super) fn add_game(&mut self, played: &PlayedGame) -> Result<(), UnplayableGame> {
        labels::replay(played, |position, Target { chance, best, .. }| {
            self.value.extend(chance.map(|chance| ValueExample::new(position, chance)));
            self.policy.extend(best.map(|best| PolicyExample::new(position, best)));
        })
    }
}

impl ValueExample {
    fn new(position: &Position, chance: f32) -> Self {
        let mut indices: Vec<usize> = position.value_features().map(Feature::index).collect();
        indices.sort_unstable();
        let runs = indices.chunk_by(|one, other| one == other);
        Self { features: runs.map(|run| (run[0] as u32, run.len() as f32)).collect(), chance }
    }
}

impl Example for ValueExample {
    fn loss_and_gradient(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let logit: f32 =
            self.features.iter().map(|&(index, count)| weights[index as usize] * count).sum();
        let (loss, error) = logistic_loss(logit, self.chance);
        for &(index, count) in &self.features {
            gradient[index as usize] += error * count;
        }
        loss
    }
}

impl PolicyExample {
    fn new(position: &Position, best: Square) -> Self {
        let (state, squares) = position.legal_candidates();
        let moves = [best].into_iter().chain(squares.iter().filter(|&square| square != best));
        let features = moves.flat_map(|square| position.policy_features(state, square));
        Self {
            features: features.map(|feature| feature.index() as u32).collect(),
            per_move: position.policy_features(state, best).count(),
        }
    }
}

impl Example for PolicyExample {
    fn loss_and_gradient(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let moves = || self.features.chunks_exact(self.per_move);
        let logit = |features: &[u32]| features.iter().map(|&at| weights[at as usize]).sum::<f32>();
        let odds: Vec<f32> = moves().map(|features| logit(features).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (place, (features, odds)) in moves().zip(&odds).enumerate() {
            let error = odds / total - f32::from(place == 0);
            features.iter().for_each(|&index| gradient[index as usize] += error);
        }
        (total / odds[0]).ln()
    }
}
