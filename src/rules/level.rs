//! How strongly the computer plays.

use serde::{Deserialize, Serialize};

use super::Variant;

/// One of twenty, from the weakest, or tic-tac-toe's textbook player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Level {
    number: u8,
    is_textbook: bool,
}

/// A level's name in files and arguments: its word if it has one, and otherwise its number.
const WORDS: [&str; 20] = [
    "1", "beginner", "3", "4", "easy", "6", "7", "8", "9", "10", "medium", "12", "13", "hard",
    "15", "16", "17", "18", "19", "expert",
];

impl Level {
    pub(crate) const BEGINNER: Self = Self::at(2);
    pub(crate) const EASY: Self = Self::at(5);
    /// A fixed order of preference, with no look-ahead. It is about as strong as its number.
    pub(crate) const TEXTBOOK: Self = Self { number: 8, is_textbook: true };
    pub(crate) const MEDIUM: Self = Self::at(11);
    pub(crate) const HARD: Self = Self::at(14);
    pub(crate) const EXPERT: Self = Self::at(20);

    /// Those that have a word, weakest first.
    pub(crate) const NAMED: [Self; 6] =
        [Self::BEGINNER, Self::EASY, Self::TEXTBOOK, Self::MEDIUM, Self::HARD, Self::EXPERT];

    const fn at(number: u8) -> Self {
        Self { number, is_textbook: false }
    }

    pub(crate) fn numbered(number: u8) -> Option<Self> {
        Self::ladder().find(|level| level.number == number)
    }

    /// By its word in any letter case, or by its number.
    pub(crate) fn named(word: &str) -> Option<Self> {
        let named = Self::NAMED.into_iter().find(|level| level.word().eq_ignore_ascii_case(word));
        named.or_else(|| Self::numbered(word.parse().ok()?))
    }

    /// The twenty, weakest first.
    pub(crate) fn ladder() -> impl Iterator<Item = Self> + Clone {
        (1..=Self::EXPERT.number).map(Self::at)
    }

    /// The levels that can play `variant`: the ladder, and then perhaps the textbook player.
    pub(crate) fn all_for(variant: Variant) -> impl Iterator<Item = Self> {
        Self::ladder().chain(variant.is_tic_tac_toe().then_some(Self::TEXTBOOK))
    }

    pub(crate) fn named_for(variant: Variant) -> impl Iterator<Item = Self> {
        Self::NAMED.into_iter().filter(move |level| level.can_play(variant))
    }

    pub(crate) fn can_play(self, variant: Variant) -> bool {
        !self.is_textbook || variant.is_tic_tac_toe()
    }

    /// Perfect play on 3x3, medium elsewhere.
    pub(crate) fn usual_for(variant: Variant) -> Self {
        let size = variant.size();
        if (size.rows(), size.cols()) == (3, 3) { Self::EXPERT } else { Self::MEDIUM }
    }

    /// From 1.
    pub(crate) const fn number(self) -> u8 {
        self.number
    }

    /// Its place in a table of the ladder.
    pub(crate) const fn index(self) -> usize {
        self.number as usize - 1
    }

    pub(crate) fn stronger(self) -> Option<Self> {
        Self::numbered(self.number + 1)
    }

    pub(crate) fn weaker(self) -> Option<Self> {
        Self::numbered(self.number - 1)
    }

    pub(crate) const fn word(self) -> &'static str {
        if self.is_textbook { "textbook" } else { WORDS[self.index()] }
    }

    /// What an error about a level offers instead.
    pub(crate) fn words_for(variant: Variant) -> String {
        let words = Vec::from_iter(Self::named_for(variant).map(Self::word)).join(", ");
        format!("{words}, or a number from 1 to {}", Self::EXPERT.number)
    }
}
