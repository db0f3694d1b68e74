//! The order of work within a frame, and how long it takes.

use std::time::{Duration, Instant};

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Stage {
    /// The window's events become pointer and key input.
    Listen,
    /// Input becomes intents and actions.
    Pick,
    /// Actions are carried out, and the computer's answer is collected.
    Dispatch,
    /// Intents change the model.
    Apply,
    /// The board and the panel are given their places.
    Arrange,
    /// What follows from the model is published: the win or draw, and the square aimed at.
    Detect,
    /// The computer's turn and the coach's work are handed to threads.
    Schedule,
    /// What the coach marks on the board is published.
    Mark,
    /// Entities are brought in line with the model.
    Sync,
    /// What is on screen moves.
    Animate,
}

/// Times all the stages of a frame together.
#[derive(Resource)]
pub(super) struct Stopwatch {
    started: Instant,
    pub last_frame: Duration,
}

pub(super) fn plugin(app: &mut App) {
    use Stage::{Animate, Apply, Arrange, Detect, Dispatch, Listen, Mark, Pick, Schedule, Sync};
    app.insert_resource(Stopwatch { started: Instant::now(), last_frame: Duration::ZERO })
        .configure_sets(
            Update,
            (Listen, Pick, Dispatch, Apply, Arrange, Detect, Schedule, Mark, Sync, Animate).chain(),
        )
        .add_systems(Update, (start_stopwatch.before(Listen), stop_stopwatch.after(Animate)))
        // Each system takes microseconds, which is less than handing it to another thread does.
        .edit_schedule(Update, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
}

fn start_stopwatch(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.started = Instant::now();
}

fn stop_stopwatch(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.last_frame = stopwatch.started.elapsed();
}
