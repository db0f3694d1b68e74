//! The board: its cells, what is drawn on them, and playing on them.

mod bands;
mod branches;
mod cells;
mod coordinates;
mod forbidden;
mod highlights;
mod marks;
mod numbers;
mod paper;
mod picking;
mod signs;
mod strike;
mod strokes;
mod writing;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use branches::BranchDot;
#[cfg(any(test, feature = "dev"))]
pub(super) use cells::Cell;
#[cfg(test)]
pub(super) use forbidden::NoEntry;
#[cfg(test)]
pub(super) use highlights::Highlight;
#[cfg(test)]
pub(super) use marks::Mark;
pub(super) use picking::{Aim, Selected};
#[cfg(test)]
pub(super) use strike::Strike;
pub(super) use writing::Writing;

use super::layout::Layout;
use super::screen::{Page, Screen};
use super::stage::Stage;
use crate::rules::Point;

/// The side of a square, in the units of [`Sheet`].
const SQUARE: f32 = 100.0;

/// The parent of all that is drawn on the squares. Resizing the window only scales it.
#[derive(Component)]
#[require(Transform, Visibility, Name::new("Sheet"))]
struct Sheet;

/// What lies on top of what, from the back.
#[derive(Clone, Copy)]
enum Depth {
    Card,
    Guides,
    Tint,
    Highlight,
    Grid,
    BandEdge,
    Band,
    /// Behind the marks, or a slanting one would hide an arm of every X.
    Strike,
    Mark,
    Cursor,
}

impl Depth {
    fn at(self, position: Vec2) -> Transform {
        Transform::from_translation(position.extend(f32::from(self as u8)))
    }
}

/// The middle of a square, on the [`Sheet`].
fn centre_of(point: Point) -> Vec2 {
    to_world(SQUARE * (Vec2::new(point.col.into(), point.row.into()) + 0.5))
}

/// The window counts downwards, and the world upwards.
fn to_world(position: Vec2) -> Vec2 {
    Vec2::new(position.x, -position.y)
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((cells::plugin, marks::plugin, writing::plugin, strike::plugin))
        .add_plugins((paper::plugin, coordinates::plugin, picking::plugin, highlights::plugin))
        .add_plugins((forbidden::plugin, branches::plugin, bands::plugin, signs::plugin))
        .add_plugins(numbers::plugin)
        .add_systems(Startup, spawn_camera_and_sheet)
        .add_systems(Update, place_sheet.in_set(Stage::Sync));
}

fn spawn_camera_and_sheet(mut commands: Commands) {
    let from_top_left =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    commands.spawn((Camera2d, Projection::Orthographic(from_top_left)));
    commands.spawn(Sheet);
}

fn place_sheet(
    (layout, screen): (Res<Layout>, Res<Screen>),
    sheet: Single<(&mut Transform, &mut Visibility), With<Sheet>>,
) {
    let (mut transform, mut visibility) = sheet.into_inner();
    transform.set_if_neq(
        Transform::from_translation(to_world(layout.grid().min).extend(0.0))
            .with_scale(Vec2::splat(layout.cell / SQUARE).extend(1.0)),
    );
    visibility.set_if_neq(shown_if(screen.page == Page::Game));
}

const fn shown_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}
