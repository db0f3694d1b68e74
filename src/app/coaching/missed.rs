//! Turns the wins that the player missed into puzzles.

use bevy::prelude::*;

use super::{Puzzles, Reviewer};
use crate::app::alerts::Alerts;
use crate::app::job::{Desk, Worker};
use crate::app::model::{Model, Revision};
use crate::app::saving::Saver;
use crate::app::stage::Stage;
use crate::coach::{self, Achievement, Effort, Puzzle};

/// Of a review's work. It is enough for the short wins that make good puzzles.
const GATHERING_EFFORT: f64 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Worker<Vec<Puzzle>>>()
        .add_systems(Update, (gather_after_game, gather_from_review).in_set(Stage::Schedule));
}

/// A light review of each game that a person has just finished.
fn gather_after_game(
    (model, saver, mut puzzles): (Res<Model>, Res<Saver>, ResMut<Puzzles>),
    (mut worker, mut alerts): (ResMut<Worker<Vec<Puzzle>>>, ResMut<Alerts>),
    (mut was_going_on, mut ended): (Local<bool>, Local<Option<Revision>>),
) {
    let series = &model.own().series;
    let is_going_on = !series.is_finished();
    if std::mem::replace(&mut *was_going_on, is_going_on)
        && !is_going_on
        && series.setup().has_human()
    {
        *ended = Some(model.revision());
    }
    worker.keep(*ended, || {
        let series = series.plain();
        move |desk: Desk<Vec<Puzzle>>| {
            let effort = Effort::full(desk.stop.clone()).times(GATHERING_EFFORT).on_one_thread();
            desk.post(coach::review(series.game(), &effort, |_| {}).missed_wins(&series));
        }
    });
    let found = worker.collect().cloned().unwrap_or_default().into_iter();
    let added =
        found.filter(|puzzle| puzzles.add(Achievement::Missed(puzzle.clone()), &saver)).count();
    if added > 0 && *ended == Some(model.revision()) && !alerts.is_showing() {
        alerts.tell("A win was missed in this game. It is now in Puzzles, under My missed wins.");
    }
}

/// Other people's games are left out.
fn gather_from_review(
    (model, reviewer, saver): (Res<Model>, Res<Reviewer>, Res<Saver>),
    mut puzzles: ResMut<Puzzles>,
    mut gathered: Local<Option<Revision>>,
) {
    let is_own = model.opened().is_none_or(|opened| opened.study.record().seats.is_some());
    let finished = reviewer.answer().filter(|review| is_own && review.is_finished());
    if let Some((review, reviewing)) = finished.zip(model.lessons().review())
        && reviewer.revision() == Some(reviewing.began)
        && gathered.replace(reviewing.began) != Some(reviewing.began)
    {
        for puzzle in review.missed_wins(&reviewing.series) {
            puzzles.add(Achievement::Missed(puzzle), &saver);
        }
    }
}
