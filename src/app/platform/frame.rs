//! The order of work within a frame, and how long it takes.

use std::time::Duration;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::input_focus::InputFocusSystems;
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use web_time::Instant;

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// Clicks, keys and answers from threads become intents. This one runs in `PreUpdate`, so
    /// that a change of state takes effect in the same frame.
    Input,
    /// Intents change the model.
    Apply,
    /// What follows from the model is worked out: the win, the layout, the threats.
    Detect,
    /// The opponent's turn and the coach's work are handed to threads.
    Schedule,
    /// Entities are updated to match the model.
    Draw,
    /// Marks and strikes are drawn a little further.
    Animate,
}

/// Times the stages that run in `Update`.
#[derive(Resource)]
pub(crate) struct Stopwatch {
    started: Instant,
    pub last_frame: Duration,
}

pub(super) fn plugin(app: &mut App) {
    use Stage::{Animate, Apply, Detect, Draw, Input, Schedule};

    app.insert_resource(Stopwatch { started: Instant::now(), last_frame: Duration::ZERO })
        .configure_sets(
            PreUpdate,
            Input.after(PickingSystems::Last).after(InputFocusSystems::Dispatch),
        )
        .configure_sets(Update, (Apply, Detect, Schedule, Draw, Animate).chain())
        .add_systems(Update, (start_stopwatch.before(Apply), stop_stopwatch.after(Animate)))
        // Each system takes microseconds, which is less than handing it to another thread does.
        .edit_schedule(Update, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
}

fn start_stopwatch(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.started = Instant::now();
}

fn stop_stopwatch(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.last_frame = stopwatch.started.elapsed();
}
