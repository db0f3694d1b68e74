//! VCF (victory by continuous fours): a win in which every attacking move is a four.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::dfpn::{Progress, ProofAttempt};
use crate::engine::five::weights::Weights;
use crate::engine::five::{Position, Square};
use crate::engine::limits::{Budget, Interrupted};
use crate::engine::zobrist::ZobristKey;
use crate::rules::Game;

/// Limits on a VCF search. `None` is no limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct VcfLimits {
    /// How many fours may be *jumps*, out of line with the previous four. Most wins need few, and
    /// trying unrelated fours in every order is what makes the search slow.
    pub jumps: Option<u16>,
    pub fours: Option<u16>,
}

impl VcfLimits {
    /// The limits that are left after one more four, or `None` if they do not allow it.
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

/// A depth-first VCF search that caches its failures.
pub(super) struct VcfSearch {
    /// Allocated at the first failure, since many searches have none.
    failures: Vec<Option<(ZobristKey, VcfLimits)>>,
    /// The winning fours in reverse order, pushed as the recursion returns.
    found: Vec<Square>,
}

impl VcfSearch {
    const MAX_FAILURES: usize = 1 << 16;
    /// The most fours tried at one node. Only contrived positions have more, and missing a win is
    /// safe.
    const MAX_FOURS: usize = 96;

    pub(super) fn new() -> Self {
        Self { failures: Vec::new(), found: Vec::new() }
    }

