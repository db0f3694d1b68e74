//! A no-entry sign on each square that Renju forbids to the player to move.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;

use super::strokes::rectangle;
use super::{Depth, SQUARE, Sheet, centre_of};
use crate::app::stage::Stage;
use crate::app::theme::Theme;
use crate::app::verdict::Verdict;
use crate::rules::Point;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) struct NoEntry(pub Point);

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<Verdict>.or_else(resource_changed::<Theme>);
    app.add_systems(Update, sync_signs.run_if(is_outdated).in_set(Stage::Sync));
}

fn sync_signs(
    (verdict, theme): (Res<Verdict>, Res<Theme>),
    sheet: Single<Entity, With<Sheet>>,
    signs: Query<Entity, With<NoEntry>>,
    mut commands: Commands,
) {
    for sign in &signs {
        commands.entity(sign).despawn();
    }
    for &(point, _) in &verdict.forbidden {
        let place = Depth::Mark.at(centre_of(point));
        commands.spawn((
            NoEntry(point),
            sign(theme.black.map_or(theme.quiet_ink, |_| theme.ring())),
            place,
            ChildOf(*sheet),
        ));
    }
}

/// Solid, so that it cannot be taken for an O.
fn sign(ink: Color) -> Shape {
    let disc = shapes::Circle { radius: 0.24 * SQUARE, center: Vec2::ZERO };
    let bar = rectangle(Rect::from_center_size(Vec2::ZERO, SQUARE * Vec2::new(0.32, 0.1)), 0.0);
    ShapeBuilder::with(&disc)
        .add(&bar)
        .fill(Fill { options: FillOptions::even_odd(), color: ink })
        .build()
}
