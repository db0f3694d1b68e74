//! Play by eye, with no look-ahead.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::judgement::Promise;
use super::picker::Picker;
use super::position::Position;
use super::square::Square;
use super::weights::{Mood, PROMISE_PER_NAT, Turn};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Glance {
    /// The chance, on each move, of noticing what the opponent is building.
    pub attention: f64,
    /// It picks among at most this many of the best-looking moves.
    pub choices: usize,
    /// At 1 it plays a move as often as the move is best; above, it favours the best less.
    pub whim: f64,
}

impl Glance {
    pub(crate) fn choose(self, position: &Position, rng: &mut impl Rng) -> Option<Square> {
        let is_attentive = rng.random_bool(self.attention);
        let (mood, squares) = match is_attentive {
            true => position.legal_candidates(),
            false => (Mood::Free, position.legal_squares()),
        };
        let (policy, mut picker) = (position.policy(mood), Picker::default());
        for square in squares.iter() {
            // An overlooked line still pulls a little, which keeps the play near the stones.
            let theirs = policy.share(square, Turn::Waiting) / if is_attentive { 1 } else { 8 };
            picker.add(square, policy.share(square, Turn::Moving) + theirs);
        }
        let moves: Vec<(Square, Promise)> = picker.take(self.choices).collect();
        let best = moves.first()?.1;
        let nats = |promise: Promise| f64::from(promise - best) / f64::from(PROMISE_PER_NAT);
        let chosen = moves.choose_weighted(rng, |&(_, promise)| (nats(promise) / self.whim).exp());
        chosen.ok().map(|&(square, _)| square)
    }
}
