//! Draws a frame only when there is something new to show.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_prototype_lyon::prelude::Shape;

/// Input and answers from threads wake the window. Nothing depends on this timer.
const LONGEST_SLEEP: Duration = Duration::from_hours(1);

/// The longest that the window may sleep after this frame.
#[derive(Resource, Default)]
pub(crate) struct Alarm(Option<Duration>);

impl Alarm {
    pub(crate) fn wake_within(&mut self, time: Duration) {
        self.0 = Some(self.0.map_or(time, |earlier| earlier.min(time)));
    }
}

type Unsettled = Or<(Changed<Shape>, Changed<ComputedNode>, Changed<ScrollPosition>)>;

pub(super) fn plugin(app: &mut App) {
    // The renderer sets the clock to when it last finished. After a sleep that is long ago, and
    // an animation started then would be over on its second frame.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.add_systems(Last, (set_alarm, redraw_until_settled));
}

fn set_alarm(mut alarm: ResMut<Alarm>, mut settings: ResMut<WinitSettings>) {
    let mode = UpdateMode::reactive_low_power(alarm.0.take().unwrap_or(LONGEST_SLEEP));
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}

/// A new mesh or a new layout can take one more frame to show in full.
fn redraw_until_settled(unsettled: Query<(), Unsettled>, mut redraw: MessageWriter<RequestRedraw>) {
    if !unsettled.is_empty() {
        redraw.write(RequestRedraw);
    }
}
