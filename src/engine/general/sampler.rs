//! Move choice without a search, for the two lowest levels: a random one of the best-ordered moves.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::candidates::Candidate;
use super::position::Position;
use super::windows::Square;

#[derive(Debug, Clone, Copy)]
pub(super) struct MoveSampler {
    /// The probability, on each move, of noticing the opponent's lines.
    pub attention: f64,
    /// Only this many of the best moves are sampled from.
    pub top_k: usize,
    /// A move needs at least this share of the best move's weight.
    pub min_share: f64,
}

impl MoveSampler {
    pub(super) fn choose(self, position: &Position, rng: &mut impl Rng) -> Option<Square> {
        let player = position.to_move();
        let attentive = rng.random_bool(self.attention);
        let mut moves: Vec<Candidate> = (position.open_squares(player, |_| true))
            .map(|square| {
                let theirs = position.window_sum(player.opponent(), square).weight;
                // Unnoticed enemy lines still count a little, which keeps the play near the marks.
                let seen = if attentive { theirs } else { 2 * theirs.isqrt() };
                Candidate::with_weight(
                    position.window_sum(player, square).weight + seen,
                    position,
                    square,
                )
            })
            .collect();
        moves.sort_unstable();
        moves.truncate(self.top_k);
        let least = f64::from(moves.first()?.weight()) * self.min_share;
        moves.retain(|candidate| f64::from(candidate.weight()) >= least);
        moves.choose(rng).map(|candidate| candidate.square)
    }
}
