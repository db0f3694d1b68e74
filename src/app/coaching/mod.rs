//! The coach in the window: hints and threats, review, analysis, second tries and puzzles.

mod aids;
mod analysis;
mod cards;
mod exercise;
mod frame;
mod graph;
mod insight;
mod markers;
mod missed;
mod puzzles;
mod review;

use bevy::prelude::*;

pub(super) use aids::{Advice, ChosenAids, can_hint};
pub(super) use analysis::Lines;
pub(super) use exercise::Question;
pub(super) use frame::{Footer, Header, leave};
pub(super) use graph::Graph;
pub(super) use insight::Insight;
pub(super) use markers::{Band, Markers, Sign};
pub(super) use puzzles::{Puzzles, Shelves};
pub(super) use review::Reviewer;

use super::action::Step;
use crate::coach::Shelf;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum CoachAction {
    Hint,
    SwitchThreats,
    SwitchResults,
    CancelReview,
    RestartReview,
    /// Goes this share of the way through the game.
    Seek(f32),
    StepMistake(Step),
    /// Tries the move with this number again.
    Retry(usize),
    /// The first unsolved puzzle of a shelf, or with none, of them all.
    OpenPuzzles(Option<Shelf>),
    StepPuzzle(Step),
    NextUnsolved,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((aids::plugin, review::plugin, analysis::plugin, exercise::plugin))
        .add_plugins((
            puzzles::plugin,
            missed::plugin,
            markers::plugin,
            frame::plugin,
            graph::plugin,
            insight::plugin,
        ));
}
