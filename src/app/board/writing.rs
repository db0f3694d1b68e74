//! Animates the X, the O and the strike as if a pen were drawing them.

use std::time::Duration;

use bevy::prelude::*;

use super::strokes::Figure;
use crate::app::preferences::Preferred;
use crate::app::stage::Stage;

pub(super) const WRITING_TIME: Duration = Duration::from_millis(240);

/// A figure that is not finished yet.
#[derive(Component, Debug)]
pub(in crate::app) struct Writing {
    figure: Figure,
    /// By the real clock: the virtual one lags while the window sleeps.
    starts: Duration,
}

impl Writing {
    pub(super) const fn new(figure: Figure, starts: Duration) -> Self {
        Self { figure, starts }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate_writing.in_set(Stage::Animate));
}

fn animate_writing(
    (time, preferred): (Res<Time<Real>>, Res<Preferred>),
    figures: Query<(Entity, &Writing)>,
    mut commands: Commands,
) {
    // The first frame already shows a touch of ink, so that a click is answered at once.
    const HEAD_START: f32 = 0.15;
    for (entity, writing) in &figures {
        let elapsed = preferred
            .reduces_motion
            .then_some(WRITING_TIME)
            .or(time.elapsed().checked_sub(writing.starts));
        let Some(elapsed) = elapsed else { continue };
        let share = HEAD_START + elapsed.div_duration_f32(WRITING_TIME);
        let mut figure = commands.entity(entity);
        figure.insert(writing.figure.drawn(EaseFunction::SineInOut.sample_clamped(share)));
        if share >= 1.0 {
            figure.remove::<Writing>();
        }
    }
}
