//! Says in plain words what the engine and the solver find: threats, hints, reviews and puzzles.
//!
//! Whatever it tells carries a [`Certainty`]. Only the solver and the rules make a thing proven.

#![cfg_attr(
    not(feature = "gui"),
    allow(unused_imports, reason = "most of it serves the window alone")
)]

mod analysis;
mod chance;
mod effort;
mod estimate;
mod exercise;
mod hint;
mod judge;
mod plan;
mod progress;
mod proof;
mod puzzle;
mod results;
mod review;
mod sift;
mod threats;
mod words;

#[cfg(test)]
mod tests;

pub(crate) use analysis::{Candidate, Outlook, analyse};
pub(crate) use chance::{Certainty, Chance, Curve, Standing};
pub(crate) use effort::Effort;
#[cfg(feature = "lab")]
pub(crate) use estimate::{GRAPH_NODES, estimate};
pub(crate) use exercise::{Exercise, Phase, Task};
pub(crate) use hint::{Hint, hint};
pub(crate) use judge::{Attempt, Finding, Goal, Ruling};
pub(crate) use progress::{Achievement, Progress, Shelf};
pub(crate) use puzzle::{Puzzle, PuzzleId};
pub(crate) use results::results;
pub(crate) use review::{Fault, Mistake, Review, review};
pub(crate) use threats::{Form, Shape, Threats};
