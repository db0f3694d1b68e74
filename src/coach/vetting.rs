//! Checks a move before it is recommended. Advice is checked harder than blame: that the solver
//! fails to refute a move is not enough, and a search must like it too.

use super::estimate::estimate;
use super::proof::Proof;
use super::threats::{self, ShapeKind};
use super::{Chance, Effort, Standing};
use crate::engine::solver::Win;
use crate::rules::{Game, Point};

const SEARCH_NODES: u64 = 360_000;
pub(super) const PROOF_NODES: u64 = 700_000;
/// Below this, too many moves fall to a longer proof.
pub(super) const LEAST_CHANCE: Chance = Chance::of_percent(25);
const THREAT_NODES: u64 = 40_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Vetted {
    /// The opponent's win, after the move.
    Refuted(Win),
    /// It is not refuted, but it probably loses. This is the mover's chance.
    Doubtful(Chance),
    Sound(Standing),
}

impl Vetted {
    pub(super) fn of(game: &Game, point: Point, effort: &Effort) -> Self {
        let (player, Ok(next)) = (game.next_mover(), game.with_move(point)) else {
            return Self::Doubtful(Chance::of_percent(0));
        };
        let chance = estimate(&next, SEARCH_NODES, effort).map(|it| it.chance.for_other_side());
        match (Proof::of(&next, PROOF_NODES, effort), chance) {
            (Proof::Won(winner, win), _) if winner != player => Self::Refuted(win),
            (Proof::Won(..), _) => Self::Sound(Standing::Won(player)),
            (Proof::Drawn, _) | (_, None) => Self::Sound(Standing::Drawn),
            (_, Some(chance)) if chance < LEAST_CHANCE => Self::Doubtful(chance),
            (_, Some(chance)) => Self::Sound(Standing::estimated(player, chance)),
        }
    }

    pub(super) const fn standing(&self) -> Option<Standing> {
        let Self::Sound(standing) = *self else { return None };
        Some(standing)
    }
}

/// If the move makes a four and nothing else: the square where it must be blocked.
pub(super) fn forced_block(game: &Game, point: Point) -> Option<Point> {
    match &threats::made_by(game, point, game.next_mover())[..] {
        [four] if four.kind == ShapeKind::Four => four.squares.first().copied(),
        _ => None,
    }
}

/// If the move is a four after whose block the opponent still threatens to win: that block.
/// A move that stops a five was forced, and is no stall.
pub(super) fn stalled_defence(game: &Game, point: Point, effort: &Effort) -> Option<Point> {
    let is_forced = game.winning_points(game.next_mover().opponent()).any(|it| it == point);
    let block =
        forced_block(game, point).filter(|_| game.variant().is_five_in_a_row() && !is_forced)?;
    let passed = game.with_move(point).ok()?.with_move(block).ok()?.with_turn_passed()?;
    Proof::of(&passed, THREAT_NODES, effort).win_for(passed.next_mover()).map(|_| block)
}
