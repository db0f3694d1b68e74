//! Passes input on to Bevy at one press or release a frame, in the order that it came.
//!
//! Bevy looks at the pointer, the modifiers and the focus once a frame, so it misplaces input that
//! shares a frame, as a tap or a quick hand does. Without this queue,
//! `clicks_that_share_a_frame_each_land_where_they_were_made` and
//! `keys_that_share_a_frame_each_go_to_the_screen_that_the_last_one_left` fail.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy::window::{RequestRedraw, WindowEvent};

use super::keys::HeldKeys;
use super::touch::{Fingers, Gesture};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_CLICK_REACH: f32 = 6.0;

#[derive(Resource, Default)]
pub(crate) struct InputQueue {
    waiting: VecDeque<WindowEvent>,
    keys: HeldKeys,
    fingers: Fingers,
    uses_finger: bool,
    pointer: Vec2,
    is_held: bool,
    /// Where and when.
    last_press: Option<(Vec2, Duration)>,
    has_screen_changed: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .add_message::<Gesture>()
        .add_systems(First, pace_input.after(TimeSystems).before(PickingSystems::Input));
}

/// Bevy sends each event twice, as a `WindowEvent` and on its own. Both copies are held back.
fn pace_input(
    (mut queue, time, window): (ResMut<InputQueue>, Res<Time<Real>>, Single<&Window>),
    (mut events, mut cursor): (ResMut<Messages<WindowEvent>>, Local<MessageCursor<WindowEvent>>),
    (mut keys, mut ime): (ResMut<Messages<KeyboardInput>>, ResMut<Messages<Ime>>),
    mut gestures: MessageWriter<Gesture>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    cursor.read(&events).for_each(|event| queue.push(event.clone()));
    events.clear();
    keys.clear();
    ime.clear();
    gestures.write_batch(queue.fingers.gestures.drain(..));

    for event in queue.take_frame(time.elapsed(), window.ime_enabled) {
        match event.clone() {
            WindowEvent::KeyboardInput(key) => _ = keys.write(key),
            WindowEvent::Ime(text) => _ = ime.write(text),
            _ => {}
        }
        events.write(event);
    }
    *cursor = events.get_cursor_current();
    redraw.write_batch(queue.waiting.front().map(|_| RequestRedraw));
}

impl InputQueue {
    /// If the first half of a double click has changed the screen, the second half is dropped.
    pub(crate) const fn note_new_screen(&mut self) {
        self.has_screen_changed = true;
    }

    /// Whether the last press was a touch.
    pub(crate) const fn uses_finger(&self) -> bool {
        self.uses_finger
    }

    pub(super) fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    fn push(&mut self, mut event: WindowEvent) {
        let is_repeat = |event: &_| matches!(event, WindowEvent::KeyboardInput(key) if key.repeat);
        match &mut event {
            // Bevy's widgets would answer to any button.
            WindowEvent::MouseButtonInput(input) if input.button != MouseButton::Left => return,
            WindowEvent::MouseButtonInput(_) => self.uses_finger = false,
            &mut WindowEvent::TouchInput(touch) => {
                self.uses_finger = true;
                return self.waiting.extend(self.fingers.follow(touch));
            }
            // A held key that repeats faster than frames are drawn would run on when let go.
            WindowEvent::KeyboardInput(key) if key.repeat && self.waiting.iter().any(is_repeat) => {
                return;
            }
            WindowEvent::KeyboardInput(key) => self.keys.normalise(key),
            _ => {}
        }
        self.waiting.push_back(event);
    }

    fn take_frame(&mut self, now: Duration, is_typing: bool) -> Vec<WindowEvent> {
        let mut frame = Vec::new();
        while let Some(mut event) = self.waiting.pop_front() {
            // Bevy's picking would go on hovering over the last place in the window.
            if let (&WindowEvent::CursorLeft(CursorLeft { window }), false) = (&event, self.is_held)
            {
                event = CursorMoved { window, position: Vec2::NEG_ONE, delta: None }.into();
            }
            let before = self.pointer;
            if let WindowEvent::CursorMoved(CursorMoved { position, .. }) = event {
                self.pointer = position;
            }
            if let Some(is_press) = pointer_button(&event) {
                self.is_held = is_press;
                frame.extend((!is_press || self.accept_press(now)).then_some(event));
                break;
            }
            let next = self.waiting.front();
            let ends_frame = match next.and_then(pointer_button) {
                // Typing must not wait for frames, however slowly they are drawn.
                _ if is_typing && is_letter(&event) => !next.is_some_and(is_letter),
                // A click goes to what was hovered a frame earlier, so a release waits for a move.
                Some(false) if self.pointer != before => true,
                _ => is_key_press(&event),
            };
            frame.push(event);
            if ends_frame {
                break;
            }
        }
        frame
    }

    fn accept_press(&mut self, now: Duration) -> bool {
        let is_second_half = self.last_press.is_some_and(|(place, time)| {
            place.distance(self.pointer) <= DOUBLE_CLICK_REACH && now < time + DOUBLE_CLICK_TIME
        });
        if is_second_half && self.has_screen_changed {
            return false;
        }
        (self.last_press, self.has_screen_changed) = (Some((self.pointer, now)), false);
        true
    }
}

/// `true` for a press and `false` for a release.
fn pointer_button(event: &WindowEvent) -> Option<bool> {
    let WindowEvent::MouseButtonInput(input) = event else { return None };
    Some(input.state.is_pressed())
}

/// A modifier shares the frame of the key that it modifies.
fn is_key_press(event: &WindowEvent) -> bool {
    let WindowEvent::KeyboardInput(key) = event else {
        return matches!(event, WindowEvent::Ime(_));
    };
    key.state.is_pressed()
        && !matches!(key.logical_key, Key::Control | Key::Shift | Key::Alt | Key::Super)
}

fn is_letter(event: &WindowEvent) -> bool {
    matches!(
        event,
        WindowEvent::KeyboardInput(KeyboardInput { logical_key: Key::Character(_), .. })
    )
}
