//! How large a file may be. Each limit is far above any real file that we know of.

pub(crate) const MOST_BYTES: usize = 16 << 20;
pub(super) const MOST_GAMES: usize = 100_000;
/// Moves, other SGF nodes and set-up stones, in all the games together.
pub(super) const MOST_NODES: usize = 1_000_000;
pub(super) const MOST_PROPERTIES: usize = 2_000_000;
/// Variations inside variations. Some programs open one for every move.
pub(super) const MOST_NESTING: usize = 200_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Excess {
    #[error("it is larger than the limit of {} MiB", MOST_BYTES >> 20)]
    Bytes,
    #[error("it has more games than the limit of {MOST_GAMES}")]
    Games,
    #[error("it has more moves and nodes than the limit of {MOST_NODES}")]
    Nodes,
    #[error("it has more properties than the limit of {MOST_PROPERTIES}")]
    Properties,
    #[error("its variations nest deeper than the limit of {MOST_NESTING}")]
    Nesting,
}

impl Excess {
    /// Fails if `count` is past this limit.
    pub(crate) const fn check(self, count: usize) -> Result<(), Self> {
        let most = match self {
            Self::Bytes => MOST_BYTES,
            Self::Games => MOST_GAMES,
            Self::Nodes => MOST_NODES,
            Self::Properties => MOST_PROPERTIES,
            Self::Nesting => MOST_NESTING,
        };
        if count > most { Err(self) } else { Ok(()) }
    }
}
