//! Matches and tournaments between engines, what their results mean, and the grading of a bot.

mod contestant;
pub(crate) mod grading;
mod match_game;
mod matches;
mod openings;
mod standings;
mod statistics;
pub(crate) mod tournament;

pub(crate) use contestant::Contestant;
pub(crate) use match_game::{Conditions, Ending, MatchGame, Side};
pub(crate) use matches::{Match, MatchError};
pub(crate) use openings::{Openings, OpeningsError};
pub(crate) use standings::{Forfeits, Standings};
#[cfg(feature = "lab")]
pub(crate) use statistics::Pair;
pub(crate) use statistics::{Elo, ScoreEstimate, Sprt, SprtResult};
