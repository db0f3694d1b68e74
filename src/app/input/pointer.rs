//! The mouse and touch.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::app::screen::Screen;

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_CLICK_REACH: f32 = 6.0;
/// Touchpads scroll in pixels, and wheels in lines.
const PIXELS_PER_LINE: f32 = 32.0;

/// The mouse, or a finger.
#[derive(Resource, Debug, Default)]
pub(in crate::app) struct Pointer {
    /// In logical pixels from the top left, or `None` outside the window.
    pub position: Option<Vec2>,
    /// What the primary button did this frame.
    pub button: Option<ButtonState>,
    /// Lines scrolled this frame, towards the top.
    pub scroll: f32,
}

pub(super) struct Press {
    position: Vec2,
    time: Duration,
    screen: Screen,
}

impl Pointer {
    /// Where the primary button went down this frame, if it did.
    pub fn pressed_at(&self) -> Option<Vec2> {
        self.position.filter(|_| self.button == Some(ButtonState::Pressed))
    }

    pub(super) fn follow(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::CursorMoved(ref moved) => self.position = Some(moved.position),
            WindowEvent::CursorLeft(_) => self.position = None,
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                self.button = Some(input.state);
            }
            WindowEvent::MouseWheel(MouseWheel { unit, y, .. }) => {
                self.scroll += if unit == MouseScrollUnit::Line { y } else { y / PIXELS_PER_LINE };
            }
            WindowEvent::TouchInput(touch) => {
                self.position = (touch.phase != TouchPhase::Canceled).then_some(touch.position);
                self.button = match touch.phase {
                    TouchPhase::Started => Some(ButtonState::Pressed),
                    TouchPhase::Moved => None,
                    TouchPhase::Ended | TouchPhase::Canceled => Some(ButtonState::Released),
                };
            }
            _ => {}
        }
    }
}

/// When the first half of a double click changes the screen, the second would hit what is behind.
pub(super) fn drop_stray_click(
    mut pointer: ResMut<Pointer>,
    (time, screen): (Res<Time<Real>>, Res<Screen>),
    mut last: Local<Option<Press>>,
) {
    let Some(position) = pointer.pressed_at() else { return };
    let is_stray = last.as_ref().is_some_and(|last| {
        last.screen != *screen
            && last.position.distance(position) <= DOUBLE_CLICK_REACH
            && time.elapsed() < last.time + DOUBLE_CLICK_TIME
    });
    if is_stray {
        pointer.button = None;
    } else {
        *last = Some(Press { position, time: time.elapsed(), screen: *screen });
    }
}
