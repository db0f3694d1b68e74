//! Move ordering: yields a node's moves, best first. Most nodes need only a few, so it selects each
//! in turn and never sorts.

use arrayvec::ArrayVec;

use super::square::{SQUARES, Square};

/// Higher is tried first. In the search it is a policy logit plus a history bonus.
pub(super) type MoveOrderingScore = i32;

/// A move's ordering score in the high bits and its square in the low, so that moves compare as
/// integers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ScoredMove(i32);

#[derive(Default)]
pub(super) struct MovePicker(ArrayVec<ScoredMove, SQUARES>);

impl MovePicker {
    #[inline(always)]
    pub(super) fn add(&mut self, square: Square, score: MoveOrderingScore) {
        self.0.push(ScoredMove(score * SQUARES as i32 + square.index() as i32));
    }

    /// The next move's score.
    pub(super) fn peek_score(&self) -> Option<MoveOrderingScore> {
        self.best().map(|best| best.0.div_euclid(SQUARES as i32))
    }

    fn best(&self) -> Option<ScoredMove> {
        self.0.iter().map(|scored| scored.0).reduce(i32::max).map(ScoredMove)
    }
}

impl Iterator for MovePicker {
    type Item = (Square, MoveOrderingScore);

    fn next(&mut self) -> Option<Self::Item> {
        // Two simple passes vectorise; one pass that tracks an index does not.
        let best = self.best()?;
        self.0.swap_remove(self.0.iter().position(|&scored| scored == best)?);
        let squares = SQUARES as i32;
        Some((Square::new(best.0.rem_euclid(squares) as usize), best.0.div_euclid(squares)))
    }
}
