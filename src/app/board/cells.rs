//! One entity for each square.

use bevy::prelude::*;

use super::{Depth, Sheet, centre_of};
use crate::app::model::Model;
use crate::app::stage::Stage;
use crate::rules::{BoardSize, Point};

/// A square of the board. It has a [`Mark`](super::marks::Mark) once it is played.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub(in crate::app) struct Cell(pub Point);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sync_cells.run_if(resource_changed::<Model>).in_set(Stage::Sync));
}

pub(super) fn sync_cells(
    model: Res<Model>,
    mut built_for: Local<Option<BoardSize>>,
    sheet: Single<Entity, With<Sheet>>,
    cells: Query<Entity, With<Cell>>,
    mut commands: Commands,
) {
    let size = model.game().variant().size();
    if built_for.replace(size) == Some(size) {
        return;
    }
    for cell in &cells {
        commands.entity(cell).despawn();
    }
    let cell = |point| (Cell(point), Depth::Mark.at(centre_of(point)), ChildOf(*sheet));
    commands.spawn_batch(size.points().map(cell).collect::<Vec<_>>());
}
