//! The card that the board lies on, and its grid.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;

use super::drawings::Drawings;
use super::figure::{filled, rectangle};
use super::layout::Layout;
use super::sheet::{Depth, SQUARE, to_world};
use crate::app::platform::Stage;

#[derive(Component, PartialEq)]
enum Backdrop {
    Card,
    Grid,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_backdrop.in_set(Stage::Draw));
}

fn draw_backdrop(layout: Res<Layout>, mut backdrop: Drawings<Backdrop>) {
    let scale = SQUARE / layout.cell;
    let place = |corner: Vec2| to_world(corner - layout.grid().min) * scale;
    let on_sheet = |area: Rect| Rect::from_corners(place(area.min), place(area.max));
    backdrop.shapes([Backdrop::Card, Backdrop::Grid], |part, style| match part {
        Backdrop::Card => {
            let outline = rectangle(on_sheet(layout.card), 14.0 * layout.zoom * scale);
            let fill = Fill { options: FillOptions::tolerance(0.05 * scale), color: style.card };
            (ShapeBuilder::with(&outline).fill(fill).build(), Depth::Card.at(Vec2::ZERO))
        }
        Backdrop::Grid => {
            let lines = grid_lines(&layout, style.has_stones()).map(on_sheet);
            (filled(lines, style.grid), Depth::Grid.at(Vec2::ZERO))
        }
    });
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
