//! Move generation: which squares the search considers.

use super::position::Position;
use super::square::Square;
use super::square_set::SquareSet;
use super::weights::ThreatState;

impl Position {
    /// A move that needs no search: the centre of an empty board, a five, or the
    /// block of a five, even if the game is lost anyway.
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
    pub(crate) fn candidates(&self) -> (ThreatState, SquareSet) {
        match self.defences() {
            Some(defences) => (ThreatState::Threatened, defences),
            None => (ThreatState::Quiet, self.nearby()),
        }
    }

    /// The legal candidates. Never empty while the game goes on, even if every move loses.
    pub(crate) fn legal_candidates(&self) -> (ThreatState, SquareSet) {
        let (state, squares) = if self.threatens_five(self.to_move().opponent()) {
            (ThreatState::Threatened, self.blocks().into_iter().collect())
        } else {
            self.candidates()
        };
        let legal = self.legal_among(&squares);
        (state, if legal.is_empty() { self.legal_squares() } else { legal })
    }

    /// A natural-looking move for a side that loses whatever it plays. `None` if no move is legal.
    pub(crate) fn fallback_move(&self) -> Option<Square> {
        self.obvious_move().or_else(|| {
            let (state, squares) = self.legal_candidates();
            let policy = self.policy(state);
            squares.iter().max_by_key(|&square| policy.logit(square))
        })
    }

    /// The legal squares near the stones, or all legal squares if none is near.
    fn legal_squares(&self) -> SquareSet {
        let near = self.legal_among(&self.nearby());
        if near.is_empty() { self.legal_among(self.open()) } else { near }
    }

    pub(crate) fn legal_among(&self, squares: &SquareSet) -> SquareSet {
        squares.iter().filter(|&square| !self.is_forbidden(square, self.to_move())).collect()
    }
}
