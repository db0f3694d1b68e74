//! Static threat detection: wins that need no search, and the moves that defend against them.
//!
//! Wins and blocks are exact under every rule, since the solver's proofs rest on them.

use super::pattern::Pattern;
use super::pattern_code::Threat;
use super::position::Position;
use super::square::{Axis, Square};
use super::square_set::SquareSet;
use crate::engine::score::Ply;
use crate::rules::Role;

/// A move that wins by force, and the number of moves by either side up to the five.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Win {
    pub square: Square,
    pub plies: Ply,
}

impl Position {
    pub(crate) fn fours(&self, role: Role) -> &SquareSet {
        &self.threat_counts(role).fours
    }

    pub(crate) fn threatens_five(&self, role: Role) -> bool {
        self.threat_counts(role).has(Threat::Five)
    }

    pub(crate) fn fives(&self, role: Role) -> impl Iterator<Item = Square> {
        self.squares_of(role, Threat::Five)
    }

    /// The open squares in line with `stone` where `role` would make a four or more along that
    /// line, even one that is forbidden for now.
    pub(crate) fn fours_beside(&self, stone: Square, role: Role) -> impl Iterator<Item = Square> {
        Axis::ALL.into_iter().flat_map(move |axis| {
            let line =
                self.segment(stone, axis).open_offsets(4).map(move |at| stone.along(axis, at));
            line.filter(move |&square| {
                let pattern = self.pattern(square, role, axis);
                pattern >= Pattern::Four || pattern == Pattern::Foul
            })
        })
    }

    pub(crate) fn best_pattern(&self, square: Square, role: Role) -> Pattern {
        Axis::ALL
            .map(|axis| self.pattern(square, role, axis))
            .into_iter()
            .fold(Pattern::Dead, Ord::max)
    }

    /// Where `role` would make `threat`, which must be a four or better.
    fn squares_of(&self, role: Role, threat: Threat) -> impl Iterator<Item = Square> {
        (self.fours(role).iter())
            .filter(move |&square| self.code(square, role).threat() == threat)
            .take(self.threat_counts(role).count(threat) as usize)
    }

    /// The quickest win that the patterns alone show for the side to move.
    #[inline]
    pub(crate) fn static_win(&self) -> Option<Win> {
        let (us, them) = (self.to_move(), self.to_move().opponent());
        if self.threatens_five(us) {
            return self.fives(us).next().map(|square| Win { square, plies: 1 });
        }
        if self.threatens_five(them) {
            return None;
        }
        match self.unstoppable_fours(us).next() {
            Some(square) => Some(Win { square, plies: 3 }),
            None => self.winning_fork(us).map(|square| Win { square, plies: 5 }),
        }
    }

    fn unstoppable_fours(&self, role: Role) -> impl Iterator<Item = Square> {
        (self.squares_of(role, Threat::Unstoppable))
            .filter(move |&square| !self.is_forbidden(square, role))
    }

    /// A four-three or a double three that the opponent has no four to interrupt.
    #[inline]
    fn winning_fork(&self, role: Role) -> Option<Square> {
        // In Renju, extending Black's three may be forbidden, which only a search can tell.
        if self.rule().has_fouls_for(role) {
            return None;
        }
        let counters = self.fours(role.opponent());
        let is_answered_quietly = |&square: &Square| {
            !self.rule().needs_open_end()
                && self.completion(square, role).is_some_and(|block| !counters.contains(block))
        };
        // Playing on Black's forbidden double four could remove one four and make the other legal.
        let frees_nothing = |&square: &Square| !self.code(square, role.opponent()).may_be_foul();
        let mut four_threes = self.squares_of(role, Threat::FourThree).filter(frees_nothing);
        if !counters.is_empty() {
            let may_free = |square: &Square| {
                self.rule().has_fouls_for(role.opponent()) && counters.contains(*square)
            };
            return four_threes.find(|square| !may_free(square) && is_answered_quietly(square));
        }
        four_threes.next().or_else(|| self.double_three(role).filter(frees_nothing))
    }

    fn double_three(&self, role: Role) -> Option<Square> {
        if !self.threat_counts(role).has(Threat::DoubleThree) {
            return None;
        }
        self.nearby().iter().find(|&square| self.code(square, role).threat() == Threat::DoubleThree)
    }

    /// Whether a four by the side to move also builds on another line, or its block may be a foul.
    pub(crate) fn has_follow_up(&self, four: Square) -> bool {
        let (us, them) = (self.to_move(), self.to_move().opponent());
        let may_be_foul = |block| self.code(block, them).may_be_foul();
        self.code(four, us).threat() > Threat::Four
            || self.rule().has_fouls_for(them) && self.completion(four, us).is_some_and(may_be_foul)
    }

