//! A set of squares, as a bitboard.

use std::ops::{BitAnd, BitOr};

use super::square::{SQUARES, STRIDE, Square};

const WORDS: usize = SQUARES / 64;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct SquareSet {
    /// Two rows to a word.
    words: [u64; WORDS],
    /// A bit for each word that is not zero, since most sets are nearly empty.
    in_use: u32,
}

impl SquareSet {
    pub(crate) const fn is_empty(&self) -> bool {
        self.in_use == 0
    }

    pub(crate) const fn contains(&self, square: Square) -> bool {
        self.words[square.index() / 64] >> (square.index() % 64) & 1 != 0
    }

    pub(crate) const fn insert(&mut self, square: Square) {
        self.words[square.index() / 64] |= 1 << (square.index() % 64);
        self.in_use |= 1 << (square.index() / 64);
    }

    pub(crate) const fn set(&mut self, square: Square, is_member: bool) {
        let (index, bit) = (square.index() / 64, square.index() % 64);
        let word = self.words[index] & !(1 << bit) | (is_member as u64) << bit;
        self.words[index] = word;
        self.in_use = self.in_use & !(1 << index) | ((word != 0) as u32) << index;
    }

    pub(crate) const fn iter(&self) -> Members<'_> {
        Members { set: self, words_left: self.in_use, word: 0, base: 0 }
    }

    /// The squares within two steps of a member in any direction, or three along a line.
    /// They may lie off the board.
    pub(super) fn neighbourhood(&self, rows: usize) -> Self {
        const REACH: usize = 3;
        let mut padded = [0u32; STRIDE + 2 * REACH];
        for (pair, word) in padded[REACH..].chunks_exact_mut(2).zip(self.words) {
            pair.copy_from_slice(&[word as u32, (word >> STRIDE) as u32]);
        }
        let spread = |bits: u32, by: u32| bits << by | bits >> by;
        let mut near = [0u32; STRIDE];
        for (row, band) in near.iter_mut().zip(padded.windows(2 * REACH + 1)).take(rows) {
            let (close, far) = (band[1] | band[2] | band[3] | band[4] | band[5], band[0] | band[6]);
            *row = close | spread(close, 1) | spread(close, 2) | far | spread(far | band[3], 3);
        }
        Self::from_fn(|word| u64::from(near[2 * word]) | u64::from(near[2 * word + 1]) << STRIDE)
    }

    fn from_fn(word: impl FnMut(usize) -> u64) -> Self {
        let words: [u64; WORDS] = std::array::from_fn(word);
        let in_use = (0..WORDS).fold(0, |bits, index| bits | u32::from(words[index] != 0) << index);
        Self { words, in_use }
    }
}

pub(crate) struct Members<'a> {
    set: &'a SquareSet,
    words_left: u32,
    word: u64,
    base: usize,
}

impl Iterator for Members<'_> {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        if self.word == 0 {
            if self.words_left == 0 {
                return None;
            }
            let index = self.words_left.trailing_zeros() as usize % WORDS;
            self.words_left &= self.words_left - 1;
            (self.word, self.base) = (self.set.words[index], 64 * index);
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(Square::new(self.base + bit))
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        squares.into_iter().for_each(|square| self.insert(square));
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        set.extend(squares);
        set
    }
}

impl BitAnd for &SquareSet {
    type Output = SquareSet;

    fn bitand(self, other: Self) -> SquareSet {
        SquareSet::from_fn(|index| self.words[index] & other.words[index])
    }
}

impl BitOr for &SquareSet {
    type Output = SquareSet;

    fn bitor(self, other: Self) -> SquareSet {
        let words = std::array::from_fn(|index| self.words[index] | other.words[index]);
        SquareSet { words, in_use: self.in_use | other.in_use }
    }
}

/// The indices of the set bits, lowest first.
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
