//! Enlarges text and controls with the window.

use bevy::prelude::*;
use bevy::text::FontAtlasSet;

use crate::app::layout::Layout;
use crate::app::stage::Stage;

/// One physical pixel, in the units of nodes. Every view is built again when it changes.
#[derive(Resource, PartialEq)]
pub(super) struct Pixel(pub f32);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Pixel(1.0)).add_systems(Update, rescale.in_set(Stage::Detect));
}

fn rescale(
    layout: Res<Layout>,
    (mut ui_scale, mut pixel): (ResMut<UiScale>, ResMut<Pixel>),
    mut glyphs: ResMut<FontAtlasSet>,
) {
    ui_scale.reborrow().map_unchanged(|scale| &mut scale.0).set_if_neq(layout.zoom);
    if pixel.set_if_neq(Pixel(layout.pixel / layout.zoom)) {
        // Bevy would keep a texture for every size of type that it has ever drawn.
        glyphs.clear();
    }
}
