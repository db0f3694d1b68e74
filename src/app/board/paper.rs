//! The card that the board lies on, and its grid.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;

use super::strokes::{filled, rectangle};
use super::{Depth, SQUARE, Sheet, to_world};
use crate::app::layout::Layout;
use crate::app::stage::Stage;
use crate::app::theme::Theme;

#[derive(Component)]
struct Paper;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Layout>.or_eager(resource_changed::<Theme>);
    app.add_systems(Update, draw_paper.run_if(is_stale).in_set(Stage::Sync));
}

fn draw_paper(
    (layout, theme): (Res<Layout>, Res<Theme>),
    sheet: Single<Entity, With<Sheet>>,
    old: Query<Entity, With<Paper>>,
    mut commands: Commands,
) {
    for paper in &old {
        commands.entity(paper).despawn();
    }
    let scale = SQUARE / layout.cell;
    let on_sheet = |area: Rect| {
        let place = |corner: Vec2| to_world(corner - layout.grid().min) * scale;
        Rect::from_corners(place(area.min), place(area.max))
    };
    let card = ShapeBuilder::with(&rectangle(on_sheet(layout.card), 14.0 * layout.zoom * scale))
        .fill(Fill { options: FillOptions::tolerance(0.05 * scale), color: theme.board.card })
        .build();
    let grid = filled(grid_lines(&layout, theme.black.is_some()).map(on_sheet), theme.board.grid);
    for (shape, depth) in [(card, Depth::Card), (grid, Depth::Grid)] {
        commands.spawn((Paper, shape, depth.at(Vec2::ZERO), ChildOf(*sheet)));
    }
}

/// Each is a whole number of physical pixels wide, and so is sharp at any scale.
///
/// Beneath stones they run through the middles of the squares, and not between them.
fn grid_lines(layout: &Layout, has_stones: bool) -> impl Iterator<Item = Rect> {
    let (cell, pixel, fewer) = (layout.cell, layout.pixel, u8::from(has_stones));
    let corner = layout.grid().min + f32::from(fewer) * (cell / 2.0 / pixel).floor() * pixel;
    let grid = Rect::from_corners(corner, corner + layout.grid().size() - f32::from(fewer) * cell);
    let pixels = ((cell / 55.0).max(1.0) / pixel).floor().max(1.0);
    let (before, after) = ((pixels / 2.0).floor() * pixel, (pixels / 2.0).ceil() * pixel);
    let line = move |from: Vec2, to: Vec2| Rect::from_corners(from - before, to + after);
    let across = (0..=layout.size.rows() - fewer).map(move |row| {
        let y = grid.min.y + cell * f32::from(row);
        line(grid.min.with_y(y), grid.max.with_y(y))
    });
    let down = (0..=layout.size.cols() - fewer).map(move |col| {
        let x = grid.min.x + cell * f32::from(col);
        line(grid.min.with_x(x), grid.max.with_x(x))
    });
    across.chain(down)
}
