//! Matches between engines, what their results mean, and the grading of a bot.

mod bout;
mod contest;
mod contestant;
pub(crate) mod grading;
mod openings;
mod standings;
mod statistics;

pub(crate) use bout::{Bout, Ending, Side};
pub(crate) use contest::{Match, MatchError};
pub(crate) use contestant::Contestant;
pub(crate) use openings::{Openings, OpeningsError};
pub(crate) use standings::Standings;
pub(crate) use statistics::{Elo, Finding, SequentialTest};
#[cfg(feature = "lab")]
pub(crate) use statistics::{Estimate, Pair};
