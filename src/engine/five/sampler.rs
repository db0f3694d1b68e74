//! A random sample from the policy, which makes self-play vary.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::linear::Logit;
use super::move_picker::MovePicker;
use super::position::Position;
use super::square::Square;
use super::weights::POLICY_SCALE;

#[derive(Debug, Clone, Copy)]
pub(crate) struct MoveSampler {
    /// Only this many of the policy's best moves are sampled from.
    pub top_k: usize,
    /// The softmax temperature: 1 follows the policy, and higher values are more random.
    pub temperature: f64,
}

impl MoveSampler {
    pub(crate) fn choose(self, position: &Position, rng: &mut impl Rng) -> Option<Square> {
        let (state, squares) = position.legal_candidates();
        let (policy, mut picker) = (position.policy(state), MovePicker::default());
        squares.iter().for_each(|square| picker.add(square, policy.logit(square)));
        let moves: Vec<(Square, Logit)> = picker.take(self.top_k).collect();
        let best = moves.first()?.1;
        let nats = |logit: Logit| f64::from(logit - best) / f64::from(POLICY_SCALE);
        let chosen =
            moves.choose_weighted(rng, |&(_, logit)| (nats(logit) / self.temperature).exp());
        chosen.ok().map(|&(square, _)| square)
    }
}
