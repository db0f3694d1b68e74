//! Remembers positions already searched, since many move orders lead to each.

use super::windows::Square;
use crate::engine::key::Key;
use crate::engine::limits::Bytes;
use crate::engine::score::{Bound, Score};

#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    pub key: Key,
    /// A win or loss is counted from this position, not from the start of the search.
    pub score: Score,
    pub bound: Bound,
    pub effort: i16,
    pub best: Square,
}

pub(super) struct Table(Vec<Option<Entry>>);

impl Table {
    /// 6 MB. Most nodes are leaves, which are not stored.
    const MOST_ENTRIES: u64 = 1 << 18;

    pub(super) fn for_nodes(nodes: u64, memory: Option<Bytes>) -> Self {
        let room =
            memory.map_or(u64::MAX, |Bytes(bytes)| bytes / size_of::<Option<Entry>>() as u64);
        Self(vec![None; 1 << nodes.min(room).clamp(1, Self::MOST_ENTRIES).ilog2()])
    }

    pub(super) fn get(&self, key: Key) -> Option<Entry> {
        self.0[self.slot(key)].filter(|entry| entry.key == key)
    }

    pub(super) fn store(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = Some(entry);
    }

    const fn slot(&self, key: Key) -> usize {
        key.0 as usize & (self.0.len() - 1)
    }
}
