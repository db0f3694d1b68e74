//! A move to play, and the reason for it.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::estimate::{estimate, ranked_moves};
use super::plan::Plan;
use super::proof::{Proof, quickest};
use super::{Certainty, Effort, Purpose, WinningMove};
use crate::engine::Ply;
use crate::rules::{Game, Player, Point};

const PROOF_NODES: u64 = 300_000;
const SEARCH_NODES: u64 = 700_000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hint {
    pub point: Point,
    pub reason: Reason,
    pub certainty: Certainty,
    /// The marks that the reason refers to.
    pub marks: Vec<Point>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reason {
    Wins(WinningMove),
    KeepsDraw(Purpose),
    /// Every move loses, within `moves` of the winner's if that is known.
    Lost {
        purpose: Purpose,
        winner: Player,
        moves: Option<Ply>,
    },
    /// Nothing is proven, and this is the search's choice.
    Best(Purpose),
}

/// `None` if the game is over.
pub(crate) fn hint(game: &Game, effort: &Effort) -> Option<Hint> {
    let player = game.to_move()?;
    Some(match Proof::of(game, PROOF_NODES, effort) {
        Proof::Won(winner, win) => {
            let win = quickest(game, &win, PROOF_NODES, effort);
            let (point, certainty) = (*win.line.first()?, Certainty::Proven);
            if winner == player {
                let plan = Plan::of(game, &win);
                let reason = Reason::Wins(plan.winning_move()?);
                return Some(Hint { point, reason, certainty, marks: plan.marks() });
            }
            let lost = |purpose| Reason::Lost { purpose, winner, moves: win.moves() };
            Hint::by_purpose(game, point, lost, certainty)
        }
        Proof::Drawn if let Some(point) = drawing_move(game, effort) => {
            Hint::by_purpose(game, point, Reason::KeepsDraw, Certainty::Proven)
        }
        _ => {
            let point = estimate(game, SEARCH_NODES, effort)?.line[0];
            Hint::by_purpose(game, point, Reason::Best, Certainty::Estimated)
        }
    })
}

/// The best-ranked move that is proven to draw.
pub(super) fn drawing_move(game: &Game, effort: &Effort) -> Option<Point> {
    ranked_moves(game, NonZeroUsize::MIN, PROOF_NODES, effort).into_iter().find(|&point| {
        game.with_move(point)
            .is_ok_and(|next| Proof::of(&next, PROOF_NODES, effort) == Proof::Drawn)
    })
}

impl Hint {
    fn by_purpose(
        game: &Game,
        point: Point,
        reason: impl FnOnce(Purpose) -> Reason,
        certainty: Certainty,
    ) -> Self {
        let (purpose, marks) = Purpose::of(game, point);
        Self { point, reason: reason(purpose), certainty, marks }
    }
}
