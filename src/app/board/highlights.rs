//! What helps the eye: the last move, the ghost mark, the cursor, and where a mark may go.

use std::collections::{BTreeMap, BTreeSet};

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;

use super::annotations::Annotations;
use super::drawings::Drawings;
use super::figure::{Figure, STONE_RADIUS, filled, rectangle};
use super::picking::{HoveredCell, SelectedCell};
use super::sheet::{Depth, SQUARE, centre_of, square_of, to_world};
use super::style::BoardStyle;
use crate::app::game::{Model, Variations, Verdict};
use crate::app::platform::Stage;
use crate::app::ui::blend;
use crate::rules::{BoardSize, OpeningPhase, Player, Point};

/// From this size up, a square is too far from the edge to read its name unaided.
const SIDE_FOR_GUIDES: u8 = 10;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Highlight {
    LastMove(Point),
    Ghost(Point, Player),
    /// It waits for the click that confirms it.
    Selected(Point, Player),
    Cursor(Point),
    /// The row and the column of a square.
    Guides(Point),
    /// The opening rule bars the squares that are nearer than this to the point.
    Barred(Point, u8),
    /// The opening rule allows the squares that are at most this far from the point.
    Zone(Point, u8),
    /// By Renju's rules, or as the mirror image of an offer.
    Forbidden(Point),
    /// A move that the tree has from here. The flag is set for the one that Forward leads to.
    Branch(Point, Player, bool),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_highlights.in_set(Stage::Draw));
}

fn draw_highlights(
    (model, verdict, variations): (Res<Model>, Res<Verdict>, Res<Variations>),
    (hovered, selected, uses_keys): (Res<HoveredCell>, Res<SelectedCell>, Res<InputFocusVisible>),
    annotations: Res<Annotations>,
    mut highlights: Drawings<Highlight>,
) {
    let (game, size) = (model.game(), model.game().variant().size());
    let round = model.series().round();
    let singles = [
        (game.last_point())
            .filter(|it| verdict.lines.is_empty() && !annotations.lit.contains(it))
            .map(Highlight::LastMove),
        hovered
            .0
            .filter(|_| hovered.0 != selected.0)
            .and_then(|it| Some(Highlight::Ghost(it, model.mark_for(it)?))),
        selected.0.and_then(|point| Some(Highlight::Selected(point, model.mark_for(point)?))),
        hovered.0.filter(|_| uses_keys.0).or(selected.0).map(Highlight::Cursor),
        hovered.0.filter(|_| size.longer_side() >= SIDE_FOR_GUIDES).map(Highlight::Guides),
        match round.phase().filter(|_| model.awaits_human()) {
            Some(OpeningPhase::Centre) => Some(Highlight::Cursor(size.centre())),
            Some(OpeningPhase::Distance(least)) => Some(Highlight::Barred(size.centre(), least)),
            Some(OpeningPhase::Within(most)) => Some(Highlight::Zone(size.centre(), most)),
            _ => None,
        },
    ];
    let offers =
        if round.phase() == Some(OpeningPhase::KeepFifth) { Vec::new() } else { round.offers() };
    let twins = offers
        .iter()
        .flat_map(|&it| game.board().equivalents(it))
        .filter(|it| !offers.contains(it));
    let fouls = verdict
        .forbidden
        .iter()
        .map(|&(point, _)| point)
        .chain(annotations.forbidden.iter().copied());
    let forbidden = BTreeSet::from_iter(fouls.chain(twins)).into_iter().map(Highlight::Forbidden);

    // A file may have the same move more than once.
    let (next, mut points) = (&variations.next_moves, BTreeMap::<Point, bool>::new());
    for branch in next.iter().filter(|branch| next.len() > 1 || !branch.is_followed) {
        branch
            .made
            .point()
            .into_iter()
            .for_each(|it| *points.entry(it).or_default() |= branch.is_followed);
    }
    let branches = points.into_iter().filter_map(|(it, is_followed)| {
        Some(Highlight::Branch(it, game.check(it).ok()?, is_followed))
    });

    let wanted = singles.into_iter().flatten().chain(forbidden).chain(branches);
    highlights.shapes(wanted, |highlight, style| highlight.drawn(style, size));
}

impl Highlight {
    fn drawn(self, style: &BoardStyle, size: BoardSize) -> (Shape, Transform) {
        let square = Rect::from_center_size(Vec2::ZERO, Vec2::splat(SQUARE));
        let disc = |radius| ShapeBuilder::with(&shapes::Circle { radius, center: Vec2::ZERO });
        let (shape, depth, point) = match self {
            Self::LastMove(point) if style.has_stones() => (
                disc(STONE_RADIUS).stroke((style.ring(), 0.09 * SQUARE)).build(),
                Depth::Cursor,
                point,
            ),
            Self::LastMove(point) => (filled([square], style.highlight), Depth::Highlight, point),
            Self::Ghost(point, player) => {
                (Figure::mark(player, style, 0.32).drawn(1.0), Depth::Mark, point)
            }
            Self::Selected(point, player) => {
                (Figure::mark(player, style, 0.6).drawn(1.0), Depth::Mark, point)
            }
            Self::Cursor(point) => {
                // About as thick on screen whatever the size of the squares.
                let width = SQUARE * (0.01 + 0.003 * f32::from(size.longer_side()));
                let frame = rectangle(square.inflate(-width / 2.0), 1.5 * width);
                (
                    ShapeBuilder::with(&frame).stroke((style.ink, width)).build(),
                    Depth::Cursor,
                    point,
                )
            }
            Self::Guides(point) => {
                let (far, square) = (
                    to_world(SQUARE * Vec2::new(size.cols().into(), size.rows().into())),
                    square_of(point),
                );
                let row = Rect::new(0.0, square.min.y, far.x, square.max.y);
                let col = Rect::new(square.min.x, 0.0, square.max.x, far.y);
                let faint = style.button.with_alpha(if style.has_stones() { 0.16 } else { 0.3 });
                return (filled([row, col], faint), Depth::Guides.at(Vec2::ZERO));
            }
            Self::Barred(centre, reach) => {
                let area = square.inflate(f32::from(reach - 1) * SQUARE);
                (filled([area], blend(style.card, style.ink, 0.14)), Depth::Tint, centre)
            }
            Self::Zone(centre, reach) => {
                let area = rectangle(square.inflate(f32::from(reach) * SQUARE), 0.0);
                let zone = ShapeBuilder::with(&area).fill(blend(style.card, style.highlight, 0.6));
                (zone.stroke((style.ink, 0.07 * SQUARE)).build(), Depth::Tint, centre)
            }
            // A no-entry sign. It is solid, so that it cannot be taken for an O.
            Self::Forbidden(point) => {
                let bar = rectangle(
                    Rect::from_center_size(Vec2::ZERO, SQUARE * Vec2::new(0.32, 0.1)),
                    0.0,
                );
                let color = if style.has_stones() { style.ring() } else { style.quiet_ink };
                (
                    disc(0.24 * SQUARE)
                        .add(&bar)
                        .fill(Fill { options: FillOptions::even_odd(), color })
                        .build(),
                    Depth::Mark,
                    point,
                )
            }
            Self::Branch(point, player, is_followed) => {
                // Larger than a star point.
                let (radius, strength) = if is_followed { (0.21, 1.0) } else { (0.16, 0.7) };
                let ink = style.stone(player).map_or(style.pen(player), |stone| stone.body);
                (
                    disc(radius * SQUARE).fill(blend(style.card, ink, strength)).build(),
                    Depth::Thread,
                    point,
                )
            }
        };
        (shape, depth.at(centre_of(point)))
    }
}
