//! One line of text with a caret.
//!
//! Bevy's own field reads keys as they come, out of step with our queue of input.

use bevy::input::keyboard::Key;

use crate::app::input::KeyPress;

/// Longer than any path.
const MOST_BYTES: usize = 4_096;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct TextField {
    pub before: String,
    pub after: String,
    /// What is typed next replaces all of it.
    pub is_selected: bool,
}

impl TextField {
    pub fn holding(text: String) -> Self {
        Self { before: text, ..Self::default() }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn insert(&mut self, text: &str) {
        if self.is_selected {
            *self = Self::default();
        }
        if self.before.len() + self.after.len() + text.len() <= MOST_BYTES {
            self.before.extend(text.chars().filter(|c| !c.is_control()));
        }
    }

    pub fn press(&mut self, press: &KeyPress) {
        let (before, after) = (&mut self.before, &mut self.after);
        match (&press.key, press.modifiers.control) {
            (Key::Backspace | Key::Delete, _) if self.is_selected => self.insert(""),
            (Key::Backspace, true) => {
                let parent =
                    before.trim_end_matches(std::path::is_separator).rfind(std::path::is_separator);
                before.truncate(parent.map_or(0, |end| end + 1));
            }
            (Key::Backspace, false) => _ = before.pop(),
            (Key::Delete, _) if !after.is_empty() => _ = after.remove(0),
            (Key::ArrowLeft, _) => before.pop().into_iter().for_each(|c| after.insert(0, c)),
            (Key::ArrowRight, _) if !after.is_empty() => before.push(after.remove(0)),
            (Key::Home, _) => after.insert_str(0, &std::mem::take(before)),
            (Key::End, _) => before.push_str(&std::mem::take(after)),
            (Key::ArrowRight, _) => {}
            (_, true) if press.letter() == Some('a') => return self.is_selected = true,
            _ => return press.typed().into_iter().for_each(|text| self.insert(text)),
        }
        self.is_selected = false;
    }
}
