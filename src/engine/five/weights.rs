//! The weights of the linear evaluation. A value or a policy logit is a sum over [`Feature`]s.
//!
//! The file is every weight in the order of [`Feature::index`], as a little-endian `i16`.

use std::sync::LazyLock;

use super::distance::{DistanceBiases, DistanceClass};
use super::pattern_code::CODES;
use crate::rules::{Role, Rule};

/// Value weights that add up to this are one point of score.
pub(crate) const VALUE_SCALE: i32 = 8;
/// A move whose logit is higher by this much is e times as likely to be best.
pub(crate) const POLICY_SCALE: i32 = 128;
pub(crate) const THREAT_SETS: usize = 1 << 10;

/// Which set of weights a side uses. Only in Renju do the sides play by different rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum WeightBucket {
    Plain,
    RenjuBlack,
    RenjuWhite,
}

impl WeightBucket {
    pub(crate) const ALL: [Self; 3] = [Self::Plain, Self::RenjuBlack, Self::RenjuWhite];

    pub(super) const fn of(rule: Rule, role: Role) -> Self {
        match (rule, role) {
            (Rule::Renju, Role::Black) => Self::RenjuBlack,
            (Rule::Renju, Role::White) => Self::RenjuWhite,
            _ => Self::Plain,
        }
    }
}

/// The side to move, or its opponent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Perspective {
    Us,
    Them,
}

impl Perspective {
    pub(crate) const BOTH: [Self; 2] = [Self::Us, Self::Them];
}

/// Whether the side to move has a threat to answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum ThreatState {
    Quiet,
    Threatened,
}

impl ThreatState {
    pub(crate) const BOTH: [Self; 2] = [Self::Quiet, Self::Threatened];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Feature {
    /// One side's pattern code on an open square.
    SquareValue(WeightBucket, Perspective, usize),
    /// Which kinds of threat each side can make.
    ThreatValue(WeightBucket, usize),
    /// One side's pattern code on the move's square.
    PatternPolicy(ThreatState, WeightBucket, Perspective, usize),
    /// The move's distance from one side's last move.
    DistancePolicy(ThreatState, Perspective, DistanceClass),
}

impl Feature {
    const CODE_TABLES: usize = WeightBucket::ALL.len() * 2;
    const FIRST_THREAT_VALUE: usize = Self::CODE_TABLES * CODES;
    const FIRST_PATTERN_POLICY: usize =
        Self::FIRST_THREAT_VALUE + WeightBucket::ALL.len() * THREAT_SETS;
    const FIRST_DISTANCE_POLICY: usize = Self::FIRST_PATTERN_POLICY + 2 * Self::CODE_TABLES * CODES;
    pub(crate) const COUNT: usize = Self::FIRST_DISTANCE_POLICY + 2 * 2 * DistanceClass::COUNT;

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::SquareValue(bucket, perspective, code) => {
                (bucket as usize * 2 + perspective as usize) * CODES + code
            }
            Self::ThreatValue(bucket, bits) => {
                Self::FIRST_THREAT_VALUE + bucket as usize * THREAT_SETS + bits
            }
            Self::PatternPolicy(state, bucket, perspective, code) => {
                let start = Self::FIRST_PATTERN_POLICY + state as usize * Self::CODE_TABLES * CODES;
                start + Self::SquareValue(bucket, perspective, code).index()
            }
            Self::DistancePolicy(state, perspective, distance) => {
                let table = state as usize * 2 + perspective as usize;
                Self::FIRST_DISTANCE_POLICY + table * DistanceClass::COUNT + distance.index()
            }
        }
    }
}

pub(crate) struct Weights {
    all: Box<[i16]>,
    pub(super) distance_biases: DistanceBiases,
}

impl Weights {
    pub(crate) fn built_in() -> &'static Self {
        const FILE: &[u8; 2 * Feature::COUNT] = include_bytes!("../../../assets/five.weights");
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| Weights::from_bytes(FILE));
        &WEIGHTS
    }

    pub(crate) fn from_bytes(bytes: &[u8; 2 * Feature::COUNT]) -> Self {
        let all: Box<[i16]> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        Self {
            distance_biases: DistanceBiases::new(|state, perspective, distance| {
                all[Feature::DistancePolicy(state, perspective, distance).index()]
            }),
            all,
        }
    }

    pub(super) fn get(&self, feature: Feature) -> i32 {
        self.all[feature.index()].into()
    }

    pub(super) fn pattern_policy(
        &self,
        state: ThreatState,
        bucket: WeightBucket,
        perspective: Perspective,
    ) -> &[i16; CODES] {
        let start = Feature::PatternPolicy(state, bucket, perspective, 0).index();
        self.all[start..].first_chunk().expect("a table has a weight for each code")
    }
}
