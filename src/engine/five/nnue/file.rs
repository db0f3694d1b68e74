//! The NNUE's file: [`MAGIC`], each input's row as `i8`, then the head as little-endian `i16`.
//!
//! The head's parts come in the order in which [`Network::new`] reads them. A layer has all the
//! weights of its first input, then those of the second, and so on.

use std::array::from_fn;

use super::input::Input;
use super::{CHANNELS, HALF, HIDDEN, Layer, Network, ONE, RowPair};
use crate::engine::five::distance::{DistanceBiases, DistanceClass};
use crate::engine::five::weights::{POLICY_SCALE, WeightBucket};

const MAGIC: &[u8] = b"inarow network 2";
/// The first format ends before the sharpness output, whose weights are then zero.
const MAGIC_1: &[u8] = b"inarow network 1";
const SHARPNESS_WEIGHTS: usize = HIDDEN + 1;

/// The number of weights in the head, which is all the layers after the accumulator.
pub(crate) const HEAD: usize = (CHANNELS + WeightBucket::ALL.len()) * HIDDEN
    + (HIDDEN + 1) * HIDDEN
    + (HIDDEN + 1)
    + 2 * (HIDDEN + 1) * CHANNELS
    + 2 * 2 * DistanceClass::COUNT
    + SHARPNESS_WEIGHTS;

/// A network file whose size and magic number have been checked.
#[derive(Clone, Copy)]
pub(crate) struct Contents<'a> {
    rows: &'a [[u8; HALF]; Input::COUNT],
    head: &'a [[u8; 2]],
}

impl<'a> Contents<'a> {
    /// `None` if `bytes` are not a network file.
    pub(crate) fn of(bytes: &'a [u8]) -> Option<Self> {
        let (weights, in_head) =
            [(MAGIC, HEAD), (MAGIC_1, HEAD - SHARPNESS_WEIGHTS)]
                .into_iter()
                .find_map(|(magic, in_head)| Some((bytes.strip_prefix(magic)?, in_head)))?;
        let (rows, head) = weights.split_at_checked(Input::COUNT * HALF)?;
        let (head, []) = head.as_chunks() else { return None };
        (head.len() == in_head).then_some(Self { rows: rows.as_chunks().0.as_array()?, head })
    }

    pub(crate) fn built_in() -> Self {
        Self::of(super::BUILT_IN_FILE).expect("the built-in file is a network")
    }

    #[cfg(feature = "lab")]
    pub(crate) fn bytes(self) -> impl Iterator<Item = u8> {
        self.rows.as_flattened().iter().chain(self.head.as_flattened()).copied()
    }

    pub(crate) fn rows(self) -> impl Iterator<Item = [i8; HALF]> {
        self.rows.iter().map(|row| row.map(u8::cast_signed))
    }

    pub(crate) fn head(self) -> impl Iterator<Item = i16> {
        self.head.iter().copied().map(i16::from_le_bytes).chain(std::iter::repeat(0)).take(HEAD)
    }
}

#[cfg(any(test, feature = "lab"))]
pub(crate) fn write(rows: impl Iterator<Item = i8>, head: impl Iterator<Item = i16>) -> Vec<u8> {
    let (rows, head) = (rows.map(i8::cast_unsigned), head.flat_map(i16::to_le_bytes));
    MAGIC.iter().copied().chain(rows).chain(head).collect()
}

impl Network {
    pub(crate) fn new(contents: Contents) -> Self {
        let mut rows: Box<[RowPair; _]> = bytemuck::zeroed_box();
        for (row, stored) in rows.iter_mut().flat_map(|pair| &mut pair.0).zip(contents.rows()) {
            *row = stored;
        }
        let head = &mut Reader(contents.head());
        Self {
            rows,
            hidden: head.layer(),
            hidden_bias: from_fn(|_| head.numbers()),
            value_hidden: head.layer(),
            value_hidden_bias: head.numbers(),
            value: head.numbers(),
            value_bias: head.number(),
            policy: from_fn(|_| head.layer()),
            policy_bias: from_fn(|_| head.numbers()),
            distance_biases: head.distance_biases(),
            sharpness: head.numbers(),
            sharpness_bias: head.number(),
        }
    }
}

struct Reader<I>(I);

impl<I: Iterator<Item = i16>> Reader<I> {
    fn number(&mut self) -> i16 {
        self.0.next().expect("HEAD counts every part")
    }

    fn numbers<const COUNT: usize>(&mut self) -> [i16; COUNT] {
        from_fn(|_| self.number())
    }

    fn layer<const PAIRS: usize, const OUT: usize>(&mut self) -> Layer<PAIRS, OUT> {
        let pair = |_| {
            let (first, second): ([i16; OUT], [i16; OUT]) = (self.numbers(), self.numbers());
            from_fn(|output| [first[output], second[output]])
        };
        Layer { weights: from_fn(pair) }
    }

    fn distance_biases(&mut self) -> DistanceBiases {
        let stored: [[[i16; DistanceClass::COUNT]; 2]; 2] =
            from_fn(|_| from_fn(|_| self.numbers()));
        DistanceBiases::new(|state, perspective, distance| {
            stored[state as usize][perspective as usize][distance.index()]
                / (ONE / POLICY_SCALE) as i16
        })
    }
}
