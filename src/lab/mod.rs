//! Makes the engine's weights, network, tuning and openings, and the coach's puzzles and curves,
//! from the engine's games alone.

pub(crate) mod book;
pub(crate) mod calibration;
mod fingerprint;
pub(crate) mod fitting;
pub(crate) mod gate;
mod labels;
pub(crate) mod openings;
mod playout;
pub(crate) mod puzzles;
mod self_play;
mod spsa;
pub(crate) mod training;

pub(crate) use labels::UnplayableGame;
pub(crate) use self_play::{PlayedGame, SelfPlay};
pub(crate) use spsa::Spsa;
