//! Animates the X, the O and the strike through a win, as if a pen were drawing them. A stone
//! is put down.
//!
//! `mark.rs` and `strike.rs` start an animation, and `figure.rs` knows the shapes.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::figure::Figure;
use super::stones::stone_size;
use crate::app::game::Settings;
use crate::app::platform::Stage;

pub(super) const DRAWING_TIME: Duration = Duration::from_millis(240);
/// The first frame already shows this share of the figure, so that a click is answered at once.
const HEAD_START: f32 = 0.15;

/// A figure that is still being drawn. It is removed when the figure is whole.
#[derive(Component, Debug)]
pub(crate) struct Animation {
    figure: Figure,
    /// By the real clock: the virtual one lags while the window sleeps.
    starts: Duration,
}

impl Animation {
    pub(super) const fn new(figure: Figure, starts: Duration) -> Self {
        Self { figure, starts }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate_figures.in_set(Stage::Animate));
}

fn animate_figures(
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    mut figures: Populated<(Entity, &Animation, Option<&mut Sprite>)>,
    mut commands: Commands,
) {
    for (entity, animation, stone) in &mut figures {
        let at_once = settings.preferences.reduces_motion.then_some(DRAWING_TIME);
        let Some(elapsed) = at_once.or(time.elapsed().checked_sub(animation.starts)) else {
            continue;
        };
        let share = HEAD_START + elapsed.div_duration_f32(DRAWING_TIME);
        let mut entity = commands.entity(entity);
        let eased = EaseFunction::SineInOut.sample_clamped(share);
        match stone {
            Some(mut stone) => stone.custom_size = Some(stone_size(eased)),
            None => _ = entity.insert(animation.figure.drawn(eased)),
        }
        if share >= 1.0 {
            entity.remove::<Animation>();
        }
    }
    commands.write_message(RequestRedraw);
}
