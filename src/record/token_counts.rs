//! Counts the moves and the words in a line, to tell a title from a move list with a typo.

use super::PointName;
use super::move_text::{Token, pieces, words};
use crate::rules::BoardSize;

#[derive(Debug, Default)]
pub(super) struct TokenCounts {
    /// Such as `h8` or `8,8`.
    pub moves: usize,
    words: usize,
    begins_with_word: bool,
}

impl TokenCounts {
    pub fn of(line: &str) -> Self {
        let mut counts = Self::default();
        for piece in words(line).filter(|word| !is_size(word)).flat_map(pieces) {
            let piece = trimmed(piece);
            if PointName::parse(piece).is_some_and(|name| name.rank < 1000) {
                counts.moves += 1;
            } else if piece.contains(char::is_alphabetic) && Token::named(piece).is_none() {
                counts.words += 1;
                counts.begins_with_word |= counts.moves == 0;
            }
        }
        let is_pair = |word: &&str| {
            let is_count = |text| {
                trimmed(text).parse().is_ok_and(|count: u8| count <= *BoardSize::SIDES.end())
            };
            word.contains(',') && word.split(',').take(2).all(is_count)
        };
        counts.moves += line.split_whitespace().filter(is_pair).count();
        counts
    }

    pub const fn is_mostly_moves(&self) -> bool {
        self.moves > self.words || self.moves > 0 && !self.begins_with_word
    }
}

/// Drops a label such as `Game 3:` from before moves.
pub(super) fn without_label(line: &str) -> &str {
    let is_label = |text| matches!(TokenCounts::of(text), TokenCounts { moves: 0, words: 1.., .. });
    match line.split_once(':') {
        Some((label, rest)) if is_label(label) && TokenCounts::of(rest).is_mostly_moves() => {
            rest.trim_start()
        }
        _ => line,
    }
}

pub(super) fn is_size(word: &str) -> bool {
    trimmed(word).split_once(['x', 'X']).is_some_and(|(rows, _)| rows.parse::<u8>().is_ok())
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| !c.is_alphanumeric())
}
