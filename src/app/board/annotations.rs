//! What the coach marks on the board. This file draws what lies behind the marks.
//!
//! Bands differ in shape and not only in colour: a four has an edge, and a fork's arm is thin.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;

use super::drawings::Drawings;
use super::figure::filled;
use super::sheet::{Depth, SQUARE, centre_of, square_of};
use crate::app::game::Model;
use crate::app::platform::Stage;
use crate::app::ui::blend;
use crate::coach::{ShapeKind, Standing};
use crate::rules::{Player, Point};

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub(crate) struct Annotations {
    /// Squares that are lit, because their marks are being spoken of.
    pub lit: Vec<Point>,
    pub bands: Vec<Band>,
    /// Squares that a line makes forbidden.
    pub forbidden: Vec<Point>,
    pub signs: Vec<(Point, Sign)>,
}

/// Runs along the marks of a threat.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Band {
    pub ends: [Point; 2],
    pub owner: Player,
    /// `None` for an arm of a fork.
    pub kind: Option<ShapeKind>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Sign {
    /// A move that is suggested.
    Tick,
    /// On a move that was bad.
    Badge(String),
    /// A numbered move of a line.
    Step(usize, Player),
    /// A game's own label or mark, or a short text in the same style.
    Label(String),
    Fork(Player),
    /// What a move by `player` leads to.
    Result {
        standing: Standing,
        player: Player,
        stands_out: bool,
    },
}

#[derive(Component, PartialEq)]
enum Underlay {
    Lit(Point, Player),
    Band(Band),
    Edge(Band),
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Annotations>().add_systems(Update, draw_underlays.in_set(Stage::Draw));
}

fn draw_underlays(
    (annotations, model): (Res<Annotations>, Res<Model>),
    mut underlays: Drawings<Underlay>,
) {
    let bands = annotations.bands.iter().copied();
    let fours =
        bands.clone().filter(|it| matches!(it.kind, Some(ShapeKind::Four | ShapeKind::OpenFour)));
    let lit =
        annotations.lit.iter().filter_map(|&it| Some(Underlay::Lit(it, model.game().board()[it]?)));
    underlays.shapes(
        lit.chain(bands.map(Underlay::Band)).chain(fours.map(Underlay::Edge)),
        |underlay, style| {
            let (band, width, strength, depth) = match *underlay {
                Underlay::Lit(point, owner) if style.has_stones() => {
                    let halo = shapes::Circle { radius: 0.58 * SQUARE, center: centre_of(point) };
                    let halo = ShapeBuilder::with(&halo)
                        .fill(blend(style.card, style.pen(owner), 0.7))
                        .build();
                    return (halo, Depth::Band.at(Vec2::ZERO));
                }
                Underlay::Lit(point, owner) => {
                    return (
                        filled([square_of(point)], blend(style.card, style.pen(owner), 0.2)),
                        Depth::Highlight.at(Vec2::ZERO),
                    );
                }
                Underlay::Band(band @ Band { kind: None, .. }) => (band, 0.05, 0.5, Depth::Thread),
                Underlay::Band(band) => (band, 0.8, 0.22, Depth::Band),
                Underlay::Edge(band) => (band, 0.92, 1.0, Depth::BandEdge),
            };
            // Stones are wider than marks, and wood is darker than paper.
            let (wider, bolder) = if style.has_stones() { (1.35, 2.0) } else { (1.0, 1.0) };
            let color = blend(style.card, style.pen(band.owner), f32::min(bolder * strength, 1.0));
            let options = StrokeOptions::tolerance(0.001 * SQUARE)
                .with_line_width(wider * width * SQUARE)
                .with_line_cap(LineCap::Round);
            let path =
                ShapePath::new().move_to(centre_of(band.ends[0])).line_to(centre_of(band.ends[1]));
            (
                ShapeBuilder::with(&path).stroke(Stroke { options, color }).build(),
                depth.at(Vec2::ZERO),
            )
        },
    );
}
