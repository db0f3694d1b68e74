//! Draws a frame only when there is something new to show.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_prototype_lyon::prelude::Shape;

use crate::app::board::Writing;
use crate::app::bots::Bots;
use crate::app::clock::Running;
use crate::app::coaching::Markers;
use crate::app::computer::Thinker;
use crate::app::panel::BLINK;

/// Input wakes the window, and so does the computer's answer. Nothing depends on this timer.
const LONGEST_SLEEP: Duration = Duration::from_hours(1);

type Unsettled = Or<(With<Writing>, Changed<Shape>, Changed<ComputedNode>)>;

pub(super) fn plugin(app: &mut App) {
    // The renderer sets the clock to when it last finished. After a sleep that is long ago, and
    // an animation started then would be over on its second frame.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.add_systems(Last, (set_alarm, redraw_until_settled));
}

fn set_alarm(
    (thinker, bots): (Res<Thinker>, Res<Bots>),
    (markers, running): (Res<Markers>, Res<Running>),
    mut settings: ResMut<WinitSettings>,
) {
    let is_busy = thinker.is_thinking() || bots.is_thinking() || markers.is_playing_out;
    let next_second =
        running.0.map(|left| Duration::from_millis(1 + u64::from(left.subsec_millis())));
    let sleep = is_busy.then_some(BLINK).into_iter().chain(next_second).min();
    let mode = UpdateMode::reactive_low_power(sleep.unwrap_or(LONGEST_SLEEP));
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}

/// A new mesh or a new layout can take one more frame to show in full.
fn redraw_until_settled(unsettled: Query<(), Unsettled>, mut redraw: MessageWriter<RequestRedraw>) {
    if !unsettled.is_empty() {
        redraw.write(RequestRedraw);
    }
}
