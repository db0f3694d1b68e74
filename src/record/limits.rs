//! How large a file may be. Each limit is far above any real file that we know of.

pub(crate) const MAX_BYTES: usize = 16 << 20;

/// As an error, the limit that was exceeded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Limit {
    Bytes,
    Games,
    /// Moves, other SGF nodes and set-up stones, in all the games together.
    Nodes,
    Properties,
    /// Variations inside variations. Some programs open one for every move.
    Nesting,
}

impl Limit {
    pub(crate) const fn max(self) -> usize {
        match self {
            Self::Bytes => MAX_BYTES,
            Self::Games => 100_000,
            Self::Nodes => 1_000_000,
            Self::Properties => 2_000_000,
            Self::Nesting => 200_000,
        }
    }

    /// Fails if `count` is past this limit.
    pub(crate) const fn check(self, count: usize) -> Result<(), Self> {
        if count > self.max() { Err(self) } else { Ok(()) }
    }
}
