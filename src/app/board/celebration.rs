//! Makes an event of a win: the rest of the board dims, and a wave runs along the winning marks.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::animation::Animation;
use super::cell::Cell;
use super::drawings::Drawings;
use super::figure::Figure;
use super::grid::card_outline;
use super::layout::Layout;
use super::sheet::{Depth, centre_of};
use super::strike::start_time;
use crate::app::game::{Model, Settings, Verdict};
use crate::app::platform::Stage;
use crate::rules::{Line, Point};

const DIMMING: f32 = 0.62;
/// How long each mark swells for, and how long after its neighbour it begins.
const SWELL_TIME: Duration = Duration::from_millis(420);
const SWELL_DELAY: Duration = Duration::from_millis(70);
const SWELL: f32 = 0.28;

#[derive(Component, PartialEq)]
#[require(Visibility)]
struct Veil;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_veil.in_set(Stage::Draw), lift_winning_marks.in_set(Stage::Animate)),
    );
}

/// A study needs the whole board.
fn draw_veil(
    (verdict, model, layout, time): (Res<Verdict>, Res<Model>, Res<Layout>, Res<Time<Real>>),
    mut veils: Drawings<Veil>,
) {
    let is_wanted = !verdict.lines.is_empty() && (model.shows_own() || model.exercise().is_some());
    veils.shapes(is_wanted.then_some(Veil), |Veil, style| {
        let figure = Figure::veil(card_outline(&layout), style.card.with_alpha(DIMMING));
        (Animation::new(figure, start_time(&verdict, &time)), Depth::Veil.at(Vec2::ZERO))
    });
}

type CellLook<'a> = (&'a Cell, &'a mut Transform, Option<&'a mut Mesh2d>);

fn lift_winning_marks(
    (verdict, settings, time): (Res<Verdict>, Res<Settings>, Res<Time<Real>>),
    (mut cells, mut began): (Query<CellLook>, Local<Option<Duration>>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if verdict.is_changed() {
        *began = Some(start_time(&verdict, &time));
    }
    let Some(start) = *began else { return };
    let (age, mut is_moving) = (time.elapsed().saturating_sub(start), false);
    for (&Cell(point), mut transform, mesh) in &mut cells {
        let place = verdict.lines.iter().find_map(|&line| place_in(line, point));
        let share = place.filter(|_| !settings.preferences.reduces_motion).map_or(1.0, |place| {
            age.saturating_sub(SWELL_DELAY * place.into()).div_duration_f32(SWELL_TIME).min(1.0)
        });
        let scale = if share < 1.0 { 1.0 + SWELL * (PI * share).sin() } else { 1.0 };
        let depth = if place.is_some() { Depth::WinningMark } else { Depth::Mark };
        let lifted = depth.at(centre_of(point)).with_scale(vec3(scale, scale, 1.0));
        // Bevy sorts a mesh by depth again only when the mesh changes.
        if let Some(mut mesh) = mesh.filter(|_| transform.translation != lifted.translation) {
            mesh.set_changed();
        }
        transform.set_if_neq(lifted);
        is_moving |= share < 1.0;
    }
    *began = is_moving.then_some(start);
    redraw.write_batch(is_moving.then_some(RequestRedraw));
}

/// How far along the line the point lies, if it is on it.
fn place_in(Line { from, to, .. }: Line, point: Point) -> Option<u8> {
    let [start, end, here] = [from, to, point].map(|it| ivec2(it.col.into(), it.row.into()));
    let place = from.distance(point);
    (start + (end - start).signum() * i32::from(place) == here && place <= from.distance(to))
        .then_some(place)
}
