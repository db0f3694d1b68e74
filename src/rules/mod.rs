//! What a legal game is. This module imports nothing else from the crate.

mod board;
mod clock;
mod foul;
mod game;
mod level;
mod line;
mod moves;
mod opening;
mod opening_name;
mod opening_steps;
mod outcome;
mod player;
mod point;
mod round;
mod rule;
mod score;
mod seat;
mod seat_id;
mod series;
mod setup;
mod size;
mod variant;

pub(crate) use board::Board;
pub(crate) use clock::TimeControl;
pub(crate) use foul::Foul;
pub(crate) use game::{Game, IllegalMove, ImpossiblePosition};
pub(crate) use level::Level;
pub(crate) use line::Line;
pub(crate) use moves::{Action, Move};
pub(crate) use opening::Opening;
pub(crate) use opening_name::OpeningName;
pub(crate) use opening_steps::{OpeningChoice, OpeningPhase};
pub use outcome::Outcome;
pub(crate) use player::PerPlayer;
pub use player::Player;
pub(crate) use point::{Direction, Point};
pub(crate) use round::{Concession, Round};
pub(crate) use rule::{Flaw, Role, Rule};
pub(crate) use score::Score;
pub(crate) use seat::{Seat, SeatName, UnknownOpponent};
pub(crate) use seat_id::{PerSeat, SeatId};
pub(crate) use series::Series;
pub(crate) use setup::{Setup, Starter};
pub(crate) use size::{BoardSize, SizeError};
pub(crate) use variant::{LineLengthError, Preset, RuleError, Variant};

#[cfg(test)]
mod tests;
