//! A dot on each move that an opened game has from here, where it has more than one.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;

use super::{Depth, SQUARE, Sheet, centre_of};
use crate::app::model::Model;
use crate::app::stage::Stage;
use crate::app::theme::{Theme, blend};

#[derive(Component)]
pub(in crate::app) struct BranchDot;

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<Model>.or_else(resource_changed::<Theme>);
    app.add_systems(Update, sync_dots.run_if(is_outdated).in_set(Stage::Sync));
}

fn sync_dots(
    (model, theme): (Res<Model>, Res<Theme>),
    sheet: Single<Entity, With<Sheet>>,
    dots: Query<Entity, With<BranchDot>>,
    mut commands: Commands,
) {
    for dot in &dots {
        commands.entity(dot).despawn();
    }
    let game = model.game();
    let branches = model.study().map(|study| study.branches(game.played().len()));
    let Some((branches, player)) =
        branches.filter(|branches| branches.len() > 1).zip(game.to_move())
    else {
        return;
    };
    for branch in branches.into_iter().filter(|branch| game.check(branch.point).is_ok()) {
        // The one that Forward leads to is the largest.
        let (radius, strength) = if branch.is_followed { (0.16, 1.0) } else { (0.11, 0.7) };
        let disc = shapes::Circle { radius: radius * SQUARE, center: Vec2::ZERO };
        let shape = ShapeBuilder::with(&disc)
            .fill(blend(theme.card, theme.player(player), strength))
            .build();
        commands.spawn((
            BranchDot,
            shape,
            Depth::Strike.at(centre_of(branch.point)),
            ChildOf(*sheet),
        ));
    }
}
