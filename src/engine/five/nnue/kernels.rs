//! The NNUE's SIMD kernels, generic over the instruction set.
//!
//! Everything is inlined, since only the caller is compiled for that instruction set. Sums wrap, so
//! that no file can cause a panic; a trained network never comes near an overflow.

use fearless_simd::prelude::*;
use fearless_simd::{i8x16, i8x32, i16x16, i32x8, u16x16};

use super::input::Inputs;
use super::{CHANNELS, HALF, Layer, ONE, Rows};
use crate::rules::Role;

/// One square's contribution to the accumulator, from each role's perspective. Never negative.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Activation(pub [[i8; HALF]; 2]);

/// The sum of the open squares' activations.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Accumulator(pub [[u16; HALF]; 2]);

/// The numbers in one vector of `i16`.
const LANES: usize = 16;

/// Sums a square's rows and applies a clipped ReLU. The additions saturate, so their order matters:
/// adding in pairs keeps the result the same when the board is turned or mirrored.
#[inline(always)]
pub(super) fn activate<S: Simd>(simd: S, rows: &Rows, inputs: Inputs) -> Activation {
    let mut activation = Activation::default();
    for (perspective, half) in activation.0.iter_mut().enumerate() {
        let mut pairs = [i8x32::splat(simd, 0); 3];
        for (sum, [one, other]) in pairs.iter_mut().zip(inputs.as_chunks().0) {
            *sum = i8x32::load_array_ref(simd, &rows[one.index() ^ perspective])
                .saturating_add(i8x32::load_array_ref(simd, &rows[other.index() ^ perspective]));
        }
        let [straight, diagonal, codes] = pairs;
        *half = straight.saturating_add(diagonal).saturating_add(codes).max(0).to_array();
    }
    activation
}

impl Accumulator {
    #[inline(always)]
    pub(super) fn exchange<S: Simd>(&mut self, simd: S, old: &Activation, new: &Activation) {
        for side in 0..2 {
            let gain = i8x32::load_array_ref(simd, &new.0[side])
                - i8x32::load_array_ref(simd, &old.0[side]);
            let gains: [i16x16<S>; 2] = gain.widen().into();
            for (sums, gain) in self.0[side].as_chunks_mut().0.iter_mut().zip(gains) {
                *sums = (u16x16::load_array(simd, *sums) + gain.cast_unsigned()).to_array();
            }
        }
    }

    /// `role`'s perspective, then its opponent's.
    #[inline(always)]
    pub(super) fn seen_by<S: Simd>(&self, simd: S, role: Role) -> [i16; CHANNELS] {
        let mut view = [0; CHANNELS];
        for (half, role) in view.as_chunks_mut::<HALF>().0.iter_mut().zip([role, role.opponent()]) {
            let sums = self.0[role as usize].as_chunks().0;
            for (part, sums) in half.as_chunks_mut().0.iter_mut().zip(sums) {
                *part = u16x16::load_array_ref(simd, sums)
                    .min(i16::MAX as u16)
                    .cast_signed()
                    .to_array();
            }
        }
        view
    }
}

impl<const PAIRS: usize, const OUT: usize> Layer<PAIRS, OUT> {
    /// Outputs below `floor` are raised to it.
    #[inline(always)]
    pub(super) fn apply<S: Simd, const IN: usize>(
        &self,
        simd: S,
        inputs: &[i16; IN],
        bias: &[i16; OUT],
        floor: i16,
    ) -> [i16; OUT] {
        const { assert!(IN == 2 * PAIRS && OUT <= CHANNELS && OUT.is_multiple_of(LANES)) };
        let mut sums = [i32x8::splat(simd, ONE / 2); CHANNELS / (LANES / 2)];
        for (&[first, second], weights) in inputs.as_chunks().0.iter().zip(&self.weights) {
            let pair = i32::from(first as u16) | i32::from(second) << 16;
            let pair: i16x16<S> = i32x8::splat(simd, pair).bitcast();
            for (sum, weights) in sums.iter_mut().zip(weights.as_flattened().as_chunks().0) {
                *sum += pair.pairwise_dot_product(i16x16::load_array_ref(simd, weights));
            }
        }
        let mut outputs = *bias;
        for (part, &[low, high]) in outputs.as_chunks_mut().0.iter_mut().zip(sums.as_chunks().0) {
            let scaled = (low >> ONE.ilog2()).saturating_narrow(high >> ONE.ilog2());
            *part = scaled.saturating_add(i16x16::load_array(simd, *part)).max(floor).to_array();
        }
        outputs
    }
}

#[inline(always)]
pub(super) fn dot<S: Simd, const COUNT: usize>(
    simd: S,
    one: &[i16; COUNT],
    other: &[i16; COUNT],
) -> i32 {
    let mut sum = i32x8::splat(simd, 0);
    for (one, other) in one.as_chunks().0.iter().zip(other.as_chunks().0) {
        sum += i16x16::load_array_ref(simd, one)
            .pairwise_dot_product(i16x16::load_array_ref(simd, other));
    }
    sum.reduce_sum()
}

impl Activation {
    /// Black's perspective, then White's.
    #[inline(always)]
    pub(super) fn widened<S: Simd>(&self, simd: S) -> [i16; CHANNELS] {
        let mut wide = [0; CHANNELS];
        for (wide, narrow) in
            wide.as_chunks_mut().0.iter_mut().zip(self.0.as_flattened().as_chunks().0)
        {
            let (low, high) = i8x16::load_array_ref(simd, narrow).widen();
            *wide = low.combine(high).to_array();
        }
        wide
    }
}
