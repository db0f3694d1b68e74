//! Fingers on the board: two zoom it, and one or two pan it.

use bevy::prelude::*;

use super::layout::Layout;
use super::zoom::Zoom;
use crate::app::game::GameView;
use crate::app::platform::{Gesture, Stage};

/// The view moves by whole squares, so what the fingers ask for is kept apart from it.
struct Grip {
    /// The place on the board that stays between the fingers, in squares from the top left.
    place: Vec2,
    /// Where the fingers' middle was last.
    middle: Vec2,
    /// The side of a square.
    cell: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_fingers.in_set(Stage::Input));
}

fn follow_fingers(
    (mut gestures, mut grip): (MessageReader<Gesture>, Local<Option<Grip>>),
    (layout, view, mut zoom): (Res<Layout>, Res<GameView>, ResMut<Zoom>),
) {
    for &gesture in gestures.read() {
        match (gesture, &mut *grip) {
            (Gesture::Start { from, .. }, grip) => {
                let is_on_board = *view == GameView::Active && layout.card.contains(from);
                let place = (from - layout.grid().min) / layout.cell;
                *grip = is_on_board.then_some(Grip { place, middle: from, cell: layout.cell });
            }
            (Gesture::Move { to, by, scale }, Some(grip)) => {
                // The middle jumps when a finger comes or goes.
                grip.place += (to - by - grip.middle) / grip.cell;
                (grip.middle, grip.cell) = (to, grip.cell * scale);
                let (area, size) = (layout.view(), layout.size);
                *zoom = Zoom::about(area.size().max_element() / grip.cell, size);
                let cell = area.size().max_element() / zoom.span(size);
                zoom.centre_on(grip.place + (area.center() - to) / cell);
            }
            _ => *grip = None,
        }
    }
}
