//! The marks and the strike as pen strokes or as stones, whole or partly made.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;

use super::sheet::SQUARE;
use super::style::BoardStyle;
use crate::app::ui::blend;
use crate::rules::Player;

const PEN: f32 = 0.105 * SQUARE;
const X_REACH: f32 = 0.235 * SQUARE;
const O_RADIUS: f32 = 0.275 * SQUARE;
pub(super) const STONE_RADIUS: f32 = 0.455 * SQUARE;
/// Fine enough for a square that fills half a 4K screen.
const TOLERANCE: f32 = 0.0002 * SQUARE;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Figure {
    form: Form,
    ink: Color,
    /// How far a curve may stray from true.
    tolerance: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Form {
    Mark(Player),
    Stone {
        rim: Color,
    },
    Strike {
        from: Vec2,
        to: Vec2,
        width: f32,
    },
    /// It fades in.
    Veil(shapes::Rectangle),
}

impl Figure {
    /// Centred on the origin. With less than a `strength` of 1 it fades into the board.
    pub(super) fn mark(player: Player, style: &BoardStyle, strength: f32) -> Self {
        let faded = |ink| blend(style.card, ink, strength);
        let (form, ink) = match style.stone(player) {
            Some(stone) => (Form::Stone { rim: faded(stone.rim) }, stone.body),
            None => (Form::Mark(player), style.pen(player)),
        };
        Self { form, ink: faded(ink), tolerance: TOLERANCE }
    }

    /// Runs a little past both ends.
    pub(super) fn strike(from: Vec2, to: Vec2, ink: Color) -> Self {
        let overshoot = (to - from) / (to - from).abs().max_element() * 0.38 * SQUARE;
        Self {
            form: Form::Strike { from: from - overshoot, to: to + overshoot, width: 0.7 * PEN },
            ink,
            tolerance: TOLERANCE,
        }
    }

    /// A strike this many squares wide, which shows all around the marks that it lies behind.
    pub(super) const fn halo(from: Vec2, to: Vec2, squares: f32, ink: Color) -> Self {
        Self { form: Form::Strike { from, to, width: squares * SQUARE }, ink, tolerance: TOLERANCE }
    }

    pub(super) const fn veil(outline: shapes::Rectangle, ink: Color) -> Self {
        Self { form: Form::Veil(outline), ink, tolerance: TOLERANCE }
    }

    /// With no more triangles than show on a square this many pixels wide.
    pub(super) fn fitted_to(self, pixels: f32) -> Self {
        Self { tolerance: 0.08 * SQUARE / pixels, ..self }
    }

    /// The figure when `share` of it, from 0 to 1, is drawn.
    pub(super) fn drawn(self, share: f32) -> Shape {
        let line = |path: ShapePath, from: Vec2, to: Vec2, share: f32| {
            if share > 0.0 {
                path.move_to(from).line_to(from.lerp(to, share.min(1.0)))
            } else {
                path
            }
        };
        let (path, width) = match self.form {
            Form::Mark(Player::X) => {
                let (top_left, top_right) = (Vec2::new(-X_REACH, X_REACH), Vec2::splat(X_REACH));
                let first = line(ShapePath::new(), top_left, -top_left, 2.0 * share);
                (line(first, top_right, -top_right, 2.0 * share - 1.0), PEN)
            }
            Form::Mark(Player::O) => {
                let top = ShapePath::new().move_to(Vec2::Y * O_RADIUS);
                (top.arc(Vec2::ZERO, Vec2::splat(O_RADIUS), TAU * share, 0.0), PEN)
            }
            Form::Stone { rim } => {
                let disc = shapes::Circle { radius: STONE_RADIUS, center: Vec2::ZERO };
                let edge = StrokeOptions::tolerance(self.tolerance).with_line_width(0.025 * SQUARE);
                let body =
                    Fill { options: FillOptions::tolerance(self.tolerance), color: self.ink };
                return ShapeBuilder::with(&disc)
                    .fill(body)
                    .stroke(Stroke { options: edge, color: rim })
                    .build();
            }
            Form::Veil(outline) => {
                let ink = self.ink.with_alpha(self.ink.alpha() * share);
                return ShapeBuilder::with(&outline).fill(ink).build();
            }
            Form::Strike { from, to, width } => (line(ShapePath::new(), from, to, share), width),
        };
        let options = StrokeOptions::tolerance(self.tolerance)
            .with_line_width(width)
            .with_line_cap(LineCap::Round);
        ShapeBuilder::with(&path).stroke(Stroke { options, color: self.ink }).build()
    }
}

/// `area` is in the world's terms, with y upwards.
pub(super) fn rectangle(area: Rect, corner_radius: f32) -> shapes::Rectangle {
    shapes::Rectangle {
        extents: area.size(),
        origin: RectangleOrigin::CustomCenter(area.center()),
        radii: (corner_radius > 0.0).then(|| BorderRadii::single(corner_radius)),
    }
}

/// One shape that fills all of `areas`, however they overlap.
pub(super) fn filled(areas: impl IntoIterator<Item = Rect>, colour: Color) -> Shape {
    let outline = areas
        .into_iter()
        .fold(ShapeBuilder::new(), |builder, area| builder.add(&rectangle(area, 0.0)));
    outline.fill(Fill { options: FillOptions::non_zero(), color: colour }).build()
}
