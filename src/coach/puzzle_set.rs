//! The groups that puzzles come in.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::{Day, Lesson, Progress, Puzzle, PuzzleId, Task};
use crate::engine::Ply;

/// A daily puzzle is for everyone.
const DAILY_MOVES: RangeInclusive<Ply> = 3..=6;
/// A prime, so that days in a row get unlike puzzles and every puzzle has its day.
const DAILY_STRIDE: usize = 7_919;

/// In the order of the path.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Theme {
    OpenFours,
    Forks,
    Defence,
    /// Victory by continuous fours.
    Fours,
    /// Victory by threes and fours.
    Threats,
}

/// Each is a third of its theme.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PuzzleSet {
    Lesson(Lesson),
    Path(Theme, Difficulty),
    Daily(Day),
    Missed,
}

impl Theme {
    pub(crate) const ALL: [Self; 5] =
        [Self::OpenFours, Self::Forks, Self::Defence, Self::Fours, Self::Threats];

    /// Easiest first.
    fn puzzles(self) -> &'static [Puzzle] {
        static THEMES: LazyLock<BTreeMap<Theme, Vec<Puzzle>>> = LazyLock::new(|| {
            let mut themes = BTreeMap::<_, Vec<_>>::new();
            Puzzle::built_in()
                .iter()
                .for_each(|it| themes.entry(it.theme()).or_default().push(it.clone()));
            themes
        });
        THEMES.get(&self).map_or(&[], Vec::as_slice)
    }
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

impl PuzzleSet {
    /// Every theme at its easiest, and then each again harder.
    pub(crate) fn path() -> impl Iterator<Item = Self> {
        Difficulty::ALL
            .into_iter()
            .flat_map(|difficulty| Theme::ALL.map(|theme| Self::Path(theme, difficulty)))
    }

    /// The set of a built-in puzzle, and its index there.
    pub(crate) fn find(id: PuzzleId) -> Option<(Self, usize)> {
        let none = Progress::default();
        let mut sets = Self::path().chain(Lesson::all().map(Self::Lesson));
        sets.find_map(|set| Some((set, set.puzzles(&none).iter().position(|it| it.id() == id)?)))
    }

    /// The sets to go on with once this one is done, in order.
    pub(crate) fn later(self) -> impl Iterator<Item = Self> {
        let lessons =
            Lesson::all().map(Self::Lesson).filter(move |_| matches!(self, Self::Lesson(_)));
        let all = Vec::from_iter(lessons.chain(Self::path()));
        let next = all.iter().position(|&set| set == self).map_or(0, |place| place + 1);
        (0..all.len()).map(move |step| all[(next + step) % all.len()])
    }

    pub(crate) fn puzzles(self, progress: &Progress) -> &[Puzzle] {
        match self {
            Self::Lesson(lesson) => lesson.puzzles(),
            Self::Path(theme, difficulty) => {
                let (all, thirds) = (theme.puzzles(), Difficulty::ALL.len());
                let start = |third: usize| all.len() * third / thirds;
                &all[start(difficulty as usize)..start(difficulty as usize + 1)]
            }
            Self::Daily(Day(day)) => {
                let fitting =
                    Puzzle::built_in().iter().filter(|it| DAILY_MOVES.contains(&it.moves()));
                let place = day as usize * DAILY_STRIDE % fitting.clone().count();
                fitting.map(std::slice::from_ref).nth(place).unwrap_or_default()
            }
            Self::Missed => &progress.missed,
        }
    }

    pub(crate) fn task(self, puzzle: &Puzzle) -> Task {
        if matches!(self, Self::Lesson(_)) { puzzle.strict_task() } else { puzzle.task() }
    }
}
