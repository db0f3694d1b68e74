//! Matches between engines, and what their results mean.

mod bout;
mod contest;
mod openings;
mod standings;
mod statistics;

pub(crate) use bout::{Bout, Contestant, Ending, Side};
pub(crate) use contest::{Match, MatchError};
pub(crate) use openings::{Openings, OpeningsError};
pub(crate) use standings::Standings;
pub(crate) use statistics::{Elo, Finding, SequentialTest};
