//! Makes keys mean the same to Bevy on every keyboard layout.

use std::collections::HashMap;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

/// What each key that is down meant when it was pressed.
#[derive(Default)]
pub(super) struct HeldKeys(HashMap<KeyCode, Key>);

impl HeldKeys {
    pub(super) fn normalise(&mut self, input: &mut KeyboardInput) {
        // Bevy's buttons know only the main Enter key.
        if input.logical_key == Key::Enter {
            input.key_code = KeyCode::Enter;
        }
        // Bevy's text field knows Ctrl+V only in the Latin alphabet.
        if self.0.values().any(|key| matches!(key, Key::Control | Key::Super))
            && let Some(letter) = latin_letter(input)
        {
            input.logical_key = Key::Character(letter.to_string().into());
        }
        // Alt that is let go while Shift is down comes as Meta, and would stay down for Bevy.
        if input.state.is_pressed() {
            self.0.insert(input.key_code, input.logical_key.clone());
        } else if let Some(pressed) = self.0.remove(&input.key_code) {
            input.logical_key = pressed;
        }
    }
}

/// In lower case. In another alphabet the key's place decides, which Bevy names KeyA to KeyZ.
pub(crate) fn latin_letter(input: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &input.logical_key else { return None };
    let place = format!("{:?}", input.key_code);
    let name = if text.is_ascii() { text } else { place.strip_prefix("Key")? };
    name.to_lowercase().parse().ok()
}
