//! The stroke through a winning line, and the tint on its squares; or with stones, a halo.

use bevy::prelude::*;

use super::strokes::{Figure, filled};
use super::writing::{WRITING_TIME, Writing};
use super::{Depth, SQUARE, Sheet, centre_of};
use crate::app::stage::Stage;
use crate::app::theme::{Theme, blend};
use crate::app::verdict::Verdict;

#[derive(Component)]
#[require(Visibility)]
pub(in crate::app) struct Strike;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Verdict>.or_eager(resource_changed::<Theme>);
    app.add_systems(Update, sync_strikes.run_if(is_stale).in_set(Stage::Sync));
}

fn sync_strikes(
    (verdict, theme, time): (Res<Verdict>, Res<Theme>, Res<Time<Real>>),
    sheet: Single<Entity, With<Sheet>>,
    strikes: Query<Entity, With<Strike>>,
    mut commands: Commands,
) {
    for strike in &strikes {
        commands.entity(strike).despawn();
    }
    for line in &verdict.lines {
        let (from, to) = (centre_of(line.from), centre_of(line.to));
        let squares = (0..line.length()).map(|index| {
            let centre = from.lerp(to, f32::from(index) / f32::from(line.length() - 1));
            Rect::from_center_size(centre, Vec2::splat(SQUARE))
        });
        let tint = filled(squares, blend(theme.card, theme.player(line.owner), 0.16));
        let mut strike = commands.spawn((Strike, Depth::Strike.at(Vec2::ZERO), ChildOf(*sheet)));
        let figure = if theme.black.is_some() {
            Figure::halo(from, to, theme.ring())
        } else {
            let behind =
                Depth::Tint.at(Vec2::ZERO).translation - Depth::Strike.at(Vec2::ZERO).translation;
            strike.with_child((tint, Transform::from_translation(behind)));
            Figure::strike(from, to, theme.ink)
        };
        if verdict.is_changed() {
            // The winning mark is written first.
            strike.insert(Writing::new(figure, time.elapsed() + WRITING_TIME));
        } else {
            strike.insert(figure.drawn(1.0));
        }
    }
}
