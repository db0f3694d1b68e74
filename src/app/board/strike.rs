//! The stroke through a winning line.

use bevy::prelude::*;

use super::strokes::Figure;
use super::writing::{WRITING_TIME, Writing};
use super::{Depth, Sheet, centre_of};
use crate::app::stage::Stage;
use crate::app::theme::Theme;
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
        let figure = Figure::strike(centre_of(line.from), centre_of(line.to), theme.ink);
        let mut strike = commands.spawn((Strike, Depth::Strike.at(Vec2::ZERO), ChildOf(*sheet)));
        if verdict.is_changed() {
            // The winning mark is written first.
            strike.insert(Writing::new(figure, time.elapsed() + WRITING_TIME));
        } else {
            strike.insert(figure.drawn(1.0));
        }
    }
}
