//! Obvious threats that were ignored after the game was already lost. The losing move may be too
//! deep for a beginner, who learns more from these.

use super::other_mistakes::Turn;
use super::{Advice, Mistake, MistakeKind, Recommendation, Reviewer};
use crate::coach::estimate::{GRAPH_NODES, estimate};
use crate::coach::{Certainty, Finding, Goal, Purpose};
use crate::engine::{Ply, solver};
use crate::rules::Game;

/// A five, or an open four and then the five.
const OBVIOUS_WIN_PLIES: [Ply; 2] = [1, 3];
/// A better move is shown only if it delays the loss by more than this.
const PLIES_OUTLASTED: Ply = 2;
const NODES: u64 = 100_000;

impl Reviewer<'_> {
    pub(super) fn overlooked(&self, turn: &Turn) -> Option<Mistake> {
        let limits = self.effort.limits(NODES, self.game.variant());
        let win_within = |game: &Game, plies| solver::within(game, plies, &limits);
        let win = OBVIOUS_WIN_PLIES.into_iter().find_map(|plies| win_within(&turn.after, plies))?;
        let (plies, better) = (
            win.plies? + PLIES_OUTLASTED,
            estimate(&turn.before, GRAPH_NODES, self.effort)?.line[0],
        );
        if win_within(&turn.before.with_move(better).ok()?, plies).is_some() {
            return None;
        }
        let recommendation = Recommendation::HoldsOutLonger(Purpose::of(&turn.before, better).0);
        let advice =
            Advice { recommendation, moves: vec![better], certainty: Certainty::Estimated };
        Some(turn.mistake(
            MistakeKind::Overlooked,
            Finding::of_loss(&turn.after, &win),
            advice,
            Goal::Outlast(plies),
        ))
    }
}
