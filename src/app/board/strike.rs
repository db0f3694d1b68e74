//! The stroke through a winning line, and the glow that it lies in.

use std::time::Duration;

use bevy::prelude::*;

use super::animation::{Animation, DRAWING_TIME};
use super::drawings::Drawings;
use super::figure::Figure;
use super::sheet::{Depth, centre_of};
use crate::app::game::Verdict;
use crate::app::platform::Stage;
use crate::rules::Line;

#[derive(Component, PartialEq)]
#[require(Visibility)]
pub(crate) struct Strike(Line);

#[derive(Component, PartialEq)]
#[require(Visibility)]
struct Glow(Line);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_strikes, draw_glows).in_set(Stage::Draw));
}

/// A new one waits for the winning mark. One that is only restyled appears whole.
pub(super) fn start_time(verdict: &Res<Verdict>, time: &Time<Real>) -> Duration {
    if verdict.is_changed() { time.elapsed() + DRAWING_TIME } else { Duration::ZERO }
}

fn draw_strikes(verdict: Res<Verdict>, time: Res<Time<Real>>, mut strikes: Drawings<Strike>) {
    strikes.shapes(verdict.lines.iter().copied().map(Strike), |Strike(line), style| {
        let (from, to) = (centre_of(line.from), centre_of(line.to));
        let figure = match style.has_stones() {
            true => Figure::halo(from, to, 1.12, style.wood.highlight),
            false => Figure::strike(from, to, style.ink),
        };
        (Animation::new(figure, start_time(&verdict, &time)), Depth::Strike.at(Vec2::ZERO))
    });
}

fn draw_glows(verdict: Res<Verdict>, time: Res<Time<Real>>, mut glows: Drawings<Glow>) {
    glows.shapes(verdict.lines.iter().copied().map(Glow), |Glow(line), style| {
        let (width, colour) =
            if style.has_stones() { (1.3, style.ring()) } else { (0.98, style.highlight) };
        let figure = Figure::halo(centre_of(line.from), centre_of(line.to), width, colour);
        (Animation::new(figure, start_time(&verdict, &time)), Depth::Glow.at(Vec2::ZERO))
    });
}
