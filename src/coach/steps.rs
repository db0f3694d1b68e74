//! A line of moves, taken one at a time.

use super::Purpose;
use crate::rules::{Game, Player, Point};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Step {
    pub player: Player,
    pub point: Point,
    pub deed: Deed,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Deed {
    Wins,
    Other(Purpose),
}

impl Step {
    /// The last move of `line`, which starts from `game`. `None` if it is empty or not legal.
    pub(crate) fn last_of(game: &Game, line: &[Point]) -> Option<Self> {
        let (&point, earlier) = line.split_last()?;
        let before = earlier.iter().try_fold(game.clone(), |game, &it| game.with_move(it)).ok()?;
        let deed = match before.with_move(point).ok()?.outcome().winner() {
            Some(_) => Deed::Wins,
            None => Deed::Other(Purpose::of(&before, point).0),
        };
        Some(Self { player: before.next_mover(), point, deed })
    }
}
