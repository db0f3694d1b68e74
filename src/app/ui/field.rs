//! One line of text with a caret.
//!
//! Bevy's own field reads keys as they come, out of step with our queue of input.

use std::mem::take;
use std::path::is_separator;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::{Stop, Type, Ui, row, sized};
use crate::app::input::KeyPress;

/// Longer than any path.
const MOST_BYTES: usize = 4_096;
/// About as many characters as the field has room for before the caret.
const MOST_BEFORE_CARET: usize = 62;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(in crate::app) struct TextField {
    pub before: String,
    /// What is typed next replaces it. The caret is at its end.
    pub selected: String,
    pub after: String,
}

impl TextField {
    pub fn holding(text: impl Into<String>) -> Self {
        Self { before: text.into(), ..Self::default() }
    }

    pub fn text(&self) -> String {
        format!("{}{}{}", self.before, self.selected, self.after)
    }

    pub fn select_all(&mut self) {
        *self = Self { selected: self.text(), ..Self::default() };
    }

    pub fn insert(&mut self, text: &str) {
        self.selected.clear();
        if self.before.len() + self.after.len() + text.len() <= MOST_BYTES {
            self.before.extend(text.chars().filter(|c| !c.is_control()));
        }
    }

    pub fn press(&mut self, press: &KeyPress) {
        let Self { before, selected, after } = self;
        if matches!(press.key, Key::ArrowLeft | Key::ArrowRight | Key::Home | Key::End) {
            before.push_str(&take(selected));
        }
        match (&press.key, press.modifiers.control) {
            (Key::Backspace | Key::Delete, _) if !selected.is_empty() => selected.clear(),
            (Key::Backspace, true) => {
                let parent = before.trim_end_matches(is_separator).rfind(is_separator);
                before.truncate(parent.map_or(0, |end| end + 1));
            }
            (Key::Backspace, false) => _ = before.pop(),
            (Key::Delete, _) if !after.is_empty() => _ = after.remove(0),
            (Key::ArrowLeft, _) => before.pop().into_iter().for_each(|c| after.insert(0, c)),
            (Key::ArrowRight, _) if !after.is_empty() => before.push(after.remove(0)),
            (Key::Home, _) => after.insert_str(0, &take(before)),
            (Key::End, _) => before.push_str(&take(after)),
            (_, true) if press.letter() == Some('a') => self.select_all(),
            _ => press.typed().into_iter().for_each(|text| self.insert(text)),
        }
    }
}

impl Ui<'_> {
    pub fn field(&mut self, field: &TextField) {
        let (theme, TextField { before, selected, after }) = (self.theme, field);
        let node = Node {
            height: px(46),
            padding: UiRect::horizontal(px(12)),
            border: UiRect::all(px(self.snap(2.0))),
            border_radius: BorderRadius::all(px(9)),
            overflow: Overflow::clip_x(),
            ..row(0.0)
        };
        let (selected, room) = (
            tail(selected, MOST_BEFORE_CARET),
            MOST_BEFORE_CARET.saturating_sub(selected.chars().count()),
        );
        self.nest((node, BorderColor::all(theme.accent()), Stop::Field), |ui| {
            ui.text(tail(before, room), Type::BODY, theme.ink);
            // Even empty text takes up some room.
            if !selected.is_empty() {
                ui.text(selected, Type::BODY, theme.ink).insert(BackgroundColor(theme.highlight));
            }
            ui.add((sized(ui.snap(1.5), 22.0), BackgroundColor(theme.ink)));
            ui.text(after, Type::BODY, theme.ink);
        });
    }
}

/// The last `most` characters.
fn tail(text: &str, most: usize) -> String {
    match text.char_indices().nth_back(most) {
        Some((start, cut)) => format!("…{}", &text[start + cut.len_utf8()..]),
        None => text.to_owned(),
    }
}
