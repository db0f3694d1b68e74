//! Properties of a whole game, and the escaping of their values.

use super::syntax;

/// Kept as SGF, which is compact, and so that unknown properties are written back exactly.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Tags(String);

impl Tags {
    /// The values, as plain text.
    pub(crate) fn get(&self, name: &str) -> Option<Vec<String>> {
        let properties = syntax::properties(&self.0).filter(|&(known, _)| known == name);
        let values: Vec<_> =
            properties.flat_map(|(_, values)| syntax::values(values)).map(unescape).collect();
        Some(values).filter(|values| !values.is_empty())
    }

    pub(crate) fn first(&self, name: &str) -> Option<String> {
        self.get(name)?.into_iter().next()
    }

    pub(crate) fn take(&mut self, name: &str) -> Option<Vec<String>> {
        let values = self.get(name);
        if values.is_some() {
            let others = syntax::properties(&self.0).filter(|&(known, _)| known != name);
            self.0 = others.flat_map(|(name, values)| [name, values]).collect();
        }
        values
    }

    /// Removes the property if `values` is empty.
    pub(crate) fn set(&mut self, name: &str, values: impl IntoIterator<Item = impl ToString>) {
        self.take(name);
        let mut text = String::new();
        values.into_iter().for_each(|value| write_value(&mut text, &value.to_string()));
        if !text.is_empty() {
            self.push(name, &text);
        }
    }

    /// Removes the property if `text` is empty.
    pub(crate) fn set_text(&mut self, name: &str, text: &str) {
        self.set(name, Some(text).filter(|text| !text.is_empty()));
    }

    pub(super) fn push(&mut self, name: &str, values: &str) {
        self.0.extend([name, values]);
    }

    pub(in crate::record) fn shrink_to_fit(&mut self) {
        self.0.shrink_to_fit();
    }

    pub(super) fn write(&self, text: &mut String) {
        text.push_str(&self.0);
    }
}

pub(super) fn write_value(text: &mut String, value: &str) {
    text.push('[');
    for letter in value.chars() {
        if matches!(letter, ']' | '\\') {
            text.push('\\');
        }
        text.push(letter);
    }
    text.push(']');
}

/// A line break after a backslash is a soft break, and is dropped.
pub(super) fn unescape(value: &str) -> String {
    let (mut text, mut letters) = (String::with_capacity(value.len()), value.chars());
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => text.extend(letters.next().filter(|&escaped| escaped != '\n')),
            _ => text.push(letter),
        }
    }
    text
}
