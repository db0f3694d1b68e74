//! Draws nothing while input is waiting. Each press takes a frame, so a slow renderer would
//! otherwise fall further and further behind a quick hand.

use bevy::prelude::*;
use bevy::render::{Extract, ExtractSchedule, Render, RenderApp, RenderSystems};

use super::input_queue::InputQueue;

/// After this many, one frame is drawn all the same.
const MOST_SKIPPED: u32 = 60;

/// How many frames in a row have been skipped, this one included.
#[derive(Resource, Default)]
struct Skipped(u32);

pub(super) fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .init_resource::<Skipped>()
            .add_systems(ExtractSchedule, count_skipped)
            .configure_sets(Render, RenderSystems::Render.run_if(|it: Res<Skipped>| it.0 == 0));
    }
}

fn count_skipped(queue: Extract<Res<InputQueue>>, mut skipped: ResMut<Skipped>) {
    skipped.0 = if queue.is_behind() && skipped.0 < MOST_SKIPPED { skipped.0 + 1 } else { 0 };
}
