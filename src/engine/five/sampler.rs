//! Move choice without a search: a random sample from the policy.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::linear::Logit;
use super::move_picker::MovePicker;
use super::position::Position;
use super::square::Square;
use super::weights::{POLICY_SCALE, Perspective, ThreatState};

#[derive(Debug, Clone, Copy)]
pub(crate) struct MoveSampler {
    /// The probability, on each move, of noticing the opponent's threats.
    pub attention: f64,
    /// Only this many of the policy's best moves are sampled from.
    pub top_k: usize,
    /// The softmax temperature: 1 follows the policy, and higher values are more random.
    pub temperature: f64,
}

impl MoveSampler {
    pub(crate) fn choose(self, position: &Position, rng: &mut impl Rng) -> Option<Square> {
        let is_attentive = rng.random_bool(self.attention);
        let (state, squares) = match is_attentive {
            true => position.legal_candidates(),
            false => (ThreatState::Quiet, position.legal_squares()),
        };
        let (policy, mut picker) = (position.policy(state), MovePicker::default());
        for square in squares.iter() {
            // Unnoticed enemy stones still count a little, which keeps the play near the stones.
            let theirs =
                policy.partial_logit(square, Perspective::Them) / if is_attentive { 1 } else { 8 };
            picker.add(square, policy.partial_logit(square, Perspective::Us) + theirs);
        }
        let moves: Vec<(Square, Logit)> = picker.take(self.top_k).collect();
        let best = moves.first()?.1;
        let nats = |logit: Logit| f64::from(logit - best) / f64::from(POLICY_SCALE);
        let chosen =
            moves.choose_weighted(rng, |&(_, logit)| (nats(logit) / self.temperature).exp());
        chosen.ok().map(|&(square, _)| square)
    }
}
