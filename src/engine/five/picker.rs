//! Hands out a node's moves, most promising first. Most nodes need only a few, so it never sorts.

use arrayvec::ArrayVec;

use super::judgement::Promise;
use super::square::{SQUARES, Square};

/// A promise above a square's number, so that the best move is the greatest integer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rated(i32);

#[derive(Default)]
pub(super) struct Picker(ArrayVec<Rated, SQUARES>);

impl Picker {
    #[inline(always)]
    pub(super) fn add(&mut self, square: Square, promise: Promise) {
        self.0.push(Rated(promise * SQUARES as i32 + square.index() as i32));
    }
}

impl Iterator for Picker {
    type Item = (Square, Promise);

    fn next(&mut self) -> Option<Self::Item> {
        // Two plain passes vectorise, where one that tracks an index does not.
        let best = Rated(self.0.iter().map(|rated| rated.0).reduce(i32::max)?);
        self.0.swap_remove(self.0.iter().position(|&rated| rated == best)?);
        let squares = SQUARES as i32;
        Some((Square::new(best.0.rem_euclid(squares) as usize), best.0.div_euclid(squares)))
    }
}
