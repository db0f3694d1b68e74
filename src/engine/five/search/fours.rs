//! The search at the leaves: is there a win by an unbroken run of fours?
//!
//! It follows only fours that build on each other, so it is quick and misses some.

use super::super::square::Square;
use super::{MOST_PLIES, Worker, tuning};
use crate::engine::limits::Interrupted;
use crate::engine::score::{Ply, Score};

impl Worker<'_> {
    /// `estimate`, unless the side to move wins by fours.
    pub(super) fn settle(&mut self, ply: Ply, estimate: Score) -> Result<Score, Interrupted> {
        let last_ply = MOST_PLIES.min(ply + 2 * tuning::MOST_FOURS);
        Ok(self.win_by_fours(ply, last_ply, None)?.map_or(estimate, Score::win_at))
    }

    /// The ply at which the side to move would make five.
    fn win_by_fours(
        &mut self,
        ply: Ply,
        last_ply: Ply,
        previous: Option<Square>,
    ) -> Result<Option<Ply>, Interrupted> {
        let fours = *self.position.fours(self.position.to_move());
        for four in fours.iter() {
            if previous.is_none_or(|previous| previous.is_in_line_with(four))
                && self.position.may_lead_somewhere(four)
                && !self.position.is_forbidden(four, self.position.to_move())
                && let Some(end) = self.follow_four(ply, last_ply, four)?
            {
                return Ok(Some(end));
            }
        }
        Ok(None)
    }

    fn follow_four(
        &mut self,
        ply: Ply,
        last_ply: Ply,
        four: Square,
    ) -> Result<Option<Ply>, Interrupted> {
        self.play(four)?;
        let mut end = Some(ply + 3);
        for block in self.position.blocks() {
            self.play(block)?;
            let after_block = self.go_on(ply + 2, last_ply, four)?;
            self.position.take_back();
            end = end.zip(after_block).map(|(one, other)| one.max(other));
        }
        self.position.take_back();
        Ok(end)
    }

    /// The attacker's turn again, after `four` was blocked.
    fn go_on(&mut self, ply: Ply, last_ply: Ply, four: Square) -> Result<Option<Ply>, Interrupted> {
        let us = self.position.to_move();
        if let Some(win) = self.position.evident_win() {
            return Ok(Some(ply + win.plies));
        }
        if ply >= last_ply {
            return Ok(None);
        }
        if !self.position.threatens_five(us.opponent()) {
            return self.win_by_fours(ply, last_ply, Some(four));
        }
        let is_four = |&block: &Square| self.position.fours(us).contains(block);
        match self.position.blocks().into_iter().find(is_four) {
            Some(counter) => self.follow_four(ply, last_ply, counter),
            None => Ok(None),
        }
    }
}
