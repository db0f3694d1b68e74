//! Quiescence search: looks for a VCF (victory by continuous fours) at the leaves.
//!
//! It follows only fours in line with the previous one, so it is fast but misses some wins.

use super::super::square::Square;
use super::{MAX_PLIES, Worker};
use crate::engine::limits::Interrupted;
use crate::engine::score::{Ply, Score};

/// The longest VCF that it follows.
const MAX_FOURS: Ply = 9;

impl Worker<'_> {
    /// The score of a win if the side to move has a VCF, and otherwise `eval`.
    pub(super) fn quiescence(&mut self, ply: Ply, eval: Score) -> Result<Score, Interrupted> {
        let last_ply = MAX_PLIES.min(ply + 2 * MAX_FOURS);
        Ok(self.find_vcf(ply, last_ply, None)?.map_or(eval, Score::win_at))
    }

    /// The ply at which the side to move would make five.
    fn find_vcf(
        &mut self,
        ply: Ply,
        last_ply: Ply,
        previous: Option<Square>,
    ) -> Result<Option<Ply>, Interrupted> {
        let fours = *self.position.fours(self.position.to_move());
        for four in fours.iter() {
            if previous.is_none_or(|previous| previous.is_in_line_with(four))
                && self.position.has_follow_up(four)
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
            let after_block = self.continue_vcf(ply + 2, last_ply, four)?;
            self.position.take_back();
            end = end.zip(after_block).map(|(one, other)| one.max(other));
        }
        self.position.take_back();
        Ok(end)
    }

    /// The attacker's turn again, after `four` was blocked.
    fn continue_vcf(
        &mut self,
        ply: Ply,
        last_ply: Ply,
        four: Square,
    ) -> Result<Option<Ply>, Interrupted> {
        let us = self.position.to_move();
        if let Some(win) = self.position.static_win() {
            return Ok(Some(ply + win.plies));
        }
        if ply >= last_ply {
            return Ok(None);
        }
        if !self.position.threatens_five(us.opponent()) {
            return self.find_vcf(ply, last_ply, Some(four));
        }
        let is_four = |&block: &Square| self.position.fours(us).contains(block);
        match self.position.blocks().into_iter().find(is_four) {
            Some(counter) => self.follow_four(ply, last_ply, counter),
            None => Ok(None),
        }
    }
}
