//! Keeps the cells' marks in line with the model, whatever changed it.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::Shape;

use super::cells::{self, Cell};
use super::strokes::Figure;
use super::writing::Writing;
use crate::app::layout::Layout;
use crate::app::model::Model;
use crate::app::stage::Stage;
use crate::app::theme::Theme;
use crate::rules::{PerPlayer, Player};

/// Whose mark a [`Cell`] holds.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) struct Mark(pub Player);

/// A hidden, finished mark. Cells share its mesh, so that a full board is two draws and not 900.
#[derive(Component)]
struct Stamp(Player);

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Layout>.or_eager(resource_changed::<Theme>);
    app.add_systems(Startup, spawn_stamps).add_systems(
        Update,
        (ink_stamps.run_if(is_stale), sync_marks.after(cells::sync_cells)).in_set(Stage::Sync),
    );
}

fn spawn_stamps(mut commands: Commands) {
    commands.spawn_batch(Player::BOTH.map(|it| (Stamp(it), Shape::default(), Visibility::Hidden)));
}

fn ink_stamps(theme: Res<Theme>, layout: Res<Layout>, mut stamps: Query<(&Stamp, &mut Shape)>) {
    for (&Stamp(player), mut shape) in &mut stamps {
        let figure = Figure::mark(player, &theme, 1.0);
        *shape = figure.fitted_to(layout.cell / layout.pixel).drawn(1.0);
    }
}

/// What a cell shows now.
type Shown<'a> = (Option<&'a Mark>, Option<&'a Mesh2d>, Has<Writing>);

fn sync_marks(
    (model, theme, time): (Res<Model>, Res<Theme>, Res<Time<Real>>),
    cells: Query<(Entity, &Cell, Shown)>,
    stamps: Query<(&Stamp, &Mesh2d, &MeshMaterial2d<ColorMaterial>)>,
    mut commands: Commands,
) {
    let game = model.game();
    let stamps = PerPlayer::from_fn(|player| stamps.iter().find(|(stamp, ..)| stamp.0 == player));
    for (entity, &Cell(point), (mark, mesh, is_being_written)) in &cells {
        let played = game.board()[point];
        let is_new = played != mark.map(|mark| mark.0);
        match played.and_then(|player| stamps[player]) {
            // A jump along the move list writes only the move that it lands on.
            Some((&Stamp(player), ..)) if is_new && game.played().last() == Some(&point) => {
                let writing = Writing::new(Figure::mark(player, &theme, 1.0), time.elapsed());
                commands.entity(entity).insert((Mark(player), writing));
            }
            Some((&Stamp(player), stamp, material))
                if is_new || (!is_being_written && mesh != Some(stamp)) =>
            {
                let finished = (Mark(player), stamp.clone(), material.clone());
                commands.entity(entity).remove::<(Writing, Shape)>().insert(finished);
            }
            None if is_new => {
                _ = commands.entity(entity).remove::<(Mark, Writing, Shape, Mesh2d)>()
            }
            _ => {}
        }
    }
}
