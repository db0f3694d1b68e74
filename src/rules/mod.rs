//! What a legal game is. This module imports nothing else from the crate.

mod board;
mod foul;
mod game;
mod line;
mod outcome;
mod player;
mod point;
mod rule;
mod seat;
mod series;
mod size;
mod variant;

pub(crate) use board::Board;
pub(crate) use foul::Foul;
pub(crate) use game::{Game, IllegalMove, ImpossiblePosition};
pub(crate) use line::Line;
pub use outcome::Outcome;
pub(crate) use player::PerPlayer;
pub use player::Player;
pub(crate) use point::{Direction, Point};
pub(crate) use rule::{Flaw, Role, Rule};
pub(crate) use seat::{Level, Seat, UnknownOpponent};
pub(crate) use series::{Score, Series, Setup, Starter};
pub(crate) use size::{BoardSize, SizeError};
pub(crate) use variant::{LineLengthError, Preset, RuleError, Variant};

#[cfg(test)]
mod tests;
