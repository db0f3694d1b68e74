//! The NNUE's weights in floating point, and the arithmetic on them.
//!
//! The loops are plain and inlined, so the compiler makes vector code of them. The order of the
//! additions is fixed, so the width of the vectors does not change the results.

use bytemuck::{Pod, Zeroable};

use crate::engine::five::distance::DistanceClass;
use crate::engine::five::nnue::{CHANNELS, HALF, HIDDEN, ROW_ONE, file};
use crate::engine::five::weights::WeightBucket;

#[derive(Debug, Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Row(pub [f32; HALF]);

/// The layers after the accumulator, in the order of a network's file.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Head {
    pub hidden: [[f32; HIDDEN]; CHANNELS],
    pub hidden_bias: [[f32; HIDDEN]; WeightBucket::ALL.len()],
    pub value_hidden: [[f32; HIDDEN]; HIDDEN],
    pub value_hidden_bias: [f32; HIDDEN],
    pub value: [f32; HIDDEN],
    pub value_bias: f32,
    /// Indexed by threat state.
    pub policy: [[[f32; CHANNELS]; HIDDEN]; 2],
    pub policy_bias: [[f32; CHANNELS]; 2],
    /// Indexed by threat state, then by perspective.
    pub distance_biases: [[[f32; DistanceClass::COUNT]; 2]; 2],
    pub sharpness: [f32; HIDDEN],
    pub sharpness_bias: f32,
}

impl Head {
    pub(super) fn numbers(&self) -> &[f32; file::HEAD] {
        bytemuck::cast_ref(self)
    }

    pub(super) fn numbers_mut(&mut self) -> &mut [f32; file::HEAD] {
        bytemuck::cast_mut(self)
    }
}

/// The greatest activation.
pub(super) const CEILING: f32 = i8::MAX as f32 / ROW_ONE as f32;

impl Row {
    pub(super) const ZERO: Self = Self([0.0; HALF]);

    /// The nearest row that a network's file can hold.
    #[inline(always)]
    pub(super) fn rounded(mut self) -> Self {
        for number in &mut self.0 {
            *number = (number.clamp(-CEILING, CEILING) * ROW_ONE as f32).round_ties_even()
                / ROW_ONE as f32;
        }
        self
    }
}

#[inline(always)]
pub(super) fn add_scaled<const COUNT: usize>(
    sums: &mut [f32; COUNT],
    factor: f32,
    terms: &[f32; COUNT],
) {
    for at in 0..COUNT {
        sums[at] += factor * terms[at];
    }
}

#[inline(always)]
pub(super) fn dot<const COUNT: usize>(one: &[f32; COUNT], other: &[f32; COUNT]) -> f32 {
    let mut sums = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += one[lane] * other[lane];
        }
    }
    let [a, b, c, d, e, f, g, h] = sums;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[inline(always)]
pub(super) fn forward<const IN: usize, const OUT: usize>(
    weights: &[[f32; OUT]; IN],
    bias: &[f32; OUT],
    inputs: &[f32; IN],
) -> [f32; OUT] {
    let mut outputs = *bias;
    for (&input, weights) in inputs.iter().zip(weights) {
        add_scaled(&mut outputs, input, weights);
    }
    outputs
}

/// Adds to the `gradient` of a layer's weights and bias, and returns the gradient of its inputs. An
/// input at zero was clipped by the ReLU, so its gradient is zero.
#[inline(always)]
pub(super) fn backward<const IN: usize, const OUT: usize>(
    weights: &[[f32; OUT]; IN],
    inputs: &[f32; IN],
    grad: &[f32; OUT],
    gradient: (&mut [[f32; OUT]; IN], &mut [f32; OUT]),
) -> [f32; IN] {
    add_scaled(gradient.1, 1.0, grad);
    let mut input_grad = [0.0; IN];
    for at in 0..IN {
        if inputs[at] > 0.0 {
            add_scaled(&mut gradient.0[at], inputs[at], grad);
            input_grad[at] = dot(grad, &weights[at]);
        }
    }
    input_grad
}

#[inline(always)]
pub(super) fn clipped<const COUNT: usize>(mut numbers: [f32; COUNT], ceiling: f32) -> [f32; COUNT] {
    for number in &mut numbers {
        // `clamp` and `max` would spend instructions on handling NaN.
        *number = if *number > 0.0 { *number } else { 0.0 };
        *number = if *number < ceiling { *number } else { ceiling };
    }
    numbers
}
