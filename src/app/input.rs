//! Turns the window's events into pointer and key input, one deed a frame.
//!
//! Bevy's picking looks at where the pointer is once a frame, so a click that shares a frame with
//! a move can land in the wrong place. Here events keep their order, and each press or release
//! has a frame to itself: it acts on what the one before it left on screen.

use std::collections::VecDeque;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};

use super::stage::Stage;

/// Touchpads scroll in pixels, and wheels in lines.
const PIXELS_PER_LINE: f32 = 32.0;

/// The mouse, or a finger.
#[derive(Resource, Debug, Default)]
pub(super) struct Pointer {
    /// In logical pixels from the top left, or `None` outside the window.
    pub position: Option<Vec2>,
    /// What the primary button did this frame.
    pub button: Option<ButtonState>,
    /// Lines scrolled this frame, towards the top.
    pub scroll: f32,
}

#[derive(Message, Debug, Clone)]
pub(super) struct KeyPress {
    /// Letters are in lower case.
    pub key: Key,
    pub modifiers: Modifiers,
    pub is_repeat: bool,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Modifiers {
    /// Control, or Command on a Mac.
    pub control: bool,
    pub shift: bool,
}

/// What the player last pointed with. The keyboard's markers show only while it is in use.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Device {
    #[default]
    Pointer,
    Keyboard,
}

#[derive(Default)]
struct Backlog {
    events: VecDeque<WindowEvent>,
    modifiers: Modifiers,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>()
        .init_resource::<Device>()
        .add_message::<KeyPress>()
        .add_systems(Update, listen.in_set(Stage::Listen));
}

fn listen(
    mut events: MessageReader<WindowEvent>,
    mut backlog: Local<Backlog>,
    (mut pointer, mut device): (ResMut<Pointer>, ResMut<Device>),
    mut keys: MessageWriter<KeyPress>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    backlog.extend(events.read());
    let before = pointer.position;
    *pointer = Pointer { position: before, ..default() };
    let mut key = None;
    while pointer.button.is_none()
        && key.is_none()
        && let Some(event) = backlog.events.pop_front()
    {
        match event {
            WindowEvent::KeyboardInput(input) => key = backlog.modifiers.follow(input),
            WindowEvent::KeyboardFocusLost(_) => backlog.modifiers = Modifiers::default(),
            event => pointer.follow(&event),
        }
    }
    if pointer.button.is_some() || pointer.position.is_some_and(|now| Some(now) != before) {
        device.set_if_neq(Device::Pointer);
    }
    keys.write_batch(key);
    if !backlog.events.is_empty() {
        redraw.write(RequestRedraw);
    }
}

impl Backlog {
    fn extend<'a>(&mut self, events: impl Iterator<Item = &'a WindowEvent>) {
        let is_repeat = |event: &WindowEvent| {
            matches!(event, WindowEvent::KeyboardInput(KeyboardInput { repeat: true, .. }))
        };
        for event in events {
            // A held key must not repeat faster than frames are drawn, or it runs on when let go.
            if !(is_repeat(event) && self.events.iter().any(is_repeat)) {
                self.events.push_back(event.clone());
            }
        }
    }
}

impl Modifiers {
    /// Takes note of a modifier, or gives the press of any other key.
    fn follow(&mut self, input: KeyboardInput) -> Option<KeyPress> {
        let is_down = input.state.is_pressed();
        match input.logical_key {
            Key::Control | Key::Super => self.control = is_down,
            Key::Shift => self.shift = is_down,
            key if is_down => {
                let key = match key {
                    Key::Character(text) => Key::Character(text.to_lowercase().into()),
                    key => key,
                };
                return Some(KeyPress { key, modifiers: *self, is_repeat: input.repeat });
            }
            _ => {}
        }
        None
    }
}

impl Pointer {
    /// Where the primary button went down this frame, if it did.
    pub(super) fn pressed_at(&self) -> Option<Vec2> {
        self.position.filter(|_| self.button == Some(ButtonState::Pressed))
    }

    fn follow(&mut self, event: &WindowEvent) {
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
