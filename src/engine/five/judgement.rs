//! What the linear weights say of a position and of its moves.

use super::code::{CODES, Threat};
use super::nearness::Pull;
use super::position::Position;
use super::square::Square;
use super::weights::{Camp, Feature, Mood, Turn, WORTH_PER_POINT};
use crate::engine::score::Score;
use crate::rules::Role;

/// Far beyond any doubt about the result, and small enough for the hash table.
pub(super) const MOST_POINTS: i32 = 6_000;

/// How likely a move is to be best, as a logarithm. Only differences mean anything.
pub(crate) type Promise = i32;

/// Rates the moves of one position.
pub(crate) struct Policy<'a> {
    position: &'a Position,
    /// For the side to move, then for the other.
    sides: [(Role, &'a [i16; CODES], Pull<'a>); 2],
}

impl Policy<'_> {
    #[inline(always)]
    pub(crate) fn promise(&self, square: Square) -> Promise {
        self.share(square, Turn::Moving) + self.share(square, Turn::Waiting)
    }

    /// The part of a move's promise that comes from one side's stones.
    #[inline(always)]
    pub(super) fn share(&self, square: Square, turn: Turn) -> Promise {
        let (role, shapes, pull) = self.sides[turn as usize];
        i32::from(shapes[self.position.code(square, role).number()]) + i32::from(pull.at(square))
    }
}

impl Position {
    /// The worth of the position to the side to move, with no look-ahead.
    pub(crate) fn estimate(&self) -> Score {
        let worth: i32 = self.worth_features().map(|feature| self.weights().get(feature)).sum();
        Score::estimate((worth / WORTH_PER_POINT).clamp(-MOST_POINTS, MOST_POINTS))
    }

    pub(crate) fn policy(&self, mood: Mood) -> Policy<'_> {
        let side = |(role, turn)| {
            let shapes = self.weights().shapes(mood, self.camp(role), turn);
            (role, shapes, self.weights().pulls.of(mood, turn, self.last_move(role)))
        };
        Policy { position: self, sides: self.turns().map(side) }
    }

    /// The features whose weights add up to [`Self::estimate`].
    pub(crate) fn worth_features(&self) -> impl Iterator<Item = Feature> {
        let prospects = move |square| {
            self.turns().map(|(role, turn)| {
                Feature::Prospect(self.camp(role), turn, self.code(square, role).number())
            })
        };
        self.open().iter().flat_map(prospects).chain([self.situation()])
    }

    /// The features whose weights add up to a move's [promise](Policy::promise).
    #[cfg(any(test, feature = "lab"))]
    pub(crate) fn promise_features(
        &self,
        mood: Mood,
        square: Square,
    ) -> impl Iterator<Item = Feature> {
        let side = move |(role, turn)| {
            let shape =
                Feature::Shape(mood, self.camp(role), turn, self.code(square, role).number());
            let nearness = |last| super::nearness::Nearness::between(last, square);
            let follow =
                self.last_move(role).map(|last| Feature::Follow(mood, turn, nearness(last)));
            [shape].into_iter().chain(follow)
        };
        self.turns().into_iter().flat_map(side)
    }

    pub(crate) const fn turns(&self) -> [(Role, Turn); 2] {
        [(self.to_move(), Turn::Moving), (self.to_move().opponent(), Turn::Waiting)]
    }

    pub(crate) const fn camp(&self, role: Role) -> Camp {
        Camp::of(self.rule(), role)
    }

    fn situation(&self) -> Feature {
        let kinds = |role| {
            [Threat::DoubleThree, Threat::Four, Threat::FourAndMore, Threat::FourThree]
                .into_iter()
                .fold(0, |bits, threat| bits << 1 | usize::from(self.tally(role).has(threat)))
        };
        let (us, them) = (self.to_move(), self.to_move().opponent());
        let open_fours = self.tally(them).count(Threat::Unstoppable).min(3) as usize;
        Feature::Situation(self.camp(us), open_fours << 8 | kinds(them) << 4 | kinds(us))
    }
}
