//! Keeps the cells' marks in line with the model, whatever changed it.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::Shape;

use super::animation::Animation;
use super::cell::Cell;
use super::figure::Figure;
use super::layout::Layout;
use super::style::BoardStyle;
use crate::app::game::Model;
use crate::app::platform::Stage;
use crate::rules::{PerPlayer, Player};

/// Whose mark a [`Cell`] holds.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Mark(pub Player);

/// A hidden, finished mark. Cells share its mesh, so that a full board is two draws and not 900.
#[derive(Component)]
struct Template(Player);

/// What a cell shows now.
type Shown<'a> = (Option<&'a Mark>, Option<&'a Mesh2d>, Has<Animation>);

pub(super) fn plugin(app: &mut App) {
    let is_restyled = resource_changed::<Layout>.or_eager(resource_changed::<BoardStyle>);
    app.add_systems(Startup, spawn_templates).add_systems(
        Update,
        (draw_templates.run_if(is_restyled), update_marks).in_set(Stage::Draw),
    );
}

fn spawn_templates(mut commands: Commands) {
    commands
        .spawn_batch(Player::BOTH.map(|it| (Template(it), Shape::default(), Visibility::Hidden)));
}

fn draw_templates(
    style: Res<BoardStyle>,
    layout: Res<Layout>,
    mut templates: Query<(&Template, &mut Shape)>,
) {
    for (&Template(player), mut shape) in &mut templates {
        *shape = Figure::mark(player, &style, 1.0).fitted_to(layout.cell / layout.pixel).drawn(1.0);
    }
}

fn update_marks(
    (model, style, time): (Res<Model>, Res<BoardStyle>, Res<Time<Real>>),
    cells: Query<(Entity, &Cell, Shown)>,
    templates: Query<(&Template, &Mesh2d, &MeshMaterial2d<ColorMaterial>)>,
    mut commands: Commands,
) {
    let game = model.game();
    let templates = PerPlayer::from_fn(|player| templates.iter().find(|(it, ..)| it.0 == player));
    for (entity, &Cell(point), (mark, mesh, is_animated)) in &cells {
        let played = game.board()[point];
        let is_new = played != mark.map(|mark| mark.0);
        match played.and_then(|player| templates[player]) {
            // A jump along the move list animates only the move that it lands on.
            Some((&Template(player), ..)) if is_new && game.last_point() == Some(point) => {
                let animation = Animation::new(Figure::mark(player, &style, 1.0), time.elapsed());
                commands.entity(entity).insert((Mark(player), animation));
            }
            Some((&Template(player), shared, material))
                if is_new || (!is_animated && mesh != Some(shared)) =>
            {
                let finished = (Mark(player), shared.clone(), material.clone());
                commands.entity(entity).remove::<(Animation, Shape)>().insert(finished);
            }
            None if is_new => {
                _ = commands.entity(entity).remove::<(Mark, Animation, Shape, Mesh2d)>()
            }
            _ => {}
        }
    }
}
