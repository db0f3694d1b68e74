//! The transposition table, shared by a search's threads. An entry is one atomic word, so it needs
//! no lock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::search::Depth;
use super::square::Square;
use crate::engine::limits::Bytes;
use crate::engine::score::{Bound, Score};
use crate::engine::zobrist::ZobristKey;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    /// A win or loss is counted from this position, not from the start of the search.
    pub score: Score,
    pub bound: Bound,
    pub depth: Depth,
    pub best: Option<Square>,
    /// The position has been on a principal variation.
    pub was_pv: bool,
}

/// A bit field of an entry's word.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    bits: u32,
}

impl Field {
    const fn then(self, bits: u32) -> Self {
        Self { shift: self.shift + self.bits, bits }
    }

    const fn most(self) -> u64 {
        (1 << self.bits) - 1
    }

    const fn read(self, word: u64) -> u64 {
        word >> self.shift & self.most()
    }

    const fn holding(self, value: u64) -> u64 {
        (value & self.most()) << self.shift
    }
}

/// The Zobrist key's low bits, to verify a hit. Its high bits choose the bucket.
const CHECK: Field = Field { shift: 0, bits: 21 };
const SCORE: Field = CHECK.then(16);
/// The best move's index plus one, or zero for none.
const BEST: Field = SCORE.then(11);
const DEPTH: Field = BEST.then(10);
/// Zero in an unused word.
const BOUND: Field = DEPTH.then(2);
const WAS_PV: Field = BOUND.then(1);
const AGE: Field = WAS_PV.then(3);

/// Replacement evicts the shallowest entry, after taking off this much depth per search of age.
const DEPTH_PER_AGE: i64 = 64;

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

#[derive(Default)]
pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// The number of buckets asked for. There are fewer if time or memory ran short.
    planned: usize,
    age: u64,
}

impl TranspositionTable {
    /// Readies the table for a search. Resizing clears it, so that happens only when needed.
    /// Touching fresh memory is slow, so it stops growing once `has_time` returns false.
    pub(super) fn prepare(&mut self, wanted: Bytes, most: Bytes, has_time: impl Fn() -> bool) {
        const BUCKETS_AT_ONCE: usize = 1 << 13;
        let buckets = |Bytes(bytes)| (bytes / size_of::<Bucket>() as u64).max(1) as usize;
        let (wanted, most) = (buckets(wanted.min(most)), buckets(most));
        if !(wanted.div_ceil(2)..=most).contains(&self.planned) {
            // Freed first, so that the two never count against the limit together.
            (self.buckets, self.planned) = (Vec::new(), wanted);
            let mut room = wanted;
            while room > 1 && self.buckets.try_reserve_exact(room).is_err() {
                room /= 2;
            }
            while self.buckets.len() < room && (self.buckets.is_empty() || has_time()) {
                self.buckets
                    .resize_with(room.min(self.buckets.len() + BUCKETS_AT_ONCE), Bucket::default);
            }
        }
        self.age = self.age.wrapping_add(1);
    }

    pub(super) fn prefetch(&self, key: ZobristKey) {
        prefetch_index::prefetch_index(&self.buckets, self.index(key));
    }

    pub(super) fn get(&self, key: ZobristKey) -> Option<Entry> {
        let mut words = self.buckets[self.index(key)].0.iter().map(|word| word.load(Relaxed));
        let word = words.find(|&word| CHECK.read(word) == CHECK.read(key.0))?;
        Some(Entry {
            score: Score::from_bits(SCORE.read(word) as i16),
            bound: match BOUND.read(word) {
                0 => return None,
                1 => Bound::Exact,
                2 => Bound::Lower,
                _ => Bound::Upper,
            },
            depth: DEPTH.read(word) as Depth,
            best: (BEST.read(word) as usize).checked_sub(1).map(Square::new),
            was_pv: WAS_PV.read(word) == 1,
        })
    }

    pub(super) fn store(&self, key: ZobristKey, entry: Entry) {
        let is_same = |word| CHECK.read(word) == CHECK.read(key.0);
        let value = |word| {
            let age = self.age.wrapping_sub(AGE.read(word)) & AGE.most();
            if is_same(word) {
                i64::MIN
            } else {
                DEPTH.read(word) as i64 - DEPTH_PER_AGE * age as i64
            }
        };
        let slots = self.buckets[self.index(key)].0.iter().map(|slot| (slot, slot.load(Relaxed)));
        let Some((slot, old)) = slots.min_by_key(|&(_, word)| value(word)) else { return };
        let best = match entry.best {
            Some(square) => square.index() as u64 + 1,
            None if is_same(old) => BEST.read(old),
            None => 0,
        };
        let word = CHECK.holding(key.0)
            | SCORE.holding(entry.score.to_bits() as u64)
            | BEST.holding(best)
            | DEPTH.holding((entry.depth.max(0) as u64).min(DEPTH.most()))
            | BOUND.holding(entry.bound as u64 + 1)
            | WAS_PV.holding(entry.was_pv.into())
            | AGE.holding(self.age);
        slot.store(word, Relaxed);
    }

    fn index(&self, key: ZobristKey) -> usize {
        ((u128::from(key.0) * self.buckets.len() as u128) >> 64) as usize
    }
}
