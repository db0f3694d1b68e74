//! What a game teaches, in terms of the linear features.

use super::super::teaching::{self, Target, surprise};
use super::super::{PlayedGame, UnplayableGame};
use super::descent::Lesson;
use crate::engine::five::weights::Feature;
use crate::engine::five::{Position, Square};

/// A position, and its side to move's chance of winning.
pub(super) struct WorthLesson {
    /// Each feature's index, and how often it occurs.
    features: Box<[(u32, f32)]>,
    chance: f32,
}

/// A choice of moves, the best one first.
pub(super) struct PromiseLesson {
    /// The indices of each move's features in turn.
    features: Box<[u32]>,
    per_move: usize,
}

#[derive(Default)]
pub(super) struct Lessons {
    pub worth: Vec<WorthLesson>,
    pub promise: Vec<PromiseLesson>,
}

impl Lessons {
    pub(super) fn draw_from(&mut self, played: &PlayedGame) -> Result<(), UnplayableGame> {
        teaching::replay(played, |position, Target { chance, best }| {
            self.worth.extend(chance.map(|chance| WorthLesson::new(position, chance)));
            self.promise.extend(best.map(|best| PromiseLesson::new(position, best)));
        })
    }
}

impl WorthLesson {
    fn new(position: &Position, chance: f32) -> Self {
        let mut indices: Vec<usize> = position.worth_features().map(Feature::index).collect();
        indices.sort_unstable();
        let runs = indices.chunk_by(|one, other| one == other);
        Self { features: runs.map(|run| (run[0] as u32, run.len() as f32)).collect(), chance }
    }
}

impl Lesson for WorthLesson {
    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let lead: f32 =
            self.features.iter().map(|&(index, count)| weights[index as usize] * count).sum();
        let (loss, error) = surprise(lead, self.chance);
        for &(index, count) in &self.features {
            gradient[index as usize] += error * count;
        }
        loss
    }
}

impl PromiseLesson {
    fn new(position: &Position, best: Square) -> Self {
        let (mood, squares) = position.legal_candidates();
        let moves = [best].into_iter().chain(squares.iter().filter(|&square| square != best));
        let features = moves.flat_map(|square| position.promise_features(mood, square));
        Self {
            features: features.map(|feature| feature.index() as u32).collect(),
            per_move: position.promise_features(mood, best).count(),
        }
    }
}

impl Lesson for PromiseLesson {
    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let moves = || self.features.chunks_exact(self.per_move);
        let promise =
            |features: &[u32]| features.iter().map(|&at| weights[at as usize]).sum::<f32>();
        let odds: Vec<f32> = moves().map(|features| promise(features).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (place, (features, odds)) in moves().zip(&odds).enumerate() {
            let error = odds / total - f32::from(place == 0);
            features.iter().for_each(|&index| gradient[index as usize] += error);
        }
        (total / odds[0]).ln()
    }
}
