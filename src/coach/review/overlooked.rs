//! A plain threat that was ignored when the game was lost already. The losing move may be far too
//! deep for a beginner to see, and this one is what they can learn from.

use super::slips::Turn;
use super::{Advice, Fault, Mistake, Reviewer};
use crate::coach::estimate::{GRAPH_NODES, estimate};
use crate::coach::words::Words;
use crate::coach::{Certainty, Finding, Goal, Hint};
use crate::engine::{Ply, solver};
use crate::rules::Game;

/// A five, or an open four and then the five.
const PLAIN_PLIES: [Ply; 2] = [1, 3];
/// A better move is worth telling only if it lasts more than this much longer.
const PLIES_OUTLASTED: Ply = 2;
const NODES: u64 = 100_000;

impl Reviewer<'_> {
    pub(super) fn overlooked(&self, turn: &Turn) -> Option<Mistake> {
        let limits = self.effort.limits(NODES, self.game.variant());
        let win_within = |game: &Game, plies| solver::within(game, plies, &limits);
        let win = PLAIN_PLIES.into_iter().find_map(|plies| win_within(&turn.after, plies))?;
        let (plies, better) = (
            win.plies? + PLIES_OUTLASTED,
            estimate(&turn.before, GRAPH_NODES, self.effort)?.line[0],
        );
        if win_within(&turn.before.with_move(better).ok()?, plies).is_some() {
            return None;
        }
        let certainty = Certainty::Estimated;
        let reason = Hint::by_shape(&turn.before, better, certainty).reason;
        let text = format!(
            "Playing {} {reason}, and holds out longer.",
            Words::of(self.game).name(better)
        );
        let advice = Advice { text, moves: vec![better], certainty };
        Some(turn.mistake(
            Fault::Overlooked,
            Finding::of_win(&turn.after, &win),
            advice,
            Goal::Outlast(plies),
        ))
    }
}
