//! Turns the wins that the player missed into puzzles.

use bevy::prelude::*;

use super::progress::PlayerProgress;
use super::review::{Reviewer, audience};
use crate::app::game::{Model, Revision, Storage, Worker};
use crate::app::platform::{Reporter, Stage};
use crate::coach::{ProgressEvent, Puzzle};
use crate::jobs::ReviewGame;
use crate::rules::Series;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Worker<Vec<Puzzle>>>()
        .add_systems(Update, (gather_after_game, gather_from_review).in_set(Stage::Schedule));
}

/// From a brief review of each game that a person has just finished.
fn gather_after_game(
    (model, storage, mut progress): (Res<Model>, Res<Storage>, ResMut<PlayerProgress>),
    mut worker: ResMut<Worker<Vec<Puzzle>>>,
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
        let job = ReviewGame {
            game: series.game().clone(),
            opening_moves: series.round().opening_moves(),
            audience: Some(audience(series)),
            is_in_background: true,
        };
        let series = Series::casual(series.game().clone(), series.final_seats());
        move |it: &Reporter<_>| it.run(job, move |review| review.missed_wins(&series))
    });
    for puzzle in worker.collect().into_iter().flatten() {
        progress.add(ProgressEvent::Missed(puzzle.clone()), &storage);
    }
}

/// Other people's games are left out.
fn gather_from_review(
    (model, reviewer, storage): (Res<Model>, Res<Reviewer>, Res<Storage>),
    (mut progress, mut gathered): (ResMut<PlayerProgress>, Local<Option<Revision>>),
) {
    let is_own = model.file().is_none_or(|(_, tree)| tree.record().seats.is_some());
    if let Some((review, (began, series))) = reviewer.answer().zip(model.review())
        && is_own
        && review.is_finished()
        && reviewer.key() == Some(began)
        && gathered.replace(began) != Some(began)
    {
        for puzzle in review.missed_wins(series) {
            progress.add(ProgressEvent::Missed(puzzle), &storage);
        }
    }
}
