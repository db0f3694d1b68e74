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

/// Two windows can add theirs in any order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Achievement {
    Solved(PuzzleId),
    Missed(Puzzle),
}

/// A group of puzzles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shelf {
    WinIn(Ply),
    Missed,
}

impl Shelf {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Puzzle::BUILT_IN_MOVES.map(Self::WinIn).chain([Self::Missed])
    }
}

impl Progress {
    /// The oldest make room. The games that they came from stay in the archive.
    const MOST_MISSED: usize = 500;

    /// Says whether it was new.
    pub(crate) fn add(&mut self, achievement: Achievement) -> bool {
        match achievement {
            Achievement::Solved(id) => self.solved.insert(id),
            Achievement::Missed(puzzle) if self.missed.iter().any(|it| it.id() == puzzle.id()) => {
                false
            }
            Achievement::Missed(puzzle) => {
                self.missed.push(puzzle);
                self.missed.drain(..self.missed.len().saturating_sub(Self::MOST_MISSED));
                true
            }
        }
    }

    pub(crate) fn on(&self, shelf: Shelf) -> &[Puzzle] {
        let Shelf::WinIn(moves) = shelf else { return &self.missed };
        let all = Puzzle::built_in();
        &all[all.partition_point(|it| it.moves() < moves)
            ..all.partition_point(|it| it.moves() <= moves)]
    }

    pub(crate) fn solved_on(&self, shelf: Shelf) -> usize {
        self.on(shelf).iter().filter(|puzzle| self.solved.contains(&puzzle.id())).count()
    }

    /// The first unsolved one from `place` on, going round.
    pub(crate) fn next_unsolved(&self, shelf: Shelf, place: usize) -> Option<usize> {
        let puzzles = self.on(shelf);
        let mut places = (0..puzzles.len()).map(|step| (place + step) % puzzles.len());
        places.find(|&place| !self.solved.contains(&puzzles[place].id()))
    }
}
