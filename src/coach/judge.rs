//! Decides whether an answer to an exercise works. Any move that does is accepted.

use serde::{Deserialize, Serialize};

use super::estimate::{EXPECTED_PLIES, GRAPH_NODES, estimate};
use super::hint::drawing_move;
use super::proof::{Proof, advanced, quickest};
use super::vetting::{self, PROOF_NODES};
use super::{Certainty, Chance, Effort, Explanation, Finding, Purpose, ReplyResult, threats};
use crate::engine::Ply;
use crate::engine::solver::{self, Win};
use crate::rules::{Game, Player, Point};

/// The larger proof budget for a move that the search thinks is winning.
const LIKELY_WIN_NODES: u64 = 12_000_000;
const LIKELY_WON: Chance = Chance::of_percent(80);
const LIKELY_LOST: Chance = Chance::of_percent(12);
const EVEN: Chance = Chance::of_percent(50);
const DEFENCE_NODES: u64 = 1_000_000;
const REPLY_NODES: u64 = 200_000;
/// How far an accepted move may fall short of the best, in percentage points.
const TOLERANCE: u8 = 8;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Goal {
    /// To win. This is one known way.
    Win(Win),
    /// To win at least as quickly as this.
    WinAsFast(Win),
    /// To find a move that is neither proven nor believed to lose.
    Hold,
    /// Not to lose within this many plies.
    Outlast(Ply),
    /// To keep about this chance.
    Keep(Chance),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ruling {
    /// The move wins. The line begins with the longest defence.
    Wins(Win),
    Holds(Finding),
    Fails(Finding),
}

/// An answer that waits for its ruling.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Attempt {
    /// The answer is its last move.
    pub game: Game,
    pub goal: Goal,
    /// The review recommended this move, so an estimate alone does not reject it.
    pub is_recommended: bool,
}

impl Goal {
    pub(crate) const fn win(&self) -> Option<&Win> {
        let (Self::Win(win) | Self::WinAsFast(win)) = self else { return None };
        Some(win)
    }

    const fn is_above(&self, chance: Chance) -> bool {
        match *self {
            Self::Win(_) | Self::WinAsFast(_) => true,
            Self::Hold => chance.percent() < LIKELY_LOST.percent(),
            Self::Outlast(_) => false,
            Self::Keep(best) => best.fall_to(chance) > TOLERANCE,
        }
    }
}

impl Attempt {
    pub(crate) fn judge(&self, effort: &Effort) -> Ruling {
        let ruling = match &self.goal {
            &Goal::Outlast(plies) => self.outlasts(plies, effort),
            Goal::WinAsFast(known) => self.wins_as_fast(known, effort),
            _ => self.by_proof(effort),
        };
        let before = self.game.after(self.game.played().len() - 1);
        let block =
            self.game.last_point().filter(|_| !self.is_recommended).and_then(
                |point| match &ruling {
                    Ruling::Wins(win) => vetting::forced_block(&before, point)
                        .filter(|_| self.gains_nothing(point, win)),
                    Ruling::Holds(finding) if finding.explanation != Explanation::AlsoWins => {
                        vetting::stalled_defence(&before, point, effort)
                    }
                    _ => None,
                },
            );
        block.map_or(ruling, |block| {
            let (player, is_defence) = (self.player(), self.goal.win().is_none());
            let finding = Finding::plain(
                Explanation::Stalls { player, block, is_defence },
                Certainty::Proven,
            );
            Ruling::Fails(Finding { line: vec![block], ..finding })
        })
    }

    /// Whether the win is no nearer after the move on `point`, and makes no use of that mark.
    fn gains_nothing(&self, point: Point, win: &Win) -> bool {
        let (mut game, length) =
            (self.game.clone(), |win: &Win| win.plies.map_or(win.line.len(), usize::from));
        let mut uses_mark = |&at: &Point| {
            let shapes = threats::made_by(&game, at, game.next_mover());
            game.play(at).is_err() || shapes.iter().any(|shape| shape.marks.contains(&point))
        };
        self.goal.win().is_some_and(|known| length(win) > length(known))
            && !win.line.iter().any(&mut uses_mark)
    }

    fn within(&self, plies: Ply, effort: &Effort) -> Option<Win> {
        solver::within(&self.game, plies, &effort.limits(DEFENCE_NODES, self.game.variant()))
    }

    fn outlasts(&self, plies: Ply, effort: &Effort) -> Ruling {
        match self.within(plies, effort) {
            Some(win) => Ruling::Fails(Finding::of_loss(
                &self.game,
                &quickest(&self.game, &win, REPLY_NODES, effort),
            )),
            None => Ruling::Holds(Finding::plain(Explanation::Outlasts, Certainty::Estimated)),
        }
    }

    fn wins_as_fast(&self, known: &Win, effort: &Effort) -> Ruling {
        match advanced(known).plies.and_then(|plies| self.within(plies, effort)) {
            Some(win) => Ruling::Wins(quickest(&self.game, &win, REPLY_NODES, effort)),
            None => self.defence(ReplyResult::TooSlow, effort),
        }
    }

    fn by_proof(&self, effort: &Effort) -> Ruling {
        let (game, player) = (&self.game, self.player());
        let holds = |why| Ruling::Holds(Finding::plain(why, Certainty::Proven));
        match (self.proof(effort), &self.goal) {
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
            return Proof::of(game, PROOF_NODES, effort);
        };
        if known.line.first().copied() == game.last_point() {
            return Proof::Won(player, advanced(known));
        }
        if let Some(win) = advanced(known).plies.and_then(|plies| self.within(plies.max(2), effort))
        {
            return Proof::Won(player, win);
        }
        let is_likely_won = || {
            estimate(game, 8 * GRAPH_NODES, effort)
                .is_some_and(|it| it.chance.for_other_side() >= LIKELY_WON)
        };
        match Proof::of(game, PROOF_NODES, effort) {
            Proof::Open if is_likely_won() => Proof::of(game, LIKELY_WIN_NODES, effort),
            proof => proof,
        }
    }

    /// Fails the attempt, showing the opponent's best reply.
    fn defence(&self, result: ReplyResult, effort: &Effort) -> Ruling {
        let certainty = if matches!(result, ReplyResult::Draw | ReplyResult::TooSlow) {
            Certainty::Proven
        } else {
            Certainty::Estimated
        };
        let game = &self.game;
        let Some(mut line) = estimate(game, REPLY_NODES, effort).map(|it| it.line) else {
            return Ruling::Fails(Finding::plain(Explanation::BoardFull, certainty));
        };
        if result == ReplyResult::Draw
            && let Some(point) = drawing_move(game, effort).filter(|&point| point != line[0])
        {
            line = vec![point];
        }
        line.truncate(if result == ReplyResult::TooSlow { 1 } else { EXPECTED_PLIES });
        let (purpose, marks) = Purpose::of(game, line[0]);
        let explanation =
            Explanation::Answered { player: self.player(), reply: line[0], purpose, result };
        Ruling::Fails(Finding { explanation, certainty, marks, line })
    }

    fn estimated(&self, goal: &Goal, effort: &Effort) -> Ruling {
        let found = estimate(&self.game, REPLY_NODES, effort);
        let chance = found.map_or(EVEN, |it| it.chance.for_other_side());
        if goal.is_above(chance) && !self.is_recommended {
            return self.defence(ReplyResult::Leaves(chance), effort);
        }
        let explanation = Explanation::NoForcedLoss { player: self.player(), chance };
        Ruling::Holds(Finding::plain(explanation, Certainty::Estimated))
    }
}
