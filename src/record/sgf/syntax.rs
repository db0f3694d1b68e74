//! SGF's brackets and semicolons, with no regard to what the properties mean.

use std::borrow::Cow;
use std::iter;
use std::ops::Range;

use super::{OFFERS_TAG, SgfError, VERSION_TAG};
use crate::record::ReadError;
use crate::record::limits::{Limit, Origin};
use crate::record::text::excerpt;

#[derive(Debug)]
pub(super) struct Property<'a> {
    /// In capitals.
    pub name: Cow<'a, str>,
    /// Still in their brackets, and escaped.
    pub values: &'a str,
    /// Where in the text it begins.
    pub offset: usize,
}

#[derive(Debug)]
pub(super) struct Node {
    /// An earlier node of the same game. The root has none.
    pub parent: Option<usize>,
    pub properties: Range<usize>,
}

/// It has at least its root.
#[derive(Debug, Default)]
pub(super) struct Game<'a> {
    pub nodes: Vec<Node>,
    pub properties: Vec<Property<'a>>,
    /// The text before it, and after it if it is the last.
    pub around: [&'a str; 2],
}

pub(in crate::record) fn resembles(text: &str) -> bool {
    next_game(text).is_some()
}

/// One game at a time, since a database would not fit in memory in this form. Text before, between
/// and after the games is skipped, so an e-mail can be read. The caller must stop at an error.
pub(super) fn games(
    text: &str,
    origin: Origin,
) -> impl Iterator<Item = Result<Game<'_>, ReadError>> {
    let mut parser = Parser { text, at: 0, origin };
    iter::from_fn(move || parser.next_game().transpose())
}

/// Counts the outermost brackets that begin with a node, without reading what is in them.
pub(super) fn count_games(text: &str) -> usize {
    let (mut depth, mut games, mut rest) = (0_usize, 0, text.as_bytes());
    while let Some(&byte) = rest.split_off_first() {
        match byte {
            b'(' => {
                (games, depth) =
                    (games + usize::from(depth == 0 && rest.starts_with(b";")), depth + 1)
            }
            b')' => depth = depth.saturating_sub(1),
            b'[' => {
                rest = &rest[value_length(&text[text.len() - rest.len()..]).unwrap_or(rest.len())..]
            }
            _ => {}
        }
    }
    games
}

/// The name and the values of each property, in a text that is nothing else.
pub(super) fn properties(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    iter::from_fn(move || {
        let (name, rest) = text.split_at(text.find('[')?);
        text = after_values(rest)?;
        Some((name, &rest[..rest.len() - text.len()]))
    })
}

/// `None` if a value is left open.
fn after_values(mut text: &str) -> Option<&str> {
    while let Some(inside) = text.trim_start().strip_prefix('[') {
        text = &inside[value_length(inside)? + 1..];
    }
    Some(text)
}

/// What is inside each pair of brackets, still escaped.
pub(super) fn values(mut text: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let inside = text.trim_start().strip_prefix('[')?;
        let (value, rest) = inside.split_at(value_length(inside)?);
        text = &rest[1..];
        Some(value)
    })
}

/// The inarow format versions that `text` states, even if its structure is broken.
pub(super) fn versions(mut text: &str) -> impl Iterator<Item = u32> {
    let properties = iter::from_fn(move || {
        let (before, inside) = text.split_once('[')?;
        let (value, rest) = inside.split_at(value_length(inside)?);
        text = rest;
        Some((before.trim_end(), value))
    });
    let is_version = |before: &str| {
        let name = before.rsplit(|c: char| !c.is_ascii_alphabetic()).next();
        name.is_some_and(|name| name.eq_ignore_ascii_case(VERSION_TAG))
    };
    properties
        .filter(move |(before, _)| is_version(before))
        .filter_map(|(_, value)| value.trim().parse().ok())
}

pub(super) fn error_at(text: &str, offset: usize, cause: SgfError) -> ReadError {
    ReadError::on_line(1 + text[..offset].matches('\n').count(), cause)
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    origin: Origin,
}

