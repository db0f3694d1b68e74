//! A dot on each move that an opened game has from here, where there is a choice.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;

use super::{Depth, SQUARE, Sheet, centre_of};
use crate::app::model::Model;
use crate::app::stage::Stage;
use crate::app::surroundings::Surroundings;
use crate::app::theme::{Theme, blend};

#[derive(Component)]
pub(in crate::app) struct BranchDot;

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<Model>.or_else(resource_changed::<Theme>);
    app.add_systems(Update, sync_dots.run_if(is_outdated).in_set(Stage::Sync));
}

fn sync_dots(
    (model, around, theme): (Res<Model>, Res<Surroundings>, Res<Theme>),
    sheet: Single<Entity, With<Sheet>>,
    dots: Query<Entity, With<BranchDot>>,
    mut commands: Commands,
) {
    for dot in &dots {
        commands.entity(dot).despawn();
    }
    // A file may have the same move more than once.
    let mut points = BTreeMap::<_, bool>::new();
    for branch in
        around.next_moves.iter().filter(|branch| around.next_moves.len() > 1 || !branch.is_followed)
    {
        *points.entry(branch.point).or_default() |= branch.is_followed;
    }
    for (point, is_followed) in points {
        let Ok(player) = model.game().check(point) else { continue };
        // The one that Forward leads to is the largest.
        let (radius, strength) = if is_followed { (0.16, 1.0) } else { (0.11, 0.7) };
        let disc = shapes::Circle { radius: radius * SQUARE, center: Vec2::ZERO };
        let shape = ShapeBuilder::with(&disc)
            .fill(blend(
                theme.board.card,
                theme.stone(player).map_or(theme.player(player), |stone| stone.body),
                strength,
            ))
            .build();
        commands.spawn((BranchDot, shape, Depth::Strike.at(centre_of(point)), ChildOf(*sheet)));
    }
}
