//! Which moves are worth a thought.

use super::position::Position;
use super::set::SquareSet;
use super::square::Square;
use super::weights::Mood;

impl Position {
    /// A move that every level finds without thought: the centre of an empty board, a five, or
    /// the block of a five, even a hopeless one.
    pub(crate) fn obvious_move(&self) -> Option<Square> {
        let us = self.to_move();
        if self.open_count() == self.size().area() {
            return Some(self.size().centre().into());
        }
        self.fives(us).next().or_else(|| match *self.blocks() {
            [] => self.fives(us.opponent()).find(|&square| !self.is_forbidden(square, us)),
            [block] => Some(block),
            _ => None,
        })
    }

    /// The moves to search when neither side is one move from five. Some may be forbidden.
    #[inline]
    pub(crate) fn candidates(&self) -> (Mood, SquareSet) {
        match self.defences() {
            Some(defences) => (Mood::Pressed, defences),
            None => (Mood::Free, self.nearby()),
        }
    }

    /// The moves to choose among. While the game goes on there is one, even if all of them lose.
    pub(crate) fn legal_candidates(&self) -> (Mood, SquareSet) {
        let (mood, squares) = if self.threatens_five(self.to_move().opponent()) {
            (Mood::Pressed, self.blocks().into_iter().collect())
        } else {
            self.candidates()
        };
        let legal = self.legal_among(&squares);
        (mood, if legal.is_empty() { self.legal_squares() } else { legal })
    }

    /// The most natural move, for a side that loses whatever it does. `None` if none is legal.
    pub(crate) fn last_resort(&self) -> Option<Square> {
        self.obvious_move().or_else(|| {
            let (mood, squares) = self.legal_candidates();
            let policy = self.policy(mood);
            squares.iter().max_by_key(|&square| policy.promise(square))
        })
    }

    /// The legal squares near the stones, or failing those, all of them.
    pub(super) fn legal_squares(&self) -> SquareSet {
        let near = self.legal_among(&self.nearby());
        if near.is_empty() { self.legal_among(self.open()) } else { near }
    }

    pub(crate) fn legal_among(&self, squares: &SquareSet) -> SquareSet {
        squares.iter().filter(|&square| !self.is_forbidden(square, self.to_move())).collect()
    }
}
