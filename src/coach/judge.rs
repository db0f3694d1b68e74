//! Decides whether an answer to an exercise works. Any move that does is accepted.

use super::estimate::{EXPECTED_PLIES, GRAPH_NODES, estimate};
use super::hint::drawing_move;
use super::proof::{Proof, advanced, quickest};
use super::refutation::MAX_REFUTATION_NODES;
use super::{Certainty, Chance, Effort, Explanation, Finding, Purpose, ReplyResult};
use crate::engine::Ply;
use crate::engine::solver::{self, Win};
use crate::rules::{Game, Player};

/// The larger proof budget for a move that the search thinks is winning.
const LIKELY_WIN_NODES: u64 = 12_000_000;
const LIKELY_WON: Chance = Chance::of_percent(80);
const LIKELY_LOST: Chance = Chance::of_percent(5);
const EVEN: Chance = Chance::of_percent(50);
const DEFENCE_NODES: u64 = 1_000_000;
/// How far an accepted move may fall short of the best, in percentage points.
const TOLERANCE: u8 = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Goal {
    /// To win. This is one known way.
    Win(Win),
    /// To find a move that is neither proven nor believed to lose.
    Hold,
    /// Not to lose within this many plies.
    Outlast(Ply),
    /// To keep about this chance.
    Keep(Chance),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Ruling {
    /// The move wins. The line begins with the longest defence.
    Wins(Win),
    Holds(Finding),
    Fails(Finding),
}

/// An answer that waits for its ruling.
#[derive(Debug, Clone)]
pub(crate) struct Attempt {
    /// The answer is its last move.
    pub game: Game,
    pub goal: Goal,
    /// The review recommended this move, so an estimate alone does not reject it.
    pub is_recommended: bool,
}

impl Goal {
    const fn is_above(&self, chance: Chance) -> bool {
        match *self {
            Self::Win(_) => true,
            Self::Hold => chance.percent() < LIKELY_LOST.percent(),
            Self::Outlast(_) => false,
            Self::Keep(best) => best.fall_to(chance) > TOLERANCE,
        }
    }
}

impl Attempt {
    pub(crate) fn judge(&self, effort: &Effort) -> Ruling {
        let (game, player) = (&self.game, self.player());
        let holds = |why| Ruling::Holds(Finding::plain(why, Certainty::Proven));
        let limits = effort.limits(DEFENCE_NODES, game.variant());
        match (self.proof(effort), &self.goal) {
            (Proof::Won(winner, _), &Goal::Outlast(plies))
                if winner != player && solver::within(game, plies, &limits).is_none() =>
            {
                Ruling::Holds(Finding::plain(
                    Explanation::Outlasts { winner },
                    Certainty::Estimated,
                ))
            }
            (Proof::Won(winner, win), _) if winner != player => {
                Ruling::Fails(Finding::of_loss(game, &quickest(game, &win, DEFENCE_NODES, effort)))
            }
            (Proof::Won(_, win), Goal::Win(_)) => {
                Ruling::Wins(quickest(game, &win, DEFENCE_NODES, effort))
            }
            (Proof::Drawn, goal) if goal.is_above(EVEN) => self.defence(ReplyResult::Draw, effort),
            (_, Goal::Win(_)) => self.defence(ReplyResult::NoWinFound, effort),
            (Proof::Won(..), _) => holds(Explanation::AlsoWins),
            (Proof::Drawn, _) => holds(Explanation::HoldsDraw),
            (_, goal) => self.estimated(goal, effort),
        }
    }

    fn player(&self) -> Player {
        self.game.next_mover().opponent()
    }

    fn proof(&self, effort: &Effort) -> Proof {
        let (game, player) = (&self.game, self.player());
        let Goal::Win(known) = &self.goal else {
            return Proof::of(game, MAX_REFUTATION_NODES, effort);
        };
        if known.line.first().copied() == game.last_point() {
            return Proof::Won(player, advanced(known));
        }
        let limits = effort.limits(DEFENCE_NODES, game.variant());
        if let Some(win) =
            advanced(known).plies.and_then(|plies| solver::within(game, plies.max(2), &limits))
        {
            return Proof::Won(player, win);
        }
        let is_likely_won = || {
            estimate(game, 4 * GRAPH_NODES, effort)
                .is_some_and(|it| it.chance.for_other_side() >= LIKELY_WON)
        };
        match Proof::of(game, MAX_REFUTATION_NODES, effort) {
            Proof::Open if is_likely_won() => Proof::of(game, LIKELY_WIN_NODES, effort),
            proof => proof,
        }
    }

    /// Fails the attempt, showing the opponent's best reply.
    fn defence(&self, result: ReplyResult, effort: &Effort) -> Ruling {
        let certainty =
            if result == ReplyResult::Draw { Certainty::Proven } else { Certainty::Estimated };
        let game = &self.game;
        let Some(mut line) = estimate(game, DEFENCE_NODES, effort).map(|it| it.line) else {
            return Ruling::Fails(Finding::plain(Explanation::BoardFull, certainty));
        };
        if certainty == Certainty::Proven
            && let Some(point) = drawing_move(game, effort).filter(|&point| point != line[0])
        {
            line = vec![point];
        }
        line.truncate(EXPECTED_PLIES);
        let (purpose, marks) = Purpose::of(game, line[0]);
        let explanation =
            Explanation::Answered { player: self.player(), reply: line[0], purpose, result };
        Ruling::Fails(Finding { explanation, certainty, marks, line })
    }

    fn estimated(&self, goal: &Goal, effort: &Effort) -> Ruling {
        let found = estimate(&self.game, GRAPH_NODES, effort);
        let chance = found.map_or(EVEN, |it| it.chance.for_other_side());
        if goal.is_above(chance) && !self.is_recommended {
            return self.defence(ReplyResult::Leaves(chance), effort);
        }
        let explanation = Explanation::NoForcedLoss { player: self.player(), chance };
        Ruling::Holds(Finding::plain(explanation, Certainty::Estimated))
    }
}
