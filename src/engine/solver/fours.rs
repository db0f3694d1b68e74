//! Wins by an unbroken run of fours, each of which leaves the defender no choice.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::prover::{Inquiry, Progress};
use crate::engine::five::weights::Weights;
use crate::engine::five::{Position, Square};
use crate::engine::key::Key;
use crate::engine::limits::{Budget, Interrupted};
use crate::engine::score::Ply;
use crate::rules::Game;

/// How far a search goes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Reach {
    /// How often a four may fail to build on the one before. Most runs hardly ever do, and
    /// trying unrelated fours in every combination is what makes the search slow.
    pub jumps: u8,
    pub fours: Ply,
}

impl Reach {
    pub(super) const FULL: Self = Self { jumps: u8::MAX, fours: Ply::MAX };
}

/// Searches for runs of fours, and remembers where there are none.
pub(super) struct Fours {
    failures: Vec<(Key, Reach)>,
    /// The winning fours, last first, as the search returns.
    found: Vec<Square>,
}

impl Fours {
    const MOST_FAILURES: usize = 1 << 16;
    /// More at one time happens only in made-up positions. Missing a win is safe.
    const MOST_FOURS: usize = 96;

    pub(super) fn new() -> Self {
        Self { failures: vec![Default::default(); Self::MOST_FAILURES], found: Vec::new() }
    }

    /// The fours by which the side to move wins; none are needed if it can make five at once.
    pub(super) fn find(
        &mut self,
        position: &mut Position,
        reach: Reach,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Square>>, Interrupted> {
        self.found.clear();
        let wins = self.attack(position, None, reach, budget)?;
        Ok(wins.then(|| self.found.iter().rev().copied().collect()))
    }

    /// Like `run`, or shorter if a brief search finds a way.
    pub(super) fn shortened(
        &mut self,
        position: &Position,
        mut run: Vec<Square>,
        budget: &Budget,
    ) -> Vec<Square> {
        const NODES: u64 = 20_000;
        let (mut position, mut budget) = (position.clone(), budget.portion(NODES));
        while let Some(fours) = (run.len() as Ply).checked_sub(1)
            && let Ok(Some(shorter)) =
                self.find(&mut position, Reach { jumps: 1, fours }, &mut budget)
        {
            run = shorter;
        }
        run
    }

    fn attack(
        &mut self,
        position: &mut Position,
        previous: Option<Square>,
        reach: Reach,
        budget: &mut Budget,
    ) -> Result<bool, Interrupted> {
        let us = position.to_move();
        if position.threatens_five(us) || reach.fours == 0 || position.fours(us).is_empty() {
            return Ok(position.threatens_five(us));
        }
        // With limited jumps, what can follow depends on the last four as well.
        let last = previous.filter(|_| reach.jumps < u8::MAX).map(|square| square.point());
        let key = position.key().with_point(last);
        let slot = key.0 as usize % Self::MOST_FAILURES;
        let (known, tried) = self.failures[slot];
        if known == key && tried.jumps >= reach.jumps && tried.fours >= reach.fours {
            return Ok(false);
        }
        for (four, is_jump) in Self::options(position, previous) {
            let jumps = if reach.jumps == u8::MAX {
                Some(u8::MAX)
            } else {
                reach.jumps.checked_sub(is_jump.into())
            };
            let Some(jumps) = jumps.filter(|_| !position.is_forbidden(four, us)) else { continue };
            let fours = if reach.fours == Ply::MAX { Ply::MAX } else { reach.fours - 1 };
            if self.try_four(position, four, Reach { jumps, fours }, budget)? {
                self.found.push(four);
                return Ok(true);
            }
        }
        self.failures[slot] = (key, reach);
        Ok(false)
    }

    /// The fours to try, likeliest first, and whether each is a jump.
    fn options(
        position: &Position,
        previous: Option<Square>,
    ) -> ArrayVec<(Square, bool), { Self::MOST_FOURS }> {
        let us = position.to_move();
        let fours = position.fours(us);
        if position.threatens_five(us.opponent()) {
            let counters = position.blocks().into_iter().filter(|&block| fours.contains(block));
            return counters.map(|counter| (counter, false)).collect();
        }
        if let Some(win) = position.evident_win().filter(|win| fours.contains(win.square)) {
            return ArrayVec::from_iter([(win.square, false)]);
        }
        let is_jump = |four| previous.is_some_and(|previous| !previous.is_in_line_with(four));
        let mut options: ArrayVec<_, _> =
            fours.iter().take(Self::MOST_FOURS).map(|four| (four, is_jump(four))).collect();
        options.sort_unstable_by_key(|&(four, is_jump)| {
            (is_jump, Reverse(position.code(four, us).threat()))
        });
        options
    }

    /// Whether `four` wins against every block.
    fn try_four(
        &mut self,
        position: &mut Position,
        four: Square,
        reach: Reach,
        budget: &mut Budget,
    ) -> Result<bool, Interrupted> {
        budget.spend_node()?;
        position.play(four);
        let mut wins = true;
        for block in position.blocks() {
            self.found.clear();
            budget.spend_node()?;
            position.play(block);
            wins = wins && self.attack(position, Some(four), reach, budget)?;
            position.take_back();
        }
        position.take_back();
        if !wins {
            self.found.clear();
        }
        Ok(wins)
    }
}

/// The whole game from a position that `run` wins. Where Caro allows several blocks, it takes
/// the last, as the search did.
pub(super) fn play_out(position: &mut Position, run: &[Square]) -> Vec<Square> {
    let (attacker, mut line) = (position.to_move(), Vec::new());
    let mut fours = run.iter().copied();
    loop {
        let is_over = position.threatens_five(position.to_move());
        let next = match position.to_move() == attacker {
            true if !is_over => fours.next(),
            true => position.obvious_move(),
            false => position.blocks().last().copied().or_else(|| position.last_resort()),
        };
        let Some(square) = next else { return line };
        line.push(square);
        if is_over {
            return line;
        }
        position.play(square);
    }
}

/// Looks for a run from the position asked about, allowing more and more jumps.
pub(super) struct RunOfFours {
    position: Position,
    fours: Fours,
    jumps: u8,
}

impl RunOfFours {
    const MOST_COUNTED_JUMPS: u8 = 2;

    pub(super) fn new(game: &Game) -> Self {
        Self { position: Position::new(game, Weights::built_in()), fours: Fours::new(), jumps: 0 }
    }
}

impl Inquiry for RunOfFours {
    fn pursue(&mut self, budget: &mut Budget, nodes: u64) -> Result<Progress, Interrupted> {
        let mut portion = budget.portion(nodes);
        loop {
            let reach = Reach { jumps: self.jumps, ..Reach::FULL };
            match self.fours.find(&mut self.position.clone(), reach, &mut portion) {
                Ok(Some(run)) => {
                    let run = self.fours.shortened(&self.position, run, budget);
                    let line = play_out(&mut self.position, &run);
                    return Ok(Progress::Proved(line.into_iter().map(Square::point).collect()));
                }
                Ok(None) if reach == Reach::FULL => return Ok(Progress::Disproved),
                Ok(None) if self.jumps == Self::MOST_COUNTED_JUMPS => {
                    self.jumps = Reach::FULL.jumps
                }
                Ok(None) => self.jumps += 1,
                // The failures that it remembers save it from starting afresh.
                Err(Interrupted) => return budget.check().map(|()| Progress::Open),
            }
        }
    }
}
