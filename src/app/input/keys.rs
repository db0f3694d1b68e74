//! Key presses, with the modifiers that were down at that moment.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

#[derive(Message, Debug, Clone)]
pub(in crate::app) struct KeyPress {
    pub key: Key,
    place: KeyCode,
    text: Option<String>,
    pub modifiers: Modifiers,
    pub is_repeat: bool,
}

#[derive(Debug, Clone, Copy)]
pub(in crate::app) struct Modifiers {
    /// Command, on a Mac.
    pub control: bool,
    pub shift: bool,
    /// One whose chords belong to the desktop.
    other: bool,
}

/// By place as well as by meaning, since there are two of each.
#[derive(Default)]
pub(super) struct HeldModifiers(Vec<(KeyCode, Key)>);

impl KeyPress {
    /// What it writes in a text field. Windows reports AltGr as Ctrl with Alt.
    pub fn typed(&self) -> Option<&str> {
        let is_chord = self.modifiers.control && !self.modifiers.other;
        self.text.as_deref().filter(|text| !is_chord && !text.contains(char::is_control))
    }

    pub fn is_paste(&self) -> bool {
        self.modifiers.control && self.letter() == Some('v')
    }

    /// The letter of a shortcut, in lower case. In another alphabet the key's place decides.
    pub fn letter(&self) -> Option<char> {
        let Key::Character(text) = &self.key else { return None };
        let typed = text.chars().next().filter(|_| !self.modifiers.other)?;
        Some(match self.place {
            _ if typed.is_ascii() => typed.to_ascii_lowercase(),
            KeyCode::KeyA => 'a',
            KeyCode::KeyC => 'c',
            KeyCode::KeyE => 'e',
            KeyCode::KeyG => 'g',
            KeyCode::KeyH => 'h',
            KeyCode::KeyM => 'm',
            KeyCode::KeyN => 'n',
            KeyCode::KeyO => 'o',
            KeyCode::KeyP => 'p',
            KeyCode::KeyQ => 'q',
            KeyCode::KeyR => 'r',
            KeyCode::KeyS => 's',
            KeyCode::KeyT => 't',
            KeyCode::KeyU => 'u',
            KeyCode::KeyV => 'v',
            KeyCode::KeyY => 'y',
            KeyCode::KeyZ => 'z',
            _ => typed,
        })
    }
}

impl HeldModifiers {
    /// Takes note of a modifier, or gives the press of any other key.
    pub(super) fn follow(&mut self, input: KeyboardInput) -> Option<KeyPress> {
        let KeyboardInput { key_code: place, logical_key: key, state, repeat, text, .. } = input;
        let text = text.map(String::from);
        self.0.retain(|&(held, _)| held != place);
        match key {
            _ if !state.is_pressed() => None,
            Key::Control | Key::Shift | Key::Alt | Key::Super => {
                self.0.push((place, key));
                None
            }
            key => {
                Some(KeyPress { key, place, text, modifiers: self.modifiers(), is_repeat: repeat })
            }
        }
    }

    fn modifiers(&self) -> Modifiers {
        let is_down = |key: Key| self.0.iter().any(|(_, held)| *held == key);
        let (control, desktop) = if cfg!(target_os = "macos") {
            (Key::Super, Key::Control)
        } else {
            (Key::Control, Key::Super)
        };
        Modifiers {
            control: is_down(control),
            shift: is_down(Key::Shift),
            other: is_down(Key::Alt) || is_down(desktop),
        }
    }
}
