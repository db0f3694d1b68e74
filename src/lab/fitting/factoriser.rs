//! Feature factorisation for the linear weights. Each weight is a sum of parameters that it shares
//! with similar features: codes with a pattern or a pair of patterns in common, and the same code
//! in other buckets. So a rare code gets a sensible weight from the common ones.

use std::collections::HashMap;

use crate::engine::five::distance::DistanceClass;
use crate::engine::five::pattern::Pattern;
use crate::engine::five::pattern_code::PatternCode;
use crate::engine::five::weights::{Feature, Perspective, THREAT_SETS, ThreatState, WeightBucket};

/// Most squares are far from any stone, so the parameters that they share must move slowly.
const SPACE_SCALE: f32 = 0.1;

/// One term of a weight: `factor` times a parameter.
pub(super) struct Term {
    pub feature: usize,
    pub parameter: usize,
    pub factor: f32,
}

#[derive(Default)]
pub(super) struct Factoriser {
    pub all: Vec<Term>,
    numbers: HashMap<(Scope, VirtualFeature), usize>,
}

/// Which weights share a parameter. `None` means all of them.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Scope {
    perspective: Option<Perspective>,
    state: Option<ThreatState>,
    bucket: Option<WeightBucket>,
}

/// A property that several features have in common, with a parameter of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum VirtualFeature {
    One(Pattern),
    Two(Pattern, Pattern),
    All([Pattern; 4]),
    ThreatSet(usize),
    DistanceClass(DistanceClass),
}

impl Factoriser {
    pub(super) fn parameters(&self) -> usize {
        self.numbers.len()
    }

    fn add(
        &mut self,
        feature: Feature,
        scope: Scope,
        virtual_features: &[VirtualFeature],
        factor: f32,
    ) {
        for &shared in virtual_features {
            let next = self.numbers.len();
            let parameter = *self.numbers.entry((scope, shared)).or_insert(next);
            self.all.push(Term { feature: feature.index(), parameter, factor });
        }
    }
}

pub(super) fn for_value() -> Factoriser {
    let mut factoriser = Factoriser::default();
    for bucket in WeightBucket::ALL {
        let buckets = [None, Some(bucket)].map(|bucket| Scope { bucket, ..Scope::default() });
        for (perspective, patterns) in perspectives_and_codes() {
            let (feature, virtual_features) = (
                Feature::SquareValue(bucket, perspective, PatternCode::number_of(patterns)),
                virtual_features(patterns),
            );
            // Squares far from the stones cancel between the sides, whatever the board's size.
            let sign = if perspective == Perspective::Us { 1.0 } else { -1.0 };
            factoriser.add(feature, Scope::default(), &virtual_features, sign * SPACE_SCALE);
            if patterns[3] > Pattern::OpenOne || patterns.contains(&Pattern::Foul) {
                for scope in buckets {
                    factoriser.add(
                        feature,
                        Scope { perspective: Some(perspective), ..scope },
                        &virtual_features,
                        scale(patterns),
                    );
                }
            }
        }
        for (bits, scope) in (0..THREAT_SETS).flat_map(|bits| buckets.map(|scope| (bits, scope))) {
            factoriser.add(
                Feature::ThreatValue(bucket, bits),
                scope,
                &[VirtualFeature::ThreatSet(bits)],
                1.0,
            );
        }
    }
    factoriser
}

/// Weaker codes occur on more squares, so their parameters get a smaller factor.
fn scale(patterns: [Pattern; 4]) -> f32 {
    if patterns[3] >= Pattern::ClosedThree { 0.4 } else { 0.15 }
}

pub(super) fn for_policy() -> Factoriser {
    let mut factoriser = Factoriser::default();
    for state in ThreatState::BOTH {
        for (perspective, patterns) in perspectives_and_codes() {
            for bucket in WeightBucket::ALL {
                let feature = Feature::PatternPolicy(
                    state,
                    bucket,
                    perspective,
                    PatternCode::number_of(patterns),
                );
                for (state, bucket) in
                    [(None, None), (Some(state), None), (Some(state), Some(bucket))]
                {
                    factoriser.add(
                        feature,
                        Scope { perspective: Some(perspective), state, bucket },
                        &virtual_features(patterns),
                        1.0,
                    );
                }
            }
        }
        for (perspective, distance) in DistanceClass::all()
            .flat_map(|it| Perspective::BOTH.map(|perspective| (perspective, it)))
        {
            let scope = Scope { perspective: Some(perspective), state: Some(state), bucket: None };
            factoriser.add(
                Feature::DistancePolicy(state, perspective, distance),
                scope,
                &[VirtualFeature::DistanceClass(distance)],
                2.0,
            );
        }
    }
    factoriser
}

fn perspectives_and_codes() -> impl Iterator<Item = (Perspective, [Pattern; 4])> {
    Pattern::choices_of_four()
        .flat_map(|patterns| Perspective::BOTH.map(|perspective| (perspective, patterns)))
}

fn virtual_features(patterns: [Pattern; 4]) -> Vec<VirtualFeature> {
    let pairs = Pattern::pairs_in(patterns).map(|[low, high]| VirtualFeature::Two(low, high));
    patterns
        .into_iter()
        .map(VirtualFeature::One)
        .chain(pairs)
        .chain([VirtualFeature::All(patterns)])
        .collect()
}
