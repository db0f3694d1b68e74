//! The parent of the cells and of the shapes on them, in units that do not depend on the window.

use bevy::prelude::*;
use bevy::ui::picking_backend::UiPickingCamera;

use super::layout::Layout;
use crate::app::game::GameView;
use crate::app::platform::Stage;
use crate::rules::Point;

/// The side of a square, in the units of the [`Sheet`].
pub(super) const SQUARE: f32 = 100.0;

/// Resizing the window only scales it.
#[derive(Component)]
#[require(Transform, Visibility, Name::new("Sheet"))]
pub(crate) struct Sheet;

/// The parent of the text on the board. Text is made of UI nodes, so that it is sharp at any size.
#[derive(Component)]
#[require(Name::new("Board text"))]
pub(crate) struct TextSheet;

/// What lies on top of what, from the back.
#[derive(Clone, Copy)]
pub(super) enum Depth {
    Card,
    Grain,
    Guides,
    Tint,
    Highlight,
    Grid,
    BandEdge,
    Band,
    /// A fork's arm, or the dot of a variation.
    Thread,
    Mark,
    Cursor,
    /// It dims all but the winning line.
    Veil,
    Glow,
    /// Behind the winning marks, or a slanting one would hide an arm of every X.
    Strike,
    WinningMark,
    /// These two cover what a zoomed board has outside its view.
    Frame,
    Surround,
}

impl Depth {
    pub(super) fn at(self, position: Vec2) -> Transform {
        Transform::from_translation(position.extend(f32::from(self as u8)))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_camera_and_sheets)
        .add_systems(Update, place_sheets.in_set(Stage::Draw));
}

/// The middle of a square, on the [`Sheet`].
pub(super) fn centre_of(point: Point) -> Vec2 {
    to_world(SQUARE * (Vec2::new(point.col.into(), point.row.into()) + 0.5))
}

pub(super) fn square_of(point: Point) -> Rect {
    Rect::from_center_size(centre_of(point), Vec2::splat(SQUARE))
}

/// The window counts downwards, and the world upwards.
pub(super) fn to_world(position: Vec2) -> Vec2 {
    Vec2::new(position.x, -position.y)
}

fn spawn_camera_and_sheets(mut commands: Commands) {
    let from_top_left =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    commands.spawn((Camera2d, Projection::Orthographic(from_top_left), UiPickingCamera));
    commands.spawn(Sheet);
    commands.spawn((TextSheet, crate::app::ui::covering()));
}

type AnySheet = Or<(With<Sheet>, With<TextSheet>)>;

fn place_sheets(
    (layout, view): (Res<Layout>, Res<GameView>),
    mut sheet: Single<&mut Transform, With<Sheet>>,
    mut sheets: Query<&mut Visibility, AnySheet>,
) {
    let place = Transform::from_translation(to_world(layout.grid().min).extend(0.0));
    sheet.set_if_neq(place.with_scale(Vec2::splat(layout.cell / SQUARE).extend(1.0)));
    for mut visibility in &mut sheets {
        visibility.set_if_neq(if *view == GameView::Hidden {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
    }
}
