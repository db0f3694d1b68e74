//! Remembers positions already searched, since many move orders lead to each.

use super::position::Key;
use super::score::Score;
use super::windows::Square;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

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

    pub(super) fn for_nodes(nodes: u64) -> Self {
        Self(vec![None; nodes.min(Self::MOST_ENTRIES).next_power_of_two() as usize])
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
