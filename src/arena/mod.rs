//! Matches between engines, what their results mean, and the grading of a bot.

mod contestant;
pub(crate) mod grading;
mod match_game;
mod matches;
mod openings;
mod standings;
mod statistics;

pub(crate) use contestant::Contestant;
pub(crate) use match_game::{Ending, MatchGame, Side};
pub(crate) use matches::{Match, MatchError};
pub(crate) use openings::{Openings, OpeningsError};
pub(crate) use standings::Standings;
#[cfg(feature = "lab")]
pub(crate) use statistics::Pair;
pub(crate) use statistics::{Elo, ScoreEstimate, Sprt, SprtResult};
