//! What the coach has found out about a move.

use serde::{Deserialize, Serialize};

use super::plan::Plan;
use super::{Advice, Certainty, Chance, ForcedLoss, Purpose, WinningMove};
use crate::engine::solver::Win;
use crate::rules::{Game, Player, Point};

/// An explanation, with the marks and moves that show it on the board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finding {
    pub explanation: Explanation,
    pub certainty: Certainty,
    /// The marks that make the threat.
    pub marks: Vec<Point>,
    pub line: Vec<Point>,
}

/// In each, `player` is the side that made the move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Explanation {
    Loses(ForcedLoss),
    Wins(WinningMove),
    ChanceFell {
        player: Player,
        before: Chance,
        after: Chance,
        reply: Point,
        purpose: Purpose,
    },
    /// The opponent has a good reply.
    Answered {
        player: Player,
        reply: Point,
        purpose: Purpose,
        result: ReplyResult,
    },
    NoForcedLoss {
        player: Player,
        chance: Chance,
    },
    /// It lasts longer than the move in the game.
    Outlasts,
    /// The move is a four that changes nothing, once it is blocked on this square.
    Stalls {
        player: Player,
        block: Point,
        is_defence: bool,
    },
    /// It wins, although the goal was only to avoid losing.
    AlsoWins,
    HoldsDraw,
    BoardFull,
    /// The proof that the exercise was following has run out.
    WinGone,
    /// A second try repeats the mistake, which failed for this reason.
    SameMove(Box<Explanation>),
    /// The solution to a second try.
    Advice(Advice),
    /// The solution to a defence.
    Defends(Point, Purpose),
}

/// How the game stands after the opponent's reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ReplyResult {
    Draw,
    NoWinFound,
    /// Any win that is left is slower than the one that was asked for.
    TooSlow,
    /// The chance left to the side that made the move.
    Leaves(Chance),
}

impl Finding {
    /// Explains why the side that has just moved loses to `win`.
    pub(super) fn of_loss(game: &Game, win: &Win) -> Self {
        let plan = Plan::of(game, win);
        Self::proven(Explanation::Loses(plan.forced_loss()), &plan, win)
    }

    /// Explains the first move of `win`, which belongs to the side to move.
    pub(super) fn of_win(game: &Game, win: &Win) -> Option<Self> {
        let plan = Plan::of(game, win);
        Some(Self::proven(Explanation::Wins(plan.winning_move()?), &plan, win))
    }

    fn proven(explanation: Explanation, plan: &Plan, win: &Win) -> Self {
        let (marks, line) = (plan.marks(), win.line.clone());
        Self { explanation, certainty: Certainty::Proven, marks, line }
    }

    /// A finding with no marks or line to show on the board.
    pub(super) const fn plain(explanation: Explanation, certainty: Certainty) -> Self {
        Self { explanation, certainty, marks: Vec::new(), line: Vec::new() }
    }
}
