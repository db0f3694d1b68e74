//! The lessons: a few positions each, from `assets/lessons.txt`.

use std::sync::LazyLock;

use super::Puzzle;
use crate::rules::{BoardSize, Rule, Variant};

/// A small board is easier to read.
const SIDE: u8 = 9;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lesson(usize);

struct Contents {
    key: &'static str,
    puzzles: Vec<Puzzle>,
}

/// Each paragraph is a lesson's key, and then its puzzles.
static LESSONS: LazyLock<Vec<Contents>> = LazyLock::new(|| {
    let contents = |paragraph: &'static str| {
        let (key, lines) = paragraph.split_once('\n')?;
        let rule = if key == "renju" { Rule::Renju } else { Rule::Freestyle };
        let variant = Variant::nearest(BoardSize::nearest(SIDE, SIDE), 5).under(rule).ok()?;
        let puzzles =
            lines.lines().map(|line| Puzzle::parse(line, variant)).collect::<Option<_>>()?;
        Some(Contents { key, puzzles })
    };
    include_str!("../../assets/lessons.txt").split("\n\n").filter_map(contents).collect()
});

impl Lesson {
    pub(crate) fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..LESSONS.len()).map(Self)
    }

    /// From 1.
    pub(crate) const fn number(self) -> usize {
        self.0 + 1
    }

    /// Its messages go by this.
    pub(crate) fn key(self) -> &'static str {
        LESSONS[self.0].key
    }

    pub(crate) fn puzzles(self) -> &'static [Puzzle] {
        &LESSONS[self.0].puzzles
    }
}
