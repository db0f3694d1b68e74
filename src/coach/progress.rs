//! What a player has achieved: lessons and puzzles solved, and ratings.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{Ladder, Puzzle, PuzzleId, PuzzleSet, RatedGame};
use crate::record::rule_name;
use crate::rules::Variant;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub solved: BTreeSet<PuzzleId>,
    /// When each unsolved puzzle's answer was last shown. It cannot be ticked off on that day.
    pub shown: BTreeMap<PuzzleId, Day>,
    /// The last day whose daily puzzle was solved.
    pub daily: Option<Day>,
    /// Wins that the player missed, oldest first.
    pub missed: Vec<Puzzle>,
    /// By kind of game, such as `15x15 5 Freestyle`.
    pub ladders: BTreeMap<String, Ladder>,
}

/// Counted from 1970, by the local calendar.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Day(pub u32);

/// A change to [`Progress`]. Events from two windows can be applied one after the other.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum ProgressEvent {
    Solved(PuzzleId),
    SolvedDaily(Day),
    AnswerShown(PuzzleId, Day),
    Missed(Puzzle),
    Played(RatedGame),
}

impl Day {
    pub(crate) fn today() -> Self {
        let since = Timestamp::now().to_zoned_datetime(TimeZone::system()).date()
            - jiff::civil::date(1970, 1, 1);
        Self(since.get_days().unsigned_abs())
    }
}

impl Progress {
    /// Beyond this the oldest are dropped. Their games stay in the archive.
    const MAX_MISSED: usize = 500;

    /// Returns whether anything changed.
    pub(crate) fn add(&mut self, event: ProgressEvent) -> bool {
        match event {
            ProgressEvent::Solved(id) => {
                self.shown.remove(&id);
                self.solved.insert(id)
            }
            ProgressEvent::SolvedDaily(day) => self.daily.replace(day) != Some(day),
            ProgressEvent::AnswerShown(id, day) => {
                !self.solved.contains(&id) && self.shown.insert(id, day) != Some(day)
            }
            ProgressEvent::Missed(puzzle)
                if self.missed.iter().any(|it| it.id() == puzzle.id()) =>
            {
                false
            }
            ProgressEvent::Missed(puzzle) => {
                self.missed.push(puzzle);
                self.missed.drain(..self.missed.len().saturating_sub(Self::MAX_MISSED));
                true
            }
            ProgressEvent::Played(game) => {
                self.ladders.entry(kind(game.variant)).or_default().add(game);
                true
            }
        }
    }

    pub(crate) fn ladder(&self, variant: Variant) -> Option<&Ladder> {
        self.ladders.get(&kind(variant))
    }

    /// How many of the sets' puzzles are solved, and how many there are.
    pub(crate) fn tally(&self, sets: impl IntoIterator<Item = PuzzleSet>) -> (usize, usize) {
        let puzzles = |set: PuzzleSet| set.puzzles(self).iter().map(move |it| (set, it));
        sets.into_iter().flat_map(puzzles).fold((0, 0), |(solved, all), (set, puzzle)| {
            (solved + usize::from(self.has_solved(set, puzzle)), all + 1)
        })
    }

    /// A daily puzzle counts only on its day, though it is on the path too.
    pub(crate) fn has_solved(&self, set: PuzzleSet, puzzle: &Puzzle) -> bool {
        match set {
            PuzzleSet::Daily(day) => self.daily == Some(day),
            _ => self.solved.contains(&puzzle.id()),
        }
    }

    pub(crate) fn has_finished(&self, set: PuzzleSet) -> bool {
        set.puzzles(self).iter().all(|puzzle| self.has_solved(set, puzzle))
    }

    /// The index of the first puzzle from `place` on that can still be ticked off `today`.
    pub(crate) fn next_unsolved(&self, set: PuzzleSet, place: usize, today: Day) -> Option<usize> {
        let is_open = |id| !self.solved.contains(&id) && self.shown.get(&id) != Some(&today);
        (place..set.puzzles(self).len()).find(|&place| is_open(set.puzzles(self)[place].id()))
    }
}

/// It is stored in players' files, and must never change.
fn kind(variant: Variant) -> String {
    format!("{} {} {}", variant.size(), variant.line_length(), rule_name(variant.rule()))
}
