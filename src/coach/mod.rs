//! Threats, hints, reviews, lessons, puzzles and ratings, as data. The `text` module puts them into words.
//!
//! Every finding has a [`Certainty`]. Only the solver and the rules can prove one.

#![cfg_attr(
    not(feature = "gui"),
    allow(unused_imports, reason = "most of it serves the window alone")
)]

mod analysis;
mod chance;
mod draw;
mod effort;
mod estimate;
mod exercise;
mod finding;
mod forced_win;
mod hint;
mod judge;
mod ladder;
mod lesson;
mod plan;
mod progress;
mod proof;
mod purpose;
mod puzzle;
mod puzzle_set;
mod refutation;
mod results;
mod review;
mod solving;
mod steps;
mod threats;
mod vetting;

#[cfg(test)]
mod tests;

pub(crate) use analysis::{AnalysisSnapshot, Candidate, analyse, score_move};
pub(crate) use chance::{Certainty, Chance, Standing, WinRateModel};
pub(crate) use draw::accepts_draw;
pub(crate) use effort::Effort;
#[cfg(feature = "lab")]
pub(crate) use estimate::{GRAPH_NODES, estimate};
pub(crate) use exercise::{Exercise, Phase, Task};
pub(crate) use finding::{Explanation, Finding, ReplyResult};
pub(crate) use forced_win::{
    Delay, Effect, ForcedLoss, LeadUp, LossPattern, WinMethod, WinningMove,
};
pub(crate) use hint::{Hint, Reason, hint};
pub(crate) use judge::{Attempt, Goal, Ruling};
pub(crate) use ladder::{GameResult, Ladder, RatedGame, Rating};
pub(crate) use lesson::Lesson;
pub(crate) use progress::{Day, Progress, ProgressEvent};
pub(crate) use purpose::{Attack, Defence, Purpose};
pub(crate) use puzzle::{Puzzle, PuzzleId};
pub(crate) use puzzle_set::{Difficulty, PuzzleSet, Theme};
#[cfg(feature = "lab")]
pub(crate) use refutation::sound_moves;
pub(crate) use results::results;
pub(crate) use review::{
    Advice, Alternatives, Audience, Mistake, MistakeKind, Praise, Recommendation, Review,
    brief_review, review,
};
pub(crate) use solving::{Question, Solved, solve};
pub(crate) use steps::{Deed, Step};
pub(crate) use threats::{Shape, ShapeKind, Threats};
