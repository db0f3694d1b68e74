//! Keeps the cells' marks in line with the model, whatever changed it.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::Shape;

use super::cells::{self, Cell};
use super::strokes::Figure;
use super::writing::Writing;
use crate::app::model::Model;
use crate::app::stage::Stage;
use crate::app::theme::Theme;
use crate::rules::{PerPlayer, Player};

/// Whose mark a [`Cell`] holds.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) struct Mark(pub Player);

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Model>.or_eager(resource_changed::<Theme>);
    app.add_systems(
        Update,
        sync_marks.run_if(is_stale).after(cells::sync_cells).in_set(Stage::Sync),
    );
}

fn sync_marks(
    (model, theme, time): (Res<Model>, Res<Theme>, Res<Time<Real>>),
    cells: Query<(Entity, &Cell, Option<&Mark>)>,
    mut commands: Commands,
) {
    let game = model.game();
    let figure = |player| Figure::mark(player, theme.player(player));
    let finished = PerPlayer::from_fn(|player| figure(player).drawn(1.0));
    for (entity, &Cell(point), shown) in &cells {
        let played = game.board()[point];
        let is_new = played != shown.map(|mark| mark.0);
        let mut cell = commands.entity(entity);
        match played {
            // A jump along the move list writes only the move that it lands on.
            Some(player) if is_new && game.played().last() == Some(&point) => {
                cell.insert((Mark(player), Writing::new(figure(player), time.elapsed())));
            }
            Some(player) if is_new || theme.is_changed() => {
                cell.remove::<Writing>().insert((Mark(player), finished[player].clone()));
            }
            None if is_new => _ = cell.remove::<(Mark, Writing, Shape, Mesh2d)>(),
            _ => {}
        }
    }
}
