//! What the coach draws behind the marks: lit squares, and bands along threats.
//!
//! They differ in shape and not only in colour: a four has an edge, and a fork's arm is a thin line.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;

use super::strokes::filled;
use super::{Depth, SQUARE, Sheet, centre_of};
use crate::app::coaching::{Band, Markers};
use crate::app::stage::Stage;
use crate::app::theme::{Theme, blend};
use crate::coach::Form;
use crate::rules::Point;

#[derive(Component)]
struct Underlay;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sync_bands.in_set(Stage::Sync));
}

fn sync_bands(
    (markers, theme): (Res<Markers>, Res<Theme>),
    (sheet, old): (Single<Entity, With<Sheet>>, Query<Entity, With<Underlay>>),
    mut drawn: Local<(Vec<Point>, Vec<Band>)>,
    mut commands: Commands,
) {
    if !theme.is_changed() && (&drawn.0, &drawn.1) == (&markers.lit, &markers.bands) {
        return;
    }
    *drawn = (markers.lit.clone(), markers.bands.clone());
    for underlay in &old {
        commands.entity(underlay).despawn();
    }
    let mut draw = |shape, depth: Depth| {
        _ = commands.spawn((Underlay, shape, depth.at(Vec2::ZERO), ChildOf(*sheet)))
    };
    for &point in &markers.lit {
        draw(
            filled(
                [Rect::from_center_size(centre_of(point), Vec2::splat(SQUARE))],
                theme.board.highlight,
            ),
            Depth::Highlight,
        );
    }
    for &Band { ends, owner, form } in &markers.bands {
        // Stones are wider than marks, and wood is darker than paper.
        let (wider, bolder) = if theme.black.is_some() { (1.35, 2.0) } else { (1.0, 1.0) };
        let pen = |width: f32, strength: f32| {
            let ink = blend(theme.board.card, theme.player(owner), (bolder * strength).min(1.0));
            stroke(ends, wider * width * SQUARE, ink)
        };
        match form {
            None => draw(pen(0.05, 0.5), Depth::Strike),
            Some(Form::OpenThree) => draw(pen(0.8, 0.22), Depth::Band),
            Some(Form::Four | Form::OpenFour) => {
                draw(pen(0.92, 1.0), Depth::BandEdge);
                draw(pen(0.8, 0.22), Depth::Band);
            }
        }
    }
}

fn stroke(ends: [Point; 2], width: f32, color: Color) -> Shape {
    let path = ShapePath::new().move_to(centre_of(ends[0])).line_to(centre_of(ends[1]));
    let options = StrokeOptions::tolerance(0.001 * SQUARE)
        .with_line_width(width)
        .with_line_cap(LineCap::Round);
    ShapeBuilder::with(&path).stroke(Stroke { options, color }).build()
}
