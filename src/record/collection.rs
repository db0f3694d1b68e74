//! Collects the games of a file as they are read, within the limits.

use super::Record;
use super::limits::{FileSize, Limit, Origin};

/// How many games are read or checked between two reports.
pub(super) const BATCH: usize = 2_000;

/// How far the reading of a large file has got. Every game is read before any is checked.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct ReadProgress {
    pub read: usize,
    pub checked: usize,
}

pub(super) struct Collection<'a> {
    pub records: Vec<Record>,
    pub origin: Origin,
    /// Its bytes were checked before they were read.
    size: FileSize,
    report: &'a dyn Fn(ReadProgress),
}

impl<'a> Collection<'a> {
    pub fn new(origin: Origin, report: &'a dyn Fn(ReadProgress)) -> Self {
        Self { records: Vec::new(), origin, size: FileSize::default(), report }
    }

    /// Refuses a file at once, from a count of its games that is quicker than reading them.
    pub const fn expect(&self, games: usize) -> Result<(), Limit> {
        Limit::Games.check_for(self.origin, games)
    }

    pub fn push(&mut self, mut record: Record) -> Result<(), Limit> {
        self.size = self.size + FileSize::of_game(&record, 0);
        record.tree.shrink_to_fit();
        record.tags.shrink_to_fit();
        record.remarks.shrink_to_fit();
        self.records.push(record);
        if self.records.len().is_multiple_of(BATCH) {
            (self.report)(ReadProgress { read: self.records.len(), checked: 0 });
        }
        self.size.check_for(self.origin)
    }
}
