//! Turns the wins that the player missed into puzzles.

use bevy::prelude::*;

use super::puzzles::Puzzles;
use super::review::Reviewer;
use crate::app::game::{Model, Revision, Storage, Worker};
use crate::app::platform::{Reporter, Stage};
use crate::app::ui::{Alerts, Locale};
use crate::coach::{self, Effort, Puzzle, PuzzleEvent};
use crate::rules::Series;
use crate::text::tr;

/// A share of a review's work. It is enough for the short wins that make good puzzles.
const EFFORT: f64 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Worker<Vec<Puzzle>>>()
        .add_systems(Update, (gather_after_game, gather_from_review).in_set(Stage::Schedule));
}

/// A light review of each game that a person has just finished.
fn gather_after_game(
    (model, storage, mut puzzles): (Res<Model>, Res<Storage>, ResMut<Puzzles>),
    (mut worker, mut alerts, l): (ResMut<Worker<Vec<Puzzle>>>, ResMut<Alerts>, Res<Locale>),
    (mut was_going_on, mut ended): (Local<bool>, Local<Option<Revision>>),
) {
    let (series, is_going_on) = (model.own_series(), !model.own_series().is_finished());
    if std::mem::replace(&mut *was_going_on, is_going_on)
        && !is_going_on
        && series.setup().has_human()
    {
        *ended = Some(model.revision());
    }
    worker.keep(*ended, || {
        let series = Series::casual(series.game().clone(), series.final_seats());
        move |reporter: &Reporter<Vec<Puzzle>>| {
            let effort = Effort::full(reporter.stop.clone()).times(EFFORT).on_one_thread();
            reporter.post(coach::review(series.game(), &effort, |_| {}).missed_wins(&series));
        }
    });

    let found = worker.collect().cloned().unwrap_or_default().into_iter();
    let added =
        found.filter(|puzzle| puzzles.add(PuzzleEvent::Missed(puzzle.clone()), &storage)).count();
    if added > 0 && *ended == Some(model.revision()) && alerts.shown().is_none() {
        alerts.tell(tr!(l, "missed-win"));
    }
}

/// Other people's games are left out.
fn gather_from_review(
    (model, reviewer, storage): (Res<Model>, Res<Reviewer>, Res<Storage>),
    (mut puzzles, mut gathered): (ResMut<Puzzles>, Local<Option<Revision>>),
) {
    let is_own = model.file().is_none_or(|(_, tree)| tree.record().seats.is_some());
    if let Some((review, (began, series))) = reviewer.answer().zip(model.review())
        && is_own
        && review.is_finished()
        && reviewer.key() == Some(began)
        && gathered.replace(began) != Some(began)
    {
        for puzzle in review.missed_wins(series) {
            puzzles.add(PuzzleEvent::Missed(puzzle), &storage);
        }
    }
}
