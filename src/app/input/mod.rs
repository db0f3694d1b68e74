//! Turns the window's events into pointer and key input, one deed a frame.
//!
//! Bevy's picking looks at where the pointer is once a frame, so a click that shares a frame with
//! a move can land in the wrong place. Here events keep their order, and each press or release
//! has a frame to itself: it acts on what the one before it left on screen.

mod keys;
mod pointer;

use std::collections::VecDeque;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};

use keys::HeldModifiers;
pub(super) use keys::KeyPress;
pub(super) use pointer::Pointer;

use super::screen::Screen;
use super::stage::Stage;
use super::ui::{Focus, Stop};

/// What the player last pointed with. The keyboard's markers show only while it is in use.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Device {
    #[default]
    Pointer,
    Keyboard,
}

#[derive(Default)]
struct Backlog(VecDeque<WindowEvent>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>()
        .init_resource::<Device>()
        .add_message::<KeyPress>()
        .add_systems(Update, (listen, pointer::drop_stray_click).chain().in_set(Stage::Listen));
}

fn listen(
    mut events: MessageReader<WindowEvent>,
    (mut backlog, mut modifiers): (Local<Backlog>, Local<HeldModifiers>),
    (mut pointer, mut device): (ResMut<Pointer>, ResMut<Device>),
    (screen, focus): (Res<Screen>, Res<Focus>),
    mut keys: MessageWriter<KeyPress>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    backlog.extend(events.read());
    let before = pointer.position;
    *pointer = Pointer { position: before, ..default() };
    let mut key = None;
    while pointer.button.is_none()
        && key.is_none()
        && let Some(event) = backlog.0.pop_front()
    {
        match event {
            WindowEvent::KeyboardInput(input) => {
                key = modifiers.follow(input);
                // Typing must not wait for frames, however slowly they are drawn.
                let is_typing = screen.has_field() && focus.0 == Stop::Field;
                keys.write_batch(key.take_if(|press| is_typing && press.typed().is_some()));
            }
            // A modifier may be let go in another window.
            WindowEvent::WindowFocused(_) => *modifiers = HeldModifiers::default(),
            event => pointer.follow(&event),
        }
    }
    if pointer.button.is_some() || pointer.position.is_some_and(|now| Some(now) != before) {
        device.set_if_neq(Device::Pointer);
    }
    keys.write_batch(key);
    if !backlog.0.is_empty() {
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
            if !(is_repeat(event) && self.0.iter().any(is_repeat)) {
                self.0.push_back(event.clone());
            }
        }
    }
}
