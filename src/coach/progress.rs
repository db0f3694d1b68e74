//! The puzzles that a player has solved, and those that came from their own games.

use std::collections::BTreeSet;

use super::{Puzzle, PuzzleId};
use crate::engine::Ply;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub solved: BTreeSet<PuzzleId>,
    /// Oldest first.
    pub missed: Vec<Puzzle>,
}

/// A change to [`Progress`]. Order does not matter, so events from two windows can be merged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum PuzzleEvent {
    Solved(PuzzleId),
    Missed(Puzzle),
}

/// A group of puzzles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PuzzleSet {
    WinIn(Ply),
    Missed,
}

impl PuzzleSet {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Puzzle::BUILT_IN_MOVES.map(Self::WinIn).chain([Self::Missed])
    }
}

impl Progress {
    /// Beyond this the oldest are dropped. Their games stay in the archive.
    const MAX_MISSED: usize = 500;

    /// Returns whether anything changed.
    pub(crate) fn add(&mut self, event: PuzzleEvent) -> bool {
        match event {
            PuzzleEvent::Solved(id) => self.solved.insert(id),
            PuzzleEvent::Missed(puzzle) if self.missed.iter().any(|it| it.id() == puzzle.id()) => {
                false
            }
            PuzzleEvent::Missed(puzzle) => {
                self.missed.push(puzzle);
                self.missed.drain(..self.missed.len().saturating_sub(Self::MAX_MISSED));
                true
            }
        }
    }

    pub(crate) fn puzzles_in(&self, set: PuzzleSet) -> &[Puzzle] {
        let PuzzleSet::WinIn(moves) = set else { return &self.missed };
        let all = Puzzle::built_in();
        &all[all.partition_point(|it| it.moves() < moves)
            ..all.partition_point(|it| it.moves() <= moves)]
    }

    pub(crate) fn solved_in(&self, set: PuzzleSet) -> usize {
        self.puzzles_in(set).iter().filter(|puzzle| self.solved.contains(&puzzle.id())).count()
    }

    /// The index of the first unsolved puzzle from `place` on, wrapping around.
    pub(crate) fn next_unsolved(&self, set: PuzzleSet, place: usize) -> Option<usize> {
        let puzzles = self.puzzles_in(set);
        let mut places = (0..puzzles.len()).map(|step| (place + step) % puzzles.len());
        places.find(|&place| !self.solved.contains(&puzzles[place].id()))
    }
}
