//! The card that the board lies on, its grid, and the frame around a zoomed view.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;

use super::drawings::Drawings;
use super::figure::{filled, rectangle};
use super::layout::Layout;
use super::sheet::{Depth, SQUARE, centre_of};
use super::stones::Textures;
use super::style::BoardStyle;
use crate::app::platform::Stage;
use crate::rules::{BoardSize, Point};

#[derive(Component, PartialEq)]
enum Backdrop {
    Card,
    Grid,
    Stars,
    Frame,
    Surround,
}

#[derive(Component, PartialEq)]
struct Grain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_backdrop, draw_grain).in_set(Stage::Draw));
}

pub(super) fn card_outline(layout: &Layout) -> shapes::Rectangle {
    rectangle(layout.on_sheet(layout.card), 14.0 * layout.zoom * SQUARE / layout.cell)
}

fn draw_backdrop(
    (layout, style): (Res<Layout>, Res<BoardStyle>),
    mut backdrop: Drawings<Backdrop>,
) {
    let scale = SQUARE / layout.cell;
    let card = card_outline(&layout);
    let options = FillOptions::even_odd().with_tolerance(0.05 * scale);
    let card_with = |other: Rect, color| {
        ShapeBuilder::with(&card)
            .add(&rectangle(layout.on_sheet(other), 0.0))
            .fill(Fill { options, color })
            .build()
    };
    let masks = [Backdrop::Frame, Backdrop::Surround].into_iter().filter(|_| layout.is_zoomed());
    // Bevy logs an error for an empty mesh.
    let has_stars = style.has_stones() && star_points(layout.size).next().is_some();
    let stars = has_stars.then_some(Backdrop::Stars);
    backdrop.shapes(
        [Backdrop::Card, Backdrop::Grid].into_iter().chain(stars).chain(masks),
        |part, style| {
            let (shape, depth) = match part {
                Backdrop::Card => (
                    ShapeBuilder::with(&card).fill(Fill { options, color: style.card }).build(),
                    Depth::Card,
                ),
                Backdrop::Grid => {
                    let lines =
                        grid_lines(&layout, style.has_stones()).map(|it| layout.on_sheet(it));
                    (filled(lines, style.grid), Depth::Grid)
                }
                Backdrop::Stars => {
                    let dots = star_points(layout.size).fold(ShapeBuilder::new(), |dots, point| {
                        dots.add(&shapes::Circle {
                            radius: 0.095 * SQUARE,
                            center: centre_of(point),
                        })
                    });
                    (dots.fill(Fill { options, color: style.grid }).build(), Depth::Grid)
                }
                Backdrop::Frame => {
                    (card_with(layout.view().inflate(layout.pixel), style.card), Depth::Frame)
                }
                Backdrop::Surround => (
                    card_with(
                        layout.grid().union(layout.card).inflate(layout.cell),
                        style.background,
                    ),
                    Depth::Surround,
                ),
            };
            (shape, depth.at(Vec2::ZERO))
        },
    );
}

fn draw_grain(
    (layout, style, textures): (Res<Layout>, Res<BoardStyle>, Res<Textures>),
    mut grain: Drawings<Grain>,
) {
    let (area, image) =
        (layout.on_sheet(layout.card), textures.grain.clone().filter(|_| style.has_stones()));
    grain.shapes(image.as_ref().map(|_| Grain), |Grain, _| {
        let image = image.clone().unwrap_or_default();
        (
            Sprite { image, custom_size: Some(area.size()), ..default() },
            Depth::Grain.at(area.center()),
        )
    });
}

/// As on a Renju board: the centre, and one near each corner.
fn star_points(size: BoardSize) -> impl Iterator<Item = Point> {
    let (rows, cols) = (size.rows(), size.cols());
    let inset = match rows.min(cols) {
        ..9 => None,
        9..13 => Some(2),
        _ => Some(3),
    };
    let corners = inset.into_iter().flat_map(move |inset| {
        [inset, rows - 1 - inset].map(|row| [inset, cols - 1 - inset].map(|col| Point { row, col }))
    });
    corners
        .flatten()
        .chain((inset.is_some() && rows % 2 == 1 && cols % 2 == 1).then(|| size.centre()))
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
