//! Runs the clocks, while the game is in view and someone could move.

use std::time::Duration;

use bevy::prelude::*;

use super::bots::Bots;
use super::model::{Intent, Model};
use super::screen::Screen;
use super::stage::Stage;

/// What is left on the clock that is running, if one is.
#[derive(Resource, Default)]
pub(super) struct Running(pub Option<Duration>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Running>().add_systems(
        Update,
        (spend_time.in_set(Stage::Listen), detect_running.in_set(Stage::Mark)),
    );
}

/// Before all other intents: the time since the last frame passed as that frame left things.
fn spend_time(running: Res<Running>, time: Res<Time<Real>>, mut intents: MessageWriter<Intent>) {
    intents.write_batch(running.0.map(|_| Intent::Spend(time.delta())));
}

fn detect_running(
    (model, screen, bots): (Res<Model>, Res<Screen>, Res<Bots>),
    mut running: ResMut<Running>,
) {
    let (series, sitting) = (model.series(), model.series().sitting());
    let runs = screen.is_playing()
        && model.shows_own()
        && series.is_on_the_clock()
        && bots.fault().is_none();
    running.0 = sitting.to_act().filter(|_| runs).and_then(|mark| sitting.time_left(mark));
}
