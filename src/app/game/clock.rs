//! Runs the clocks, while the game is in view and someone could move. Online they never wait.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy::window::WindowOccluded;

use super::intent::Intent;
use super::model::{GameView, Model};
use crate::app::platform::{Alarm, Host, Stage};

/// Set while the clocks must stand because an opponent has failed.
#[derive(Resource, Default)]
pub(crate) struct ClockHold(pub bool);

#[derive(Resource, Default)]
struct IsRunning(bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClockHold>()
        .init_resource::<IsRunning>()
        .add_systems(First, spend_time.after(TimeSystems))
        .add_systems(Update, start_or_stop.in_set(Stage::Draw));
}

/// It comes before all other intents, so the time is charged to whoever was to move last frame.
fn spend_time(
    (is_running, time): (Res<IsRunning>, Res<Time<Real>>),
    (host, model): (Res<Host>, Res<Model>),
    mut occlusions: MessageReader<WindowOccluded>,
    mut intents: MessageWriter<Intent>,
) {
    // A hidden page draws no frames, so not even the computer could have moved since the last.
    let was_hidden = occlusions.read().last().is_some_and(|it| !it.occluded) && host.is_browser();
    intents.write_batch(
        (is_running.0 && (!was_hidden || model.online().is_some()))
            .then(|| Intent::Spend(time.delta())),
    );
}

fn start_or_stop(
    (model, view, hold): (Res<Model>, Res<GameView>, Res<ClockHold>),
    (mut is_running, mut alarm): (ResMut<IsRunning>, ResMut<Alarm>),
) {
    let (series, round) = (model.own_series(), model.own_series().round());
    let is_in_play = *view == GameView::Active && model.shows_own() && !hold.0;
    is_running.0 =
        series.is_on_the_clock() && model.online().map_or(is_in_play, |it| it.is_connected);
    if let Some(left) =
        round.to_act().and_then(|seat| round.time_left(seat)).filter(|_| is_running.0)
    {
        alarm.wake_within(Duration::from_millis(1 + u64::from(left.subsec_millis())));
    }
}
