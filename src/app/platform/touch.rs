//! Tells taps from drags and pinches.
//!
//! Bevy's widgets would take the start of a scroll for a press. So they see no fingers: a tap
//! reaches them as a click when it ends, and anything else is a [`Gesture`].

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

/// How far a finger may stray during a tap, in logical pixels.
const SLOP: f32 = 10.0;

/// Places are in logical pixels.
#[derive(Message, Debug, Clone, Copy, PartialEq)]
pub(crate) enum Gesture {
    /// A finger has come down.
    Touch,
    /// What was touched at `from` has begun to move, mainly in this direction.
    Start { from: Vec2, direction: Vec2 },
    /// The middle of the fingers has moved `by`, and their spread has grown by the factor `scale`.
    Move { to: Vec2, by: Vec2, scale: f32 },
    /// The last finger has lifted.
    End,
}

#[derive(Default)]
pub(super) struct Fingers {
    down: Vec<(u64, Vec2)>,
    /// Where the only finger came down, for as long as this may be a tap.
    tap: Option<Vec2>,
    pub gestures: Vec<Gesture>,
}

impl Fingers {
    /// Returns what the mouse would have done.
    pub(super) fn follow(&mut self, touch: TouchInput) -> Vec<WindowEvent> {
        let TouchInput { phase, position, window, id, .. } = touch;
        let hover = |position| WindowEvent::from(CursorMoved { window, position, delta: None });
        let button = |state| MouseButtonInput { button: MouseButton::Left, state, window }.into();
        let (away, index) = (hover(Vec2::NEG_ONE), self.down.iter().position(|it| it.0 == id));
        match (phase, index) {
            (TouchPhase::Started, _) => {
                self.down.retain(|finger| finger.0 != id);
                self.down.push((id, position));
                if self.down.len() == 1 {
                    self.tap = Some(position);
                    self.gestures.push(Gesture::Touch);
                    return vec![hover(position)];
                }
                self.start(Vec2::ZERO).then_some(away).into_iter().collect()
            }
            (_, None) => Vec::new(),
            (TouchPhase::Moved, _) if self.tap.is_some_and(|it| it.distance(position) < SLOP) => {
                Vec::new()
            }
            (TouchPhase::Moved, Some(index)) => {
                let has_started = self.start(position - self.down[index].1);
                let (from, spread) = self.middle_and_spread();
                self.down[index].1 = position;
                let (to, new_spread) = self.middle_and_spread();
                self.gestures.push(Gesture::Move { to, by: to - from, scale: new_spread / spread });
                has_started.then_some(away).into_iter().collect()
            }
            (TouchPhase::Ended | TouchPhase::Canceled, Some(index)) => {
                self.down.remove(index);
                self.gestures.extend(self.down.is_empty().then_some(Gesture::End));
                match self.tap.take() {
                    Some(_) if phase == TouchPhase::Ended => {
                        vec![button(Pressed), button(Released), away]
                    }
                    _ => vec![away],
                }
            }
        }
    }

    /// Returns whether this might have been a tap until now.
    fn start(&mut self, direction: Vec2) -> bool {
        let start = self.tap.take().map(|from| Gesture::Start { from, direction });
        self.gestures.extend(start);
        start.is_some()
    }

    fn middle_and_spread(&self) -> (Vec2, f32) {
        match self.down[..] {
            [(_, one), (_, other), ..] => (one.midpoint(other), one.distance(other).max(1.0)),
            _ => (self.down[0].1, 1.0),
        }
    }
}
