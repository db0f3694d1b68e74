//! How large a file may be. Each limit is about twice the largest real file that we know of, or more.

use std::ops::Add;

use super::Record;

/// As an error, the limit that was exceeded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Limit {
    Bytes,
    Games,
    /// The nodes of all the games together.
    Moves,
    /// Moves, other nodes and set-up stones, in one game.
    Nodes,
    /// In one game.
    Properties,
    /// Variations inside variations. Some programs open one for every move.
    Nesting,
}

/// Who wrote a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Foreign,
    /// Whatever was opened has to be kept and opened again, and as SGF it can be far larger.
    Own,
}

/// A file of games, in the measures that its limits count.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct FileSize {
    pub bytes: usize,
    pub games: usize,
    pub nodes: usize,
}

impl FileSize {
    pub(crate) fn of_game(record: &Record, bytes: usize) -> Self {
        let stones: usize = record.tree.nodes().map(|it| it.stones().len()).sum();
        Self { bytes, games: 1, nodes: record.tree.len() + stones }
    }

    /// Fails if inarow would refuse to read it.
    pub(crate) fn check(self) -> Result<(), Limit> {
        self.check_for(Origin::Foreign)
    }

    pub(super) fn check_for(self, origin: Origin) -> Result<(), Limit> {
        Limit::Bytes.check_for(origin, self.bytes)?;
        Limit::Moves.check_for(origin, self.nodes)?;
        Limit::Games.check_for(origin, self.games)
    }
}

impl Add for FileSize {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            bytes: self.bytes + other.bytes,
            games: self.games + other.games,
            nodes: self.nodes + other.nodes,
        }
    }
}

impl Limit {
    pub(crate) const fn max(self) -> usize {
        match self {
            Self::Bytes => 128 << 20,
            Self::Games => 300_000,
            Self::Moves => 12_000_000,
            Self::Nodes => 2_000_000,
            Self::Properties => 4_000_000,
            Self::Nesting => 200_000,
        }
    }

    pub(crate) const fn max_for(self, origin: Origin) -> usize {
        match (origin, self) {
            (Origin::Foreign, _) => self.max(),
            (Origin::Own, Self::Nesting) => Self::Nodes.max_for(origin),
            (Origin::Own, _) => 8 * self.max(),
        }
    }

    /// Fails if `count` is past this limit.
    pub(crate) const fn check(self, count: usize) -> Result<(), Self> {
        self.check_for(Origin::Foreign, count)
    }

    pub(crate) const fn check_for(self, origin: Origin, count: usize) -> Result<(), Self> {
        if count > self.max_for(origin) { Err(self) } else { Ok(()) }
    }
}
