//! Which lines win.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Player;

/// A rule set.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Rule {
    /// A longer line wins too.
    #[default]
    Freestyle,
    /// Only a line of exactly the length wins.
    Standard,
    /// Black needs exactly five, and has [forbidden moves](super::Foul). White plays freestyle.
    Renju,
    /// Exactly five, unless the opponent blocks both ends. The board's edge is not a block.
    Caro,
    /// As Caro, but six or more always win. Some Gomocup managers ask for it.
    CaroWithOverlines,
}

/// A side's part in the game, whichever mark it plays: Black is the one who starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    Black,
    White,
}

/// Why a line that is long enough does not win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flaw {
    Overline,
    BothEndsBlocked,
}

impl Role {
    pub(crate) const BOTH: [Self; 2] = [Self::Black, Self::White];

    pub(crate) const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    pub(crate) fn of(player: Player, black: Player) -> Self {
        if player == black { Self::Black } else { Self::White }
    }

    pub(crate) const fn player(self, black: Player) -> Player {
        match self {
            Self::Black => black,
            Self::White => black.opponent(),
        }
    }
}

impl Rule {
    pub(crate) const ALL: [Self; 5] =
        [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::CaroWithOverlines];

    /// The rules that a player can choose.
    pub(crate) const OFFERED: [Self; 4] =
        [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "Freestyle",
            Self::Standard => "Standard",
            Self::Renju => "Renju",
            Self::Caro | Self::CaroWithOverlines => "Caro",
        }
    }

    pub(crate) const fn needs_five(self) -> bool {
        !matches!(self, Self::Freestyle | Self::Standard)
    }

    pub(crate) const fn has_fouls_for(self, role: Role) -> bool {
        matches!((self, role), (Self::Renju, Role::Black))
    }

    pub(crate) const fn allows_passes(self) -> bool {
        matches!(self, Self::Renju)
    }

    pub(crate) const fn needs_open_end(self) -> bool {
        matches!(self, Self::Caro | Self::CaroWithOverlines)
    }

    /// Whether a run wins. `length` compares it with the length needed.
    pub(crate) const fn wins(self, role: Role, length: Ordering, is_shut_in: bool) -> bool {
        match length {
            Ordering::Less => false,
            Ordering::Equal => !(self.needs_open_end() && is_shut_in),
            Ordering::Greater => matches!(
                (self, role),
                (Self::Freestyle | Self::CaroWithOverlines, _) | (Self::Renju, Role::White)
            ),
        }
    }
}
