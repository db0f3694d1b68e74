//! Feature factorisation for the NNUE. Each input's row is a sum of parameters: one of its own, and
//! some that it shares with similar inputs. So a rare input gets a sensible row from the common
//! ones.
//!
//! The inputs of an empty board have no parameters, and so a row of zeros. That is why one network
//! fits every size of board.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::float_network::{Row, add_scaled};
use crate::engine::five::nnue::input::{Arm, Input, LineFeature, LineInputs};
use crate::engine::five::pattern::Pattern;
use crate::engine::five::pattern_code::PatternCode;
use crate::engine::five::weights::{Perspective, WeightBucket};

/// One term of a row: `factor` times a parameter.
#[derive(Clone, Copy)]
struct Term {
    parameter: u32,
    factor: f32,
}

pub(super) struct Factoriser {
    /// By input, its own parameter first.
    by_input: Vec<Vec<Term>>,
    numbers: HashMap<VirtualFeature, u32>,
}

/// A property that one or several inputs have, with a parameter of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum VirtualFeature {
    OwnCode(WeightBucket, Perspective, [Pattern; 4]),
    /// The same code in any bucket.
    PatternCode(Perspective, [Pattern; 4]),
    One(Perspective, Pattern),
    Two(Perspective, Pattern, Pattern),
    OwnLine(LineFeature),
    Arm(Arm),
}

impl VirtualFeature {
    /// The greater it is, the faster such a parameter moves its rows.
    const fn factor(self) -> f32 {
        match self {
            Self::OwnCode(..) => 0.25,
            Self::Two(..) | Self::Arm(_) => 0.3,
            Self::PatternCode(..) | Self::One(..) | Self::OwnLine(_) => 0.5,
        }
    }
}

impl Factoriser {
    pub(super) fn shared() -> &'static Self {
        static SHARED: LazyLock<Factoriser> = LazyLock::new(Factoriser::new);
        &SHARED
    }

    fn new() -> Self {
        let mut factoriser =
            Self { by_input: vec![Vec::new(); Input::ROOM], numbers: HashMap::new() };
        for patterns in Pattern::choices_of_four() {
            let is_foul = patterns.contains(&Pattern::Foul);
            let is_significant = patterns[3] > Pattern::OpenOne && patterns[3] != Pattern::Five;
            for bucket in WeightBucket::ALL {
                let occurs = !is_foul || bucket == WeightBucket::RenjuBlack;
                if occurs && (is_significant || is_foul) {
                    factoriser.add_code(bucket, patterns);
                }
            }
        }
        for line in LineFeature::all().filter(|&line| line <= line.mirrored()) {
            let virtual_features = [VirtualFeature::OwnLine(line)]
                .into_iter()
                .chain(line.arms().map(VirtualFeature::Arm));
            factoriser.add(LineInputs::shared().get(line), virtual_features);
        }
        factoriser
    }

    fn add_code(&mut self, bucket: WeightBucket, patterns: [Pattern; 4]) {
        let own = Input::own_code(bucket, PatternCode::number_of(patterns));
        for (input, perspective) in [(own, Perspective::Us), (own.flipped(), Perspective::Them)] {
            let whole = [
                VirtualFeature::OwnCode(bucket, perspective, patterns),
                VirtualFeature::PatternCode(perspective, patterns),
            ];
            let ones = patterns.map(|pattern| VirtualFeature::One(perspective, pattern));
            let twos = Pattern::pairs_in(patterns)
                .map(|[low, high]| VirtualFeature::Two(perspective, low, high));
            self.add(input, whole.into_iter().chain(ones).chain(twos));
        }
    }

    fn add(&mut self, input: Input, virtual_features: impl Iterator<Item = VirtualFeature>) {
        for shared in virtual_features {
            let next = self.numbers.len() as u32;
            let parameter = *self.numbers.entry(shared).or_insert(next);
            self.by_input[input.index()].push(Term { parameter, factor: shared.factor() });
        }
    }

    pub(super) fn parameters(&self) -> usize {
        self.numbers.len()
    }

    pub(super) fn is_trainable(&self, input: Input) -> bool {
        !self.by_input[input.index()].is_empty()
    }

    /// The row of the input with this `index`.
    #[inline(always)]
    pub(super) fn row(&self, index: usize, parameters: &[Row]) -> Row {
        let mut row = Row::ZERO;
        for &Term { parameter, factor } in &self.by_input[index] {
            add_scaled(&mut row.0, factor, &parameters[parameter as usize].0);
        }
        row
    }

    /// Adds the gradient of a row to the gradients of its parameters.
    #[inline(always)]
    pub(super) fn backpropagate(&self, index: usize, gradient: &Row, parameters: &mut [Row]) {
        for &Term { parameter, factor } in &self.by_input[index] {
            add_scaled(&mut parameters[parameter as usize].0, factor, &gradient.0);
        }
    }

    /// Adds `row` to one input's own parameter, so that no other input changes.
    pub(super) fn add_to_own_parameter(&self, index: usize, row: &Row, parameters: &mut [Row]) {
        if let Some(&Term { parameter, factor }) = self.by_input[index].first() {
            add_scaled(&mut parameters[parameter as usize].0, factor.recip(), &row.0);
        }
    }
}
