//! The linear evaluation: a position's value and its moves' policy, as sums of weights.

use super::distance::DistanceBias;
use super::pattern_code::{CODES, Threat};
use super::position::Position;
use super::square::Square;
use super::weights::{Feature, Perspective, ThreatState, VALUE_SCALE, WeightBucket};
use crate::engine::score::Score;
use crate::rules::Role;

/// Evaluations are clamped to this: a certain win, yet small enough for the transposition table.
pub(super) const MAX_POINTS: i32 = 6_000;

/// A move's policy score: the logarithm of its probability of being best, plus a constant.
pub(crate) type Logit = i32;

/// The linear policy in one position. It orders the moves.
pub(crate) struct Policy<'a> {
    position: &'a Position,
    /// The side to move, then its opponent.
    sides: [(Role, &'a [i16; CODES], DistanceBias<'a>); 2],
}

impl Policy<'_> {
    #[inline(always)]
    pub(crate) fn logit(&self, square: Square) -> Logit {
        self.partial_logit(square, Perspective::Us) + self.partial_logit(square, Perspective::Them)
    }

    /// The part of a move's logit that comes from one side's stones.
    #[inline(always)]
    fn partial_logit(&self, square: Square, perspective: Perspective) -> Logit {
        let (role, pattern_policy, distance_bias) = self.sides[perspective as usize];
        i32::from(pattern_policy[self.position.code(square, role).number()])
            + i32::from(distance_bias.at(square))
    }
}

impl Position {
    /// The static evaluation, for the side to move.
    pub(crate) fn evaluate(&self) -> Score {
        let value: i32 = self.value_features().map(|feature| self.weights().get(feature)).sum();
        Score::estimate((value / VALUE_SCALE).clamp(-MAX_POINTS, MAX_POINTS))
    }

    pub(crate) fn policy(&self, state: ThreatState) -> Policy<'_> {
        let side = |(role, perspective)| {
            let pattern_policy =
                self.weights().pattern_policy(state, self.bucket(role), perspective);
            (
                role,
                pattern_policy,
                self.weights().distance_biases.of(state, perspective, self.last_move(role)),
            )
        };
        Policy { position: self, sides: self.perspectives().map(side) }
    }

    /// The features whose weights add up to [`Self::evaluate`].
    pub(crate) fn value_features(&self) -> impl Iterator<Item = Feature> {
        let square_values = move |square| {
            self.perspectives().map(|(role, perspective)| {
                Feature::SquareValue(
                    self.bucket(role),
                    perspective,
                    self.code(square, role).number(),
                )
            })
        };
        self.open().iter().flat_map(square_values).chain([self.threat_feature()])
    }

    /// The features whose weights add up to [`Policy::logit`].
    #[cfg(any(test, feature = "lab"))]
    pub(crate) fn policy_features(
        &self,
        state: ThreatState,
        square: Square,
    ) -> impl Iterator<Item = Feature> {
        let side = move |(role, perspective)| {
            let by_pattern = Feature::PatternPolicy(
                state,
                self.bucket(role),
                perspective,
                self.code(square, role).number(),
            );
            let distance = |last| super::distance::DistanceClass::between(last, square);
            let by_distance = self
                .last_move(role)
                .map(|last| Feature::DistancePolicy(state, perspective, distance(last)));
            [by_pattern].into_iter().chain(by_distance)
        };
        self.perspectives().into_iter().flat_map(side)
    }

    pub(crate) const fn perspectives(&self) -> [(Role, Perspective); 2] {
        [(self.to_move(), Perspective::Us), (self.to_move().opponent(), Perspective::Them)]
    }

    pub(crate) const fn bucket(&self, role: Role) -> WeightBucket {
        WeightBucket::of(self.rule(), role)
    }

    fn threat_feature(&self) -> Feature {
        let kinds = |role| {
            [Threat::DoubleThree, Threat::Four, Threat::FourAndMore, Threat::FourThree]
                .into_iter()
                .fold(0, |bits, threat| {
                    bits << 1 | usize::from(self.threat_counts(role).has(threat))
                })
        };
        let (us, them) = (self.to_move(), self.to_move().opponent());
        let open_fours = self.threat_counts(them).count(Threat::Unstoppable).min(3) as usize;
        Feature::ThreatValue(self.bucket(us), open_fours << 8 | kinds(them) << 4 | kinds(us))
    }
}