    /// The fours by which the side to move wins; none are needed if it can make five at once.
    pub(super) fn find(
        &mut self,
        position: &mut Position,
        limits: VcfLimits,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Square>>, Interrupted> {
        self.found.clear();
        let wins = self.attack(position, None, limits, budget)?;
        Ok(wins.then(|| self.found.iter().rev().copied().collect()))
    }

    /// A shorter VCF than `vcf` if a brief search finds one, and otherwise `vcf`.
    pub(super) fn shortened(
        &mut self,
        position: &Position,
        mut vcf: Vec<Square>,
        budget: &Budget,
    ) -> Vec<Square> {
        const NODES: u64 = 20_000;
        let (mut position, mut budget) = (position.clone(), budget.sub_budget(NODES));
        while let Some(fours) = (vcf.len() as u16).checked_sub(1)
            && let Ok(Some(shorter)) = self.find(
                &mut position,
                VcfLimits { jumps: Some(1), fours: Some(fours) },
                &mut budget,
            )
        {
            vcf = shorter;
        }
        vcf
    }

    fn attack(
        &mut self,
        position: &mut Position,
        previous: Option<Square>,
        limits: VcfLimits,
        budget: &mut Budget,
    ) -> Result<bool, Interrupted> {
        let us = position.to_move();
        if position.threatens_five(us) || limits.fours == Some(0) || position.fours(us).is_empty() {
            return Ok(position.threatens_five(us));
        }
        // With limited jumps, what can follow depends on the last four as well.
        let last = previous.filter(|_| limits.jumps.is_some()).map(|square| square.point());
        let key = position.key().with_point(last);
        let slot = key.0 as usize % Self::MAX_FAILURES;
        if let Some(&Some((known, tried))) = self.failures.get(slot)
            && known == key
            && tried.covers(limits)
        {
            return Ok(false);
        }
        for (four, is_jump) in Self::moves(position, previous, limits) {
            if let Some(left) = limits.after_four(is_jump)
                && !position.is_forbidden(four, us)
                && self.try_four(position, four, left, budget)?
            {
                self.found.push(four);
                return Ok(true);
            }
        }
        self.failures.resize(Self::MAX_FAILURES, None);
        self.failures[slot] = Some((key, limits));
        Ok(false)
    }

    /// The fours to try, likeliest first, and whether each is a jump.
    fn moves(
        position: &Position,
        previous: Option<Square>,
        limits: VcfLimits,
    ) -> ArrayVec<(Square, bool), { Self::MAX_FOURS }> {
        let us = position.to_move();
        let fours = position.fours(us);
        if position.threatens_five(us.opponent()) {
            let counters = position.blocks().into_iter().filter(|&block| fours.contains(block));
            return counters.map(|counter| (counter, false)).collect();
        }
        if let Some(win) = position.static_win().filter(|win| fours.contains(win.square)) {
            return ArrayVec::from_iter([(win.square, false)]);
        }
        let is_jump = |four| previous.is_some_and(|previous| !previous.is_in_line_with(four));
        // With no jump left, a four is useful only if it prepares the next one.
        let is_useful = |&four: &Square| limits.jumps != Some(0) || position.has_follow_up(four);
        let useful = fours.iter().filter(is_useful).take(Self::MAX_FOURS);
        let mut moves: ArrayVec<_, _> = useful.map(|four| (four, is_jump(four))).collect();
        moves.sort_unstable_by_key(|&(four, is_jump)| {
            (is_jump, Reverse(position.code(four, us).threat()))
        });
        moves
    }

    /// Whether `four` wins against every block.
    fn try_four(
        &mut self,
        position: &mut Position,
        four: Square,
        limits: VcfLimits,
        budget: &mut Budget,
    ) -> Result<bool, Interrupted> {
        budget.spend_node()?;
        position.play(four);
        let mut wins = true;
        for block in position.blocks() {
            self.found.clear();
            budget.spend_node()?;
            position.play(block);
            wins = wins && self.attack(position, Some(four), limits, budget)?;
            position.take_back();
        }
        position.take_back();
        if !wins {
            self.found.clear();
        }
        Ok(wins)
    }
}

/// Both sides' moves as `vcf` is played to the end of the game. Where Caro allows several blocks,
/// it takes the last, as the search did.
pub(super) fn play_out(position: &mut Position, vcf: &[Square]) -> Vec<Square> {
    let (attacker, mut line) = (position.to_move(), Vec::new());
    let mut fours = vcf.iter().copied();
    loop {
        let is_over = position.threatens_five(position.to_move());
        let next = match position.to_move() == attacker {
            true if !is_over => fours.next(),
            true => position.obvious_move(),
            false => position.blocks().last().copied().or_else(|| position.fallback_move()),
        };
        let Some(square) = next else { return line };
        line.push(square);
        if is_over {
            return line;
        }
        position.play(square);
    }
}

/// Looks for a VCF from the root, allowing more jumps each time it fails.
pub(super) struct VcfAttempt {
    position: Position,
    vcf_search: VcfSearch,
    jumps: Option<u16>,
}

impl VcfAttempt {
    const MAX_COUNTED_JUMPS: u16 = 2;

    pub(super) fn new(game: &Game) -> Self {
        Self {
            position: Position::new(game, Weights::built_in()),
            vcf_search: VcfSearch::new(),
            jumps: Some(0),
        }
    }
}

impl ProofAttempt for VcfAttempt {
    fn advance(&mut self, budget: &mut Budget, nodes: u64) -> Result<Progress, Interrupted> {
        let mut sub_budget = budget.sub_budget(nodes);
        loop {
            let limits = VcfLimits { jumps: self.jumps, fours: None };
            match self.vcf_search.find(&mut self.position.clone(), limits, &mut sub_budget) {
                Ok(Some(vcf)) => {
                    let vcf = self.vcf_search.shortened(&self.position, vcf, budget);
                    let line = play_out(&mut self.position, &vcf);
                    return Ok(Progress::Proved(line.into_iter().map(Square::point).collect()));
                }
                Ok(None) => match self.jumps {
                    Some(jumps) => {
                        self.jumps = (jumps < Self::MAX_COUNTED_JUMPS).then_some(jumps + 1)
                    }
                    None => return Ok(Progress::Disproved(None)),
                },
                // The cached failures let the next call resume without repeating this work.
                Err(Interrupted) => return budget.check().map(|()| Progress::Open),
            }
        }
    }
}
