//! The stroke through a winning line and the tint on its squares; or with stones, a halo.

use bevy::prelude::*;

use super::animation::{Animation, DRAWING_TIME};
use super::drawings::Drawings;
use super::figure::{Figure, filled};
use super::sheet::{Depth, SQUARE, centre_of};
use super::style::BoardStyle;
use crate::app::game::Verdict;
use crate::app::platform::Stage;
use crate::app::ui::blend;
use crate::rules::Line;

#[derive(Component, PartialEq)]
#[require(Visibility)]
pub(crate) struct Strike(Line);

#[derive(Component, PartialEq)]
struct Tint(Line);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_strikes, draw_tints).in_set(Stage::Draw));
}

fn draw_strikes(verdict: Res<Verdict>, time: Res<Time<Real>>, mut strikes: Drawings<Strike>) {
    // A new strike waits for the winning mark. One that is only restyled appears whole.
    let starts = if verdict.is_changed() { time.elapsed() + DRAWING_TIME } else { default() };
    strikes.shapes(verdict.lines.iter().copied().map(Strike), |Strike(line), style| {
        let (from, to) = (centre_of(line.from), centre_of(line.to));
        let figure = match style.has_stones() {
            true => Figure::halo(from, to, style.ring()),
            false => Figure::strike(from, to, style.ink),
        };
        (Animation::new(figure, starts), Depth::Strike.at(Vec2::ZERO))
    });
}

fn draw_tints(verdict: Res<Verdict>, style: Res<BoardStyle>, mut tints: Drawings<Tint>) {
    let lines = verdict.lines.iter().filter(|_| !style.has_stones());
    tints.shapes(lines.copied().map(Tint), |Tint(line), style| {
        let squares = (0..line.length()).map(|index| {
            let along = f32::from(index) / f32::from(line.length() - 1);
            Rect::from_center_size(
                centre_of(line.from).lerp(centre_of(line.to), along),
                Vec2::splat(SQUARE),
            )
        });
        (
            filled(squares, blend(style.card, style.pen(line.owner), 0.16)),
            Depth::Tint.at(Vec2::ZERO),
        )
    });
}
