//! Wins by an unbroken run of fours, each of which leaves the defender no choice.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::prover::{Inquiry, Progress};
use crate::engine::five::weights::Weights;
use crate::engine::five::{Position, Square};
use crate::engine::key::Key;
use crate::engine::limits::{Budget, Interrupted};
use crate::rules::Game;

/// How far a search goes; `None` is no limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Reach {
    /// How often a four may fail to build on the one before. Most runs hardly ever do, and
    /// trying unrelated fours in every combination is what makes the search slow.
    pub jumps: Option<u16>,
    pub fours: Option<u16>,
}

impl Reach {
    /// What is left after one more four, if that is within reach.
    fn after_four(self, is_jump: bool) -> Option<Self> {
        let spend = |left: Option<u16>, cost| {
            left.map_or(Some(None), |left| left.checked_sub(cost).map(Some))
        };
        Some(Self { jumps: spend(self.jumps, is_jump.into())?, fours: spend(self.fours, 1)? })
    }

    fn covers(self, other: Self) -> bool {
        let covers =
            |own: Option<u16>, other: Option<u16>| own.is_none() || other.is_some() && own >= other;
        covers(self.jumps, other.jumps) && covers(self.fours, other.fours)
    }
}

/// Searches for runs of fours, and remembers where there are none.
pub(super) struct Fours {
    /// Empty until the first, since many searches need none.
    failures: Vec<Option<(Key, Reach)>>,
    /// The winning fours, last first, as the search returns.
    found: Vec<Square>,
}

impl Fours {
    const MOST_FAILURES: usize = 1 << 16;
    /// More at one time happens only in made-up positions. Missing a win is safe.
    const MOST_FOURS: usize = 96;

    pub(super) fn new() -> Self {
        Self { failures: Vec::new(), found: Vec::new() }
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
        while let Some(fours) = (run.len() as u16).checked_sub(1)
            && let Ok(Some(shorter)) =
                self.find(&mut position, Reach { jumps: Some(1), fours: Some(fours) }, &mut budget)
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
        if position.threatens_five(us) || reach.fours == Some(0) || position.fours(us).is_empty() {
            return Ok(position.threatens_five(us));
        }
        // With limited jumps, what can follow depends on the last four as well.
        let last = previous.filter(|_| reach.jumps.is_some()).map(|square| square.point());
        let key = position.key().with_point(last);
        let slot = key.0 as usize % Self::MOST_FAILURES;
        if let Some(&Some((known, tried))) = self.failures.get(slot)
            && known == key
            && tried.covers(reach)
        {
            return Ok(false);
        }
        for (four, is_jump) in Self::options(position, previous, reach) {
            if let Some(left) = reach.after_four(is_jump)
                && !position.is_forbidden(four, us)
                && self.try_four(position, four, left, budget)?
            {
                self.found.push(four);
                return Ok(true);
            }
        }
        self.failures.resize(Self::MOST_FAILURES, None);
        self.failures[slot] = Some((key, reach));
        Ok(false)
    }

    /// The fours to try, likeliest first, and whether each is a jump.
    fn options(
        position: &Position,
        previous: Option<Square>,
        reach: Reach,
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
        // With no jump left, the next four has to grow out of this one.
        let is_useful =
            |&four: &Square| reach.jumps != Some(0) || position.may_lead_somewhere(four);
        let useful = fours.iter().filter(is_useful).take(Self::MOST_FOURS);
        let mut options: ArrayVec<_, _> = useful.map(|four| (four, is_jump(four))).collect();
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
    jumps: Option<u16>,
}

impl RunOfFours {
    const MOST_COUNTED_JUMPS: u16 = 2;

    pub(super) fn new(game: &Game) -> Self {
        Self {
            position: Position::new(game, Weights::built_in()),
            fours: Fours::new(),
            jumps: Some(0),
        }
    }
}

impl Inquiry for RunOfFours {
    fn pursue(&mut self, budget: &mut Budget, nodes: u64) -> Result<Progress, Interrupted> {
        let mut portion = budget.portion(nodes);
        loop {
            let reach = Reach { jumps: self.jumps, fours: None };
            match self.fours.find(&mut self.position.clone(), reach, &mut portion) {
                Ok(Some(run)) => {
                    let run = self.fours.shortened(&self.position, run, budget);
                    let line = play_out(&mut self.position, &run);
                    return Ok(Progress::Proved(line.into_iter().map(Square::point).collect()));
                }
                Ok(None) => match self.jumps {
                    Some(jumps) => {
                        self.jumps = (jumps < Self::MOST_COUNTED_JUMPS).then_some(jumps + 1)
                    }
                    None => return Ok(Progress::Disproved(None)),
                },
                // The failures that it remembers save it from starting afresh.
                Err(Interrupted) => return budget.check().map(|()| Progress::Open),
            }
        }
    }
}