impl<'a> Parser<'a> {
    fn next_game(&mut self) -> Result<Option<Game<'a>>, ReadError> {
        let before = self.skip_to_game()?;
        if self.rest().is_empty() {
            return Ok(None);
        }
        let game = self.game()?;
        let after = if next_game(self.rest()).is_none() { self.skip_to_game()? } else { "" };
        Ok(Some(Game { around: [before, after], ..game }))
    }

    /// Returns what it has skipped.
    fn skip_to_game(&mut self) -> Result<&'a str, ReadError> {
        let skipped = &self.rest()[..next_game(self.rest()).unwrap_or(self.rest().len())];
        if let Some(offset) = stray_move(skipped) {
            return Err(error_at(self.text, self.at + offset, SgfError::StrayMove));
        }
        self.at += skipped.len();
        Ok(skipped)
    }

    /// Reads from a `(` to its `)`.
    fn game(&mut self) -> Result<Game<'a>, ReadError> {
        let mut game = Game::default();
        // The node that each open bracket branches from.
        let mut forks: Vec<Option<usize>> = Vec::new();
        let (mut current, mut takes_properties) = (None, false);
        loop {
            self.at = self.text.len() - self.rest().trim_start().len();
            let Some(symbol) = self.rest().bytes().next() else {
                return Err(self.error(SgfError::OpenGame));
            };
            // Some programs leave out the semicolon after a bracket.
            if symbol == b';' || !takes_properties && !b"()".contains(&symbol) {
                let next = game.properties.len();
                game.nodes.push(Node { parent: current, properties: next..next });
                current = Some(game.nodes.len() - 1);
                Limit::Nodes.check_for(self.origin, game.nodes.len())?;
            }
            takes_properties = !b"()".contains(&symbol);
            match symbol {
                b';' => {}
                b'(' => {
                    forks.push(current);
                    Limit::Nesting.check_for(self.origin, forks.len())?;
                }
                b')' => current = forks.pop().flatten(),
                _ => {
                    game.properties.push(self.property()?);
                    Limit::Properties.check_for(self.origin, game.properties.len())?;
                    let node = game.nodes.last_mut().expect("a node was begun above");
                    node.properties.end = game.properties.len();
                    continue;
                }
            }
            self.at += 1;
            if forks.is_empty() {
                return Ok(game);
            }
        }
    }

    fn property(&mut self) -> Result<Property<'a>, ReadError> {
        let (offset, rest) = (self.at, self.rest());
        let after_name = (rest.strip_prefix(OFFERS_TAG))
            .unwrap_or_else(|| rest.trim_start_matches(|c: char| c.is_ascii_alphabetic()));
        let name = &rest[..rest.len() - after_name.len()];
        let values = after_name.trim_start();
        if values.is_empty() {
            return Err(self.error(SgfError::OpenGame));
        } else if name.is_empty() || !values.starts_with('[') {
            return Err(self.error(SgfError::Unexpected(excerpt(rest))));
        }
        let after = after_values(values).ok_or_else(|| self.error(SgfError::OpenValue))?;
        self.at = self.text.len() - after.len();
        Ok(Property { name: capitals(name), values: &values[..values.len() - after.len()], offset })
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn error(&self, cause: SgfError) -> ReadError {
        error_at(self.text, self.at.min(self.text.trim_end().len()), cause)
    }
}

/// Before FF[4] only the capitals counted, as in `AddBlack`.
fn capitals(name: &str) -> Cow<'_, str> {
    let is_capital = |c: char| c.is_ascii_uppercase();
    if name.chars().all(is_capital) {
        name.into()
    } else if name.len() > 2 && name.starts_with(is_capital) {
        name.matches(is_capital).collect::<String>().into()
    } else {
        let spelt_out = [("black", "B"), ("white", "W"), ("size", "SZ")]
            .into_iter()
            .find(|&(word, _)| word == name);
        spelt_out.map_or_else(|| name.to_ascii_uppercase().into(), |(_, name)| name.into())
    }
}

/// How far it is to the closing bracket.
fn value_length(inside: &str) -> Option<usize> {
    let mut is_escaped = false;
    inside.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })
}

fn next_game(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(offset, _)| offset).find(|&offset| {
        let inside = text[offset + 1..].trim_start();
        let begins_with = |name: &str| {
            inside.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
        };
        [";", "FF[", "GM[", "CA[", "AP[", "SZ["].into_iter().any(begins_with)
    })
}

fn stray_move(text: &str) -> Option<usize> {
    text.as_bytes().array_windows().position(|&[colour, open, col, row, close]| {
        b"BWbw".contains(&colour)
            && [open, close] == *b"[]"
            && col.is_ascii_alphabetic()
            && row.is_ascii_alphabetic()
    })
}
