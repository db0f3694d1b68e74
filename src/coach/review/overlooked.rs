//! Obvious threats that were ignored after the game was already lost. The losing move may be too
//! deep for a beginner, who learns more from these.

use std::num::NonZeroUsize;

use super::other_mistakes::Turn;
use super::{Advice, Mistake, MistakeKind, Recommendation, Reviewer};
use crate::coach::estimate::{GRAPH_NODES, ranked_moves};
use crate::coach::{Certainty, Finding, Goal, Purpose, vetting};
use crate::engine::solver::Win;
use crate::engine::{Ply, solver};
use crate::rules::{Game, Point};

/// A five, or an open four and then the five.
const OBVIOUS_WIN_PLIES: [Ply; 2] = [1, 3];
/// A better move is shown only if it delays the loss by more than this. Any block of a five counts.
const PLIES_OUTLASTED: Ply = 2;
const NODES: u64 = 60_000;
const MOVES_TRIED: usize = 6;

impl Reviewer<'_> {
    pub(super) fn overlooked(&self, turn: &Turn) -> Option<Mistake> {
        let win =
            OBVIOUS_WIN_PLIES.into_iter().find_map(|plies| self.win_within(&turn.after, plies))?;
        let plies = win.plies.map(|plies| if plies == 1 { 1 } else { plies + PLIES_OUTLASTED })?;
        let better = self.defences(turn, plies).next()?;
        Some(turn.overlooked(&win, better, plies))
    }

    /// The best few moves after which the opponent is not found to win within `plies`. Fours that
    /// only put the threat off are left out.
    pub(super) fn defences(&self, turn: &Turn, plies: Ply) -> impl Iterator<Item = Point> {
        let moves = ranked_moves(&turn.before, NonZeroUsize::MIN, GRAPH_NODES, self.effort);
        let holds = move |point| {
            turn.before.with_move(point).is_ok_and(|next| self.win_within(&next, plies).is_none())
        };
        let stalls = |point| vetting::stalled_defence(&turn.before, point, self.effort).is_some();
        let others = moves.into_iter().filter(|&point| point != turn.point);
        others.take(MOVES_TRIED).filter(move |&point| holds(point) && !stalls(point))
    }

    fn win_within(&self, game: &Game, plies: Ply) -> Option<Win> {
        solver::within(game, plies, &self.effort.limits(NODES, game.variant()))
    }
}

impl Turn {
    /// The move allowed `win`, and `better` lasts longer than `plies`.
    pub(super) fn overlooked(&self, win: &Win, better: Point, plies: Ply) -> Mistake {
        let recommendation = Recommendation::HoldsOutLonger(Purpose::of(&self.before, better).0);
        let advice =
            Advice { recommendation, moves: vec![better], certainty: Certainty::Estimated };
        let why = Finding::of_loss(&self.after, win);
        self.mistake(MistakeKind::Overlooked, why, advice, Goal::Outlast(plies))
    }
}
