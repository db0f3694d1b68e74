//! Messages about the games of a file or a match. One that many games share is printed once.

use std::fmt::Display;

use rustc_hash::FxHashMap;

use super::output::tell;

/// How many of the games that share a message are named.
const NAMED: usize = 3;

#[derive(Default)]
pub(super) struct Repeats(FxHashMap<String, Games>);

/// Counted from 1.
struct Games {
    /// Among the messages.
    order: usize,
    first: Vec<usize>,
    last: usize,
    count: usize,
}

impl Repeats {
    /// Returns whether the message is new.
    pub(super) fn add(&mut self, game: usize, message: impl Display) -> bool {
        let new = Games { order: self.0.len(), first: Vec::new(), last: game, count: 0 };
        let games = self.0.entry(message.to_string()).or_insert(new);
        games.first.extend((games.count < NAMED).then_some(game));
        (games.last, games.count) = (game, games.count + 1);
        games.count == 1
    }

    /// Prints them all as this `kind` of message.
    pub(super) fn tell(&self, kind: &str) {
        for (message, Games { first, last, count, .. }) in self.in_order() {
            let named = Vec::from_iter(first.iter().map(usize::to_string)).join(", ");
            let games = match *count {
                1 => format!("game {last}"),
                ..=NAMED => format!("{count} games ({named})"),
                _ if last - first[0] + 1 == *count => {
                    format!("{count} games ({} to {last})", first[0])
                }
                _ => format!("{count} games ({named}, …)"),
            };
            tell(kind, format_args!("{games}: {message}"));
        }
    }

    /// For each message that came again: its first game, and how many more there were.
    pub(super) fn recurrences(&self) -> impl Iterator<Item = (usize, usize)> {
        let repeated = self.in_order().into_iter().filter(|(_, games)| games.count > 1);
        repeated.map(|(_, games)| (games.first[0], games.count - 1))
    }

    fn in_order(&self) -> Vec<(&String, &Games)> {
        let mut messages = Vec::from_iter(&self.0);
        messages.sort_by_key(|(_, games)| games.order);
        messages
    }
}
