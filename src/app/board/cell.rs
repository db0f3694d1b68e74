//! One entity for each square.

use bevy::prelude::*;
use bevy::sprite::{SpritePickingMode, SpritePickingSettings};

use super::sheet::{Depth, SQUARE, Sheet, centre_of};
use crate::app::game::Model;
use crate::app::platform::Stage;
use crate::rules::{BoardSize, Point};

/// A square of the board. It has a `Mark` once it is played.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub(crate) struct Cell(pub Point);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SpritePickingSettings {
        picking_mode: SpritePickingMode::BoundingBox,
        ..default()
    })
    .add_systems(Update, spawn_cells.run_if(resource_changed::<Model>).in_set(Stage::Detect));
}

fn spawn_cells(
    (model, mut spawned_for): (Res<Model>, Local<Option<BoardSize>>),
    (sheet, cells): (Single<Entity, With<Sheet>>, Query<Entity, With<Cell>>),
    mut commands: Commands,
) {
    let size = model.game().variant().size();
    if spawned_for.replace(size) == Some(size) {
        return;
    }
    cells.iter().for_each(|cell| commands.entity(cell).despawn());
    for point in size.points() {
        // Bevy's picking hits this clear sprite, and its events bubble up to the cell.
        let target = (Sprite::from_color(Color::NONE, Vec2::splat(SQUARE)), Pickable::default());
        commands.spawn((
            Cell(point),
            Depth::Mark.at(centre_of(point)),
            ChildOf(*sheet),
            children![target],
        ));
    }
}
