//! A small network that gives a position's worth and its moves' promise.
//!
//! ```text
//! each open square   six inputs -> the sum of their rows, clipped = its activation
//! the board          all activations added up = the pool -> the gist -> the verdict -> worth
//! each move          the gist -> a taste; taste . activation + the pull of the last moves = promise
//! ```
//!
//! An activation has a half for each side's view, so the side to move costs nothing to change.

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

use super::nearness::Pulls;
use super::weights::Camp;

/// The channels of one side's view.
pub(crate) const HALF: usize = 32;
pub(crate) const CHANNELS: usize = 2 * HALF;
/// The width of the gist and of the verdict.
pub(crate) const HIDDEN: usize = 32;

/// The number that stands for 1 in a row or an activation.
pub(crate) const ROW_ONE: i32 = 64;
/// The number that stands for 1 from the pool on. So the pool is a sixteenth of the activations' sum.
pub(crate) const ONE: i32 = 1 << 10;

pub(crate) static BUILT_IN_FILE: &[u8] = include_bytes!("../../../../assets/five.network");

type Rows = [[i8; HALF]; Input::ROOM];

/// The rows of an input and of its twin, which share a cache line.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Twins([[i8; HALF]; 2]);

/// A dense layer from `2 * PAIRS` numbers to `OUT`.
#[repr(C, align(64))]
struct Layer<const PAIRS: usize, const OUT: usize> {
    /// Interleaved, since processors multiply and add two inputs in one step.
    weights: [[[i16; 2]; OUT]; PAIRS],
}

pub(crate) struct Network {
    rows: Box<[Twins; Input::ROOM / 2]>,
    gist: Layer<HALF, HIDDEN>,
    gist_bias: [[i16; HIDDEN]; Camp::ALL.len()],
    verdict: Layer<{ HIDDEN / 2 }, HIDDEN>,
    verdict_bias: [i16; HIDDEN],
    worth: [i16; HIDDEN],
    worth_bias: i16,
    /// By mood.
    taste: [Layer<{ HIDDEN / 2 }, CHANNELS>; 2],
    taste_bias: [[i16; CHANNELS]; 2],
    pulls: Pulls,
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
