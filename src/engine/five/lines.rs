//! Line bitboards: each row, column and diagonal at two bits a square, so that a segment of a line
//! can index the pattern table.

use super::square::{Axis, STRIDE, Square};
use super::square_set::bits;
use crate::rules::{BoardSize, Role};

pub(super) const OPEN: u8 = 0b00;
pub(super) const EDGE: u8 = 0b11;

pub(super) const fn stone(role: Role) -> u8 {
    role as u8 + 1
}

/// Padding at each end: a move changes patterns five squares away, which depend on five more.
const MARGIN: i32 = 10;
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Lines([[u128; 2 * STRIDE]; 4]);

/// The part of one line around a square. Offsets count from that square.
#[derive(Debug, Clone, Copy)]
pub(super) struct Segment(u64);

impl Lines {
    pub(super) fn empty(size: BoardSize) -> Self {
        let mut lines = Self([[u128::MAX; 2 * STRIDE]; 4]);
        size.points().for_each(|point| lines.flip(point.into(), EDGE));
        lines
    }

    /// Places a stone on an open square, or takes the same stone off again.
    #[inline(always)]
    pub(super) fn toggle(&mut self, square: Square, role: Role) {
        self.flip(square, stone(role));
    }

    pub(super) const fn around(&self, square: Square, axis: Axis) -> Segment {
        let (line, place) = locate(square, axis);
        Segment((self.0[axis as usize][line] >> (2 * place)) as u64)
    }

    #[inline(always)]
    fn flip(&mut self, square: Square, bits: u8) {
        for axis in Axis::ALL {
            let (line, place) = locate(square, axis);
            self.0[axis as usize][line] ^= u128::from(bits) << (2 * (place + MARGIN as usize));
        }
    }
}

/// Which line along `axis` holds `square`, and how far along it.
const fn locate(square: Square, axis: Axis) -> (usize, usize) {
    let (row, col) = (square.row(), square.col());
    match axis {
        Axis::Row => (row, col),
        Axis::Column => (col, row),
        Axis::Falling => (row + STRIDE - 1 - col, col),
        Axis::Rising => (row + col, col),
    }
}

impl Segment {
    /// With a stone on the open square at `offset`.
    pub(super) const fn with(self, offset: i32, role: Role) -> Self {
        Self(self.0 | (stone(role) as u64) << (2 * (MARGIN + offset)))
    }

    /// The squares from `offset` onwards, lowest bits first.
    pub(super) const fn from(self, offset: i32) -> u64 {
        self.0 >> (2 * (MARGIN + offset))
    }

    /// Sets bit `2 * (offset + 5)` for each open square up to `reach` away on either side.
    pub(super) const fn open_bits(self, reach: i32) -> u64 {
        let within = ((1 << (4 * reach + 2)) - 1) << (2 * (5 - reach)) & !(1 << 10);
        let squares = self.from(-5);
        !(squares | squares >> 1) & LOW_BITS & within
    }

    /// The offsets of the open squares up to `reach` away on either side.
    pub(super) fn open_offsets(self, reach: i32) -> impl Iterator<Item = i32> {
        bits(self.open_bits(reach)).map(|bit| bit as i32 / 2 - 5)
    }

    /// The open squares at the ends of `role`'s unbroken row through the middle.
    pub(super) fn open_ends(self, role: Role) -> impl Iterator<Item = i32> {
        let content = move |offset| self.from(offset) as u8 & EDGE;
        [-1, 1].into_iter().filter_map(move |way| {
            let end = (1..5).map(|steps| way * steps).find(|&at| content(at) != stone(role))?;
            (content(end) == OPEN).then_some(end)
        })
    }
}
