//! The numbers down the left of the board, and the letters beneath it.

use bevy::prelude::*;

use super::drawings::Drawings;
use super::layout::Layout;
use super::picking::HoveredCell;
use crate::app::platform::Stage;
use crate::app::ui::{Paint, Type, centred, text};
use crate::record::{ColumnName, PointName};
use crate::rules::Point;

/// Each says whether it is in line with the hovered square.
#[derive(Component, PartialEq)]
enum Coordinate {
    Row(u8, bool),
    Col(u8, bool),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_coordinates.in_set(Stage::Draw));
}

fn draw_coordinates(
    layout: Res<Layout>,
    hovered: Res<HoveredCell>,
    mut labels: Drawings<Coordinate>,
) {
    let (size, grid, cell) = (layout.size, layout.view(), layout.cell / layout.zoom);
    let rows =
        (0..size.rows()).map(|row| Coordinate::Row(row, hovered.0.is_some_and(|it| it.row == row)));
    let cols =
        (0..size.cols()).map(|col| Coordinate::Col(col, hovered.0.is_some_and(|it| it.col == col)));
    let room = layout.labels / layout.zoom;
    let type_size = (0.62 * cell).min(0.75 * room).floor().min(14.0);
    let depth = layout.zoom
        * if room < 20.0 { room + 3.0 } else { (type_size + 0.3 * cell).clamp(24.0, 34.0) };
    let is_in_view = |label: &Coordinate| match *label {
        Coordinate::Row(row, _) => {
            (grid.min.y..grid.max.y).contains(&layout.square(Point { row, col: 0 }).center().y)
        }
        Coordinate::Col(col, _) => {
            (grid.min.x..grid.max.x).contains(&layout.square(Point { row: 0, col }).center().x)
        }
    };
    labels.nodes(rows.chain(cols).filter(is_in_view), |label, entity, layout, style| {
        let (name, area, is_hovered) = match *label {
            Coordinate::Row(row, is_hovered) => {
                let (name, square) = (
                    PointName::of(Point { row, col: 0 }, size),
                    layout.square(Point { row, col: 0 }),
                );
                (
                    name.rank.to_string(),
                    Rect::new(grid.min.x - depth, square.min.y, grid.min.x, square.max.y),
                    is_hovered,
                )
            }
            Coordinate::Col(col, is_hovered) => {
                let square = layout.square(Point { row: 0, col });
                (
                    ColumnName::of(col).to_string(),
                    Rect::new(square.min.x, grid.max.y, square.max.x, grid.max.y + depth),
                    is_hovered,
                )
            }
        };
        // The accent is hard to read on wood.
        let ink = if is_hovered && !style.has_stones() { style.accent } else { style.quiet_ink };
        entity
            .insert(centred(layout.node(area)))
            .with_child((Text(name), text(Type::NOTE.sized(type_size), Paint::Fixed(ink))));
    });
}