    /// Where `role` would go on to make five, after making a plain four on `square`.
    pub(super) fn completion(&self, square: Square, role: Role) -> Option<Square> {
        let axis = self.axes(square, role, Pattern::Four).next()?;
        let segment = self.segment(square, axis).with(0, role);
        let end = (segment.open_ends(role))
            .find(|&end| self.patterns().get(segment, end, role) == Pattern::Five)?;
        Some(square.along(axis, end))
    }

    /// The lines along which `role` would make at least `least` on `square`.
    fn axes(&self, square: Square, role: Role, least: Pattern) -> impl Iterator<Item = Axis> {
        Axis::ALL.into_iter().filter(move |&axis| self.pattern(square, role, axis) >= least)
    }

    /// `square`, and every square where an opposing stone weakens one of `role`'s patterns at
    /// `square`. Only patterns of at least `least` count, and a wide three has to stop being an
    /// open one.
    fn blocking_squares(&self, square: Square, role: Role, least: Pattern) -> SquareSet {
        let mut squares = SquareSet::default();
        squares.insert(square);
        for axis in self.axes(square, role, least) {
            let segment = self.segment(square, axis);
            let kept = match self.pattern(square, role, axis) {
                Pattern::WideThree => Pattern::OpenThree,
                pattern => pattern,
            };
            let spoils = |&offset: &i32| {
                self.patterns().get(segment.with(offset, role.opponent()), 0, role) < kept
            };
            let offsets = segment.open_offsets(self.patterns().reach()).filter(spoils);
            squares.extend(offsets.map(|offset| square.along(axis, offset)));
        }
        squares
    }

    /// The legal moves that stop the five which the opponent threatens. Only Caro has more than
    /// one, since there a five that is blocked at both ends does not win.
    pub(crate) fn blocks(&self) -> Blocks {
        let (us, them) = (self.to_move(), self.to_move().opponent());
        let mut fives = self.fives(them);
        let Some(first) = fives.next() else { return Blocks::new() };
        if !self.rule().needs_open_end() {
            let can_block =
                self.threat_counts(them).count(Threat::Five) == 1 && !self.is_forbidden(first, us);
            return can_block.then_some(first).into_iter().collect();
        }
        let stoppers = |five| match self.axes(five, them, Pattern::Five).count() {
            1 => self.blocking_squares(five, them, Pattern::Five),
            _ => SquareSet::from_iter([five]),
        };
        fives.fold(stoppers(first), |common, five| &common & &stoppers(five)).iter().collect()
    }

    /// If the opponent threatens a [static win](Self::static_win), the moves that might stop it.
    /// Some may be forbidden. Neither side may be one move from five.
    pub(crate) fn defences(&self) -> Option<SquareSet> {
        let (us, them) = (self.to_move(), self.to_move().opponent());
        // A possible foul is skipped, since a distant stone could make it forbidden.
        let mut fours = (self.squares_of(them, Threat::Unstoppable))
            .filter(|&square| !self.code(square, them).may_be_foul())
            .map(|square| self.blocking_squares(square, them, Pattern::Four));
        let quiet = match fours.next() {
            Some(first) => fours.fold(first, |common, next| &common & &next),
            None => self.answers_to_fork(self.winning_fork(them)?),
        };
        Some(&quiet | self.fours(us))
    }

    /// The quiet moves that spoil the opponent's `fork`, or prepare a four to interrupt it.
    fn answers_to_fork(&self, fork: Square) -> SquareSet {
        let (us, them) = (self.to_move(), self.to_move().opponent());
        let mut squares = self.blocking_squares(fork, them, Pattern::OpenThree);
        let prepares_four = |square, axis| self.pattern(square, us, axis) >= Pattern::ClosedThree;
        match self.completion(fork, them).filter(|_| !self.rule().needs_open_end()) {
            Some(block) => {
                for axis in Axis::ALL {
                    let line =
                        self.segment(block, axis).open_offsets(4).map(|at| block.along(axis, at));
                    squares.extend(line.filter(|&square| prepares_four(square, axis)));
                }
            }
            None => {
                let prepares_any =
                    |&square: &Square| self.best_pattern(square, us) >= Pattern::ClosedThree;
                squares.extend(self.nearby().iter().filter(prepares_any));
            }
        }
        squares
    }
}

/// At most three: the square of the five, and in Caro its two ends.
pub(crate) type Blocks = arrayvec::ArrayVec<Square, 3>;
