//! Each weight is a sum of parameters that it shares with its kin: the codes that have a pattern
//! or a pair of patterns in common, and the same code in other camps. So a rare code gets a
//! sensible weight from the common ones.

use std::collections::HashMap;

use crate::engine::five::code::Code;
use crate::engine::five::nearness::Nearness;
use crate::engine::five::pattern::Pattern;
use crate::engine::five::weights::{Camp, Feature, Mood, SITUATIONS, Turn};

/// Untouched squares are many, so their parameters must move slowly.
const SPACE_SCALE: f32 = 0.1;

/// One parameter's part in one weight.
pub(super) struct Tie {
    pub feature: usize,
    pub parameter: usize,
    pub factor: f32,
}

#[derive(Default)]
pub(super) struct Ties {
    pub all: Vec<Tie>,
    numbers: HashMap<(Scope, Trait), usize>,
}

/// Whose weights a parameter bears on; `None` is everyone's.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Scope {
    turn: Option<Turn>,
    mood: Option<Mood>,
    camp: Option<Camp>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Trait {
    One(Pattern),
    Two(Pattern, Pattern),
    All([Pattern; 4]),
    Situation(usize),
    Nearness(Nearness),
}

impl Ties {
    pub(super) fn parameters(&self) -> usize {
        self.numbers.len()
    }

    fn add(&mut self, feature: Feature, scope: Scope, traits: &[Trait], factor: f32) {
        for &shared in traits {
            let next = self.numbers.len();
            let parameter = *self.numbers.entry((scope, shared)).or_insert(next);
            self.all.push(Tie { feature: feature.index(), parameter, factor });
        }
    }
}

pub(super) fn of_worth() -> Ties {
    let mut ties = Ties::default();
    for camp in Camp::ALL {
        let camps = [None, Some(camp)].map(|camp| Scope { camp, ..Scope::default() });
        for (turn, patterns) in turns_and_codes() {
            let (feature, traits) =
                (Feature::Prospect(camp, turn, Code::number_of(patterns)), traits(patterns));
            // Squares far from the stones cancel between the sides, whatever the board's size.
            let sign = if turn == Turn::Moving { 1.0 } else { -1.0 };
            ties.add(feature, Scope::default(), &traits, sign * SPACE_SCALE);
            if patterns[3] > Pattern::OpenOne || patterns.contains(&Pattern::Foul) {
                for scope in camps {
                    ties.add(
                        feature,
                        Scope { turn: Some(turn), ..scope },
                        &traits,
                        scale(patterns),
                    );
                }
            }
        }
        for (bits, scope) in (0..SITUATIONS).flat_map(|bits| camps.map(|scope| (bits, scope))) {
            ties.add(Feature::Situation(camp, bits), scope, &[Trait::Situation(bits)], 1.0);
        }
    }
    ties
}

/// The weaker a code, the more squares have it.
fn scale(patterns: [Pattern; 4]) -> f32 {
    if patterns[3] >= Pattern::ClosedThree { 0.4 } else { 0.15 }
}

pub(super) fn of_promise() -> Ties {
    let mut ties = Ties::default();
    for mood in Mood::BOTH {
        for (turn, patterns) in turns_and_codes() {
            for camp in Camp::ALL {
                let feature = Feature::Shape(mood, camp, turn, Code::number_of(patterns));
                for (mood, camp) in [(None, None), (Some(mood), None), (Some(mood), Some(camp))] {
                    ties.add(
                        feature,
                        Scope { turn: Some(turn), mood, camp },
                        &traits(patterns),
                        1.0,
                    );
                }
            }
        }
        for (turn, nearness) in Nearness::all().flat_map(|it| Turn::BOTH.map(|turn| (turn, it))) {
            let scope = Scope { turn: Some(turn), mood: Some(mood), camp: None };
            ties.add(
                Feature::Follow(mood, turn, nearness),
                scope,
                &[Trait::Nearness(nearness)],
                2.0,
            );
        }
    }
    ties
}

fn turns_and_codes() -> impl Iterator<Item = (Turn, [Pattern; 4])> {
    Pattern::choices_of_four().flat_map(|patterns| Turn::BOTH.map(|turn| (turn, patterns)))
}

fn traits(patterns: [Pattern; 4]) -> Vec<Trait> {
    let pairs = Pattern::pairs_in(patterns).map(|[low, high]| Trait::Two(low, high));
    patterns.into_iter().map(Trait::One).chain(pairs).chain([Trait::All(patterns)]).collect()
}
