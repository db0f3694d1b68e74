//! Enlarges text and controls with the window.

use bevy::prelude::*;
use bevy::text::FontAtlasSet;

use crate::app::platform::{SMALLEST_WINDOW, Stage};

/// The room that the controls need at their natural size.
const NATURAL_WINDOW: Vec2 = Vec2::new(1000.0, 750.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, rescale.in_set(Stage::Input));
}

/// How much text and controls are enlarged in a window of this size.
pub(crate) fn zoom_for(window: Vec2) -> f32 {
    // A tiling window manager may ignore the window's least size.
    let room = window.max(SMALLEST_WINDOW / 2.0) / NATURAL_WINDOW;
    (room.min_element() * 10.0).floor() / 10.0
}

fn rescale(
    window: Single<&Window>,
    mut scale: ResMut<UiScale>,
    mut glyphs: ResMut<FontAtlasSet>,
    mut texts: Query<&mut TextFont>,
) {
    let zoom = zoom_for(window.size());
    if scale.0 != zoom {
        scale.0 = zoom;
        // Bevy would keep a texture for every size of type that it has ever drawn.
        glyphs.clear();
        texts.iter_mut().for_each(|mut font| font.set_changed());
    }
}
