//! Play by eye, with no look-ahead: the two lowest levels.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::candidates::Candidate;
use super::position::Position;
use super::windows::Square;

#[derive(Debug, Clone, Copy)]
pub(super) struct Glance {
    /// The chance, on each move, of noticing what the opponent is building.
    pub attention: f64,
    /// It picks at random among at most this many of the best-looking moves...
    pub choices: usize,
    /// ...that look at least this good, as a share of the best.
    pub good_enough: f64,
}

impl Glance {
    pub(super) fn choose(self, position: &Position, rng: &mut impl Rng) -> Option<Square> {
        let player = position.to_move();
        let attentive = rng.random_bool(self.attention);
        let mut moves: Vec<Candidate> = (position.open_squares(player, |_| true))
            .map(|square| {
                let theirs = position.prospect(player.opponent(), square).weight;
                // An overlooked line still pulls a little, which keeps the play near the marks.
                let seen = if attentive { theirs } else { 2 * theirs.isqrt() };
                Candidate::weighing(
                    position.prospect(player, square).weight + seen,
                    position,
                    square,
                )
            })
            .collect();
        moves.sort_unstable();
        moves.truncate(self.choices);
        let least = f64::from(moves.first()?.weight()) * self.good_enough;
        moves.retain(|candidate| f64::from(candidate.weight()) >= least);
        moves.choose(rng).map(|candidate| candidate.square)
    }
}
