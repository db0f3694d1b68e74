//! The wheel over the board: it steps through the game, zooms with Ctrl, and scrolls a zoomed board.
//! A drag with the right or the middle button pans too.

use bevy::input::keyboard::Key;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::*;

use super::layout::Layout;
use super::picking::HoveredCell;
use super::zoom::{Zoom, middle_of};
use crate::app::game::{GameView, Intent, Model, Navigate};
use crate::app::platform::Stage;

/// How far a touchpad moves for one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (turn_wheel, drag_board).in_set(Stage::Input));
}

fn turn_wheel(
    (mut turns, mut spare): (MessageReader<MouseWheel>, Local<Vec2>),
    (hovered, layout, model, keys): (
        Res<HoveredCell>,
        Res<Layout>,
        Res<Model>,
        Res<ButtonInput<Key>>,
    ),
    (mut zoom, mut intents): (ResMut<Zoom>, MessageWriter<Intent>),
) {
    for turn in turns.read() {
        let Some(point) = hovered.0 else { continue };
        *spare += vec2(turn.x, turn.y)
            / if turn.unit == MouseScrollUnit::Line { 1.0 } else { PIXELS_PER_NOTCH };
        let notches = spare.trunc();
        *spare -= notches;
        if keys.any_pressed([Key::Control, Key::Super]) {
            let stepped = (notches.y != 0.0)
                .then(|| zoom.stepped(notches.y > 0.0, middle_of(point), layout.size));
            *zoom = stepped.flatten().unwrap_or(*zoom);
        } else if layout.is_zoomed() {
            zoom.pan(if keys.pressed(Key::Shift) { -notches.yx() } else { -notches }, layout.size);
        } else if notches.y != 0.0 && can_step(&model) {
            intents.write(if notches.y > 0.0 { Navigate::Back } else { Navigate::Forward }.into());
        }
    }
}

/// A stray turn must not take back a move of a game in progress.
fn can_step(model: &Model) -> bool {
    model.is_for_looking() || model.shows_own() && model.series().round().has_later_steps()
}

fn drag_board(
    (mut moves, buttons): (MessageReader<CursorMoved>, Res<ButtonInput<MouseButton>>),
    (layout, view, mut zoom): (Res<Layout>, Res<GameView>, ResMut<Zoom>),
) {
    let moved: Vec2 = moves.read().filter_map(|it| it.delta).sum();
    if buttons.any_pressed([MouseButton::Right, MouseButton::Middle]) && *view == GameView::Active {
        zoom.pan(-moved / layout.cell, layout.size);
    }
}
