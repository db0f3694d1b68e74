//! Keeps the cells' marks in line with the model, whatever changed it.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::Shape;

use super::animation::Animation;
use super::cell::Cell;
use super::figure::Figure;
use super::layout::Layout;
use super::stones::Textures;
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
type Shown<'a> = (Option<&'a Mark>, Option<&'a Mesh2d>, Option<&'a Sprite>, Has<Animation>);

/// The components that show a mark.
type Look = (Animation, Shape, Mesh2d, Sprite);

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
    textures: Res<Textures>,
    cells: Query<(Entity, &Cell, Shown)>,
    templates: Query<(&Template, &Mesh2d, &MeshMaterial2d<ColorMaterial>)>,
    mut commands: Commands,
) {
    let game = model.game();
    let templates = PerPlayer::from_fn(|player| templates.iter().find(|(it, ..)| it.0 == player));
    for (entity, &Cell(point), (mark, mesh, sprite, is_animated)) in &cells {
        let played = game.board()[point];
        let is_new = played != mark.map(|mark| mark.0);
        let Some((&Template(player), shared, material)) = played.and_then(|it| templates[it])
        else {
            if is_new {
                commands.entity(entity).remove::<(Mark, Look)>();
            }
            continue;
        };
        let stone = textures.stone(player, &style);
        let is_outdated = match &stone {
            Some(stone) => sprite.is_none_or(|old| old.image != stone.image),
            None => sprite.is_some() || !is_animated && mesh != Some(shared),
        };
        if is_new || is_outdated {
            // A jump along the move list animates only the move that it lands on.
            let animates = is_new && game.last_point() == Some(point);
            let mut cell = commands.entity(entity);
            cell.remove::<Look>().insert(Mark(player));
            match stone {
                Some(stone) => cell.insert(stone),
                None => cell.insert_if((shared.clone(), material.clone()), || !animates),
            };
            cell.insert_if(
                Animation::new(Figure::mark(player, &style, 1.0), time.elapsed()),
                || animates,
            );
        }
    }
}
