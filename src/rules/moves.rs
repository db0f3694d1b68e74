//! What a player can do on their turn.

use serde::{Deserialize, Serialize};

use super::{OpeningChoice, Point};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Move {
    Place(Point),
    Pass,
}

/// One step of a game: a move, or a choice that the opening rule asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Action {
    Place(Point),
    Pass,
    Choose(OpeningChoice),
}

impl Move {
    pub(crate) const fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl Action {
    pub(crate) const fn as_move(self) -> Option<Move> {
        match self {
            Self::Place(point) => Some(Move::Place(point)),
            Self::Pass => Some(Move::Pass),
            Self::Choose(_) => None,
        }
    }
}

impl From<Move> for Action {
    fn from(played: Move) -> Self {
        played.point().map_or(Self::Pass, Self::Place)
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        Self::Place(point)
    }
}
