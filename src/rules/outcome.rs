//! How a game stands.

use serde::{Deserialize, Serialize};

use super::Player;

/// How a game stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    /// X has made a line.
    XWins,
    /// O has made a line.
    OWins,
    /// The board is full and nobody has made a line.
    Draw,
    /// The game is not over.
    Ongoing,
}

impl Outcome {
    pub(crate) const fn won_by(player: Player) -> Self {
        match player {
            Player::X => Self::XWins,
            Player::O => Self::OWins,
        }
    }

    pub(crate) const fn winner(self) -> Option<Player> {
        match self {
            Self::XWins => Some(Player::X),
            Self::OWins => Some(Player::O),
            Self::Draw | Self::Ongoing => None,
        }
    }
}
