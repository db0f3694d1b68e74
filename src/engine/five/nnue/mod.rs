//! The NNUE (efficiently updatable neural network), with a value head and a policy head.
//!
//! ```text
//! open square   sum of the rows of its six inputs, clipped    -> activation
//! board         sum of all activations                        -> accumulator -> hidden
//! value head    hidden -> value_hidden                        -> value, sharpness
//! policy head   (hidden -> policy) . activation + distance biases -> a move's logit
//! ```
//!
//! An activation has a half for each side's perspective, so a change of turn needs no update.

mod evaluator;
pub(crate) mod file;
pub(crate) mod input;
mod kernels;

#[cfg(test)]
mod reference;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};

pub(crate) use evaluator::Evaluator;
use input::Input;

use super::distance::DistanceBiases;
use super::weights::WeightBucket;
use crate::engine::score::Score;

/// The channels of one side's perspective.
pub(crate) const HALF: usize = 32;
pub(crate) const CHANNELS: usize = 2 * HALF;
/// The width of the hidden layers.
pub(crate) const HIDDEN: usize = 32;

/// The fixed-point scale of rows and activations: this stands for 1.
pub(crate) const ROW_ONE: i32 = 64;
/// The fixed-point scale from the accumulator on. Changing scale divides the activations' sum by
/// 16.
pub(crate) const ONE: i32 = 1 << 10;

pub(crate) static BUILT_IN_FILE: &[u8] = include_bytes!("../../../../assets/five.network");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Evaluation {
    /// For the side to move.
    pub score: Score,
    pub sharpness: Sharpness,
}

/// How much a search is expected to change an evaluation: the logarithm of the variance of that
/// change, relative to a usual position with the same score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Zeroable)]
pub(crate) struct Sharpness(i8);

impl Sharpness {
    pub(crate) const USUAL: Self = Self(0);
    const PER_NAT: i32 = 64;

    /// `nats` is scaled by [`ONE`].
    fn of_output(nats: i32) -> Self {
        Self((nats / (ONE / Self::PER_NAT)).clamp(i8::MIN.into(), i8::MAX.into()) as i8)
    }

    pub(crate) fn times(self, per_nat: i32) -> i32 {
        i32::from(self.0) * per_nat / Self::PER_NAT
    }
}

type Rows = [[i8; HALF]; Input::ROOM];

/// An input's rows from both perspectives, which share a cache line.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct RowPair([[i8; HALF]; 2]);

/// A dense layer from `2 * PAIRS` numbers to `OUT`.
#[repr(C, align(64))]
struct Layer<const PAIRS: usize, const OUT: usize> {
    /// Interleaved, since processors multiply and add two inputs in one step.
    weights: [[[i16; 2]; OUT]; PAIRS],
}

pub(crate) struct Network {
    rows: Box<[RowPair; Input::ROOM / 2]>,
    hidden: Layer<HALF, HIDDEN>,
    hidden_bias: [[i16; HIDDEN]; WeightBucket::ALL.len()],
    value_hidden: Layer<{ HIDDEN / 2 }, HIDDEN>,
    value_hidden_bias: [i16; HIDDEN],
    value: [i16; HIDDEN],
    value_bias: i16,
    /// Indexed by threat state.
    policy: [Layer<{ HIDDEN / 2 }, CHANNELS>; 2],
    policy_bias: [[i16; CHANNELS]; 2],
    distance_biases: DistanceBiases,
    sharpness: [i16; HIDDEN],
    sharpness_bias: i16,
}

impl Network {
    pub(crate) fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> =
            LazyLock::new(|| Network::new(file::Contents::built_in()));
        &NETWORK
    }

    #[inline(always)]
    fn rows(&self) -> &Rows {
        bytemuck::cast_ref(&*self.rows)
    }
}
