//! The two players, named by their marks.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A player, named by their mark. Either one may be the first to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Player {
    /// Crosses.
    X,
    /// Noughts.
    O,
}

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The other player.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// Whose turn it is `moves` moves after this player's.
    pub(crate) const fn after(self, moves: usize) -> Self {
        if moves.is_multiple_of(2) { self } else { self.opponent() }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// One value for each player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct PerPlayer<T>([T; 2]);

impl<T> PerPlayer<T> {
    pub(crate) const fn new(x: T, o: T) -> Self {
        Self([x, o])
    }

    pub(crate) fn from_fn(value: impl FnMut(Player) -> T) -> Self {
        Self(Player::BOTH.map(value))
    }
}

impl<T> Index<Player> for PerPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> IndexMut<Player> for PerPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}
