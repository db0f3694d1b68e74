//! The general engine's transposition table. A new entry always replaces the old one.

use super::windows::Square;
use crate::engine::limits::Bytes;
use crate::engine::score::{Bound, Score};
use crate::engine::zobrist::ZobristKey;

#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    pub key: ZobristKey,
    /// A win or loss is counted from this position, not from the start of the search.
    pub score: Score,
    pub bound: Bound,
    pub depth: i16,
    pub best: Square,
}

pub(super) struct TranspositionTable(Vec<Option<Entry>>);

impl TranspositionTable {
    /// 6 MB. Most nodes are leaves, which are not stored.
    const MAX_ENTRIES: u64 = 1 << 18;

    pub(super) fn for_nodes(nodes: u64, memory: Option<Bytes>) -> Self {
        let room =
            memory.map_or(u64::MAX, |Bytes(bytes)| bytes / size_of::<Option<Entry>>() as u64);
        Self(vec![None; 1 << nodes.min(room).clamp(1, Self::MAX_ENTRIES).ilog2()])
    }

    pub(super) fn get(&self, key: ZobristKey) -> Option<Entry> {
        self.0[self.slot(key)].filter(|entry| entry.key == key)
    }

    pub(super) fn store(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = Some(entry);
    }

    const fn slot(&self, key: ZobristKey) -> usize {
        key.0 as usize & (self.0.len() - 1)
    }
}
