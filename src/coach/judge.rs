//! Decides whether an answer to an exercise works. Any move that does is accepted.

use super::estimate::{EXPECTED_PLIES, GRAPH_NODES, estimate};
use super::hint::drawing_move;
use super::plan::Plan;
use super::proof::{Proof, advanced, quickest};
use super::sift::HARDEST_TRY;
use super::words::Words;
use super::{Certainty, Chance, Effort, Hint};
use crate::engine::Ply;
use crate::engine::solver::{self, Win};
use crate::rules::{Game, Player, Point};

/// A move that the search believes to win is not turned down before this many.
const PATIENT_NODES: u64 = 12_000_000;
const BELIEVED_WON: Chance = Chance::of_percent(80);
const BELIEVED_LOST: Chance = Chance::of_percent(5);
const EVEN: Chance = Chance::of_percent(50);
const DEFENCE_NODES: u64 = 1_000_000;
/// How far an accepted move may fall short of the best, in percentage points.
const TOLERANCE: u8 = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Goal {
    /// To win, as can be done in this way.
    Win(Win),
    /// To find a move that is neither proven nor believed to lose.
    Hold,
    /// Not to lose within this many plies.
    Outlast(Ply),
    /// To keep about this chance.
    Keep(Chance),
}

/// Something said about a position, with what shows it on the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Finding {
    pub text: String,
    pub certainty: Certainty,
    /// The marks that make the threat.
    pub marks: Vec<Point>,
    pub line: Vec<Point>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Ruling {
    /// The line begins with the defence that lasts longest.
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
    /// The review named it, so it holds as well as any move does.
    pub is_recommended: bool,
}

impl Goal {
    const fn is_above(&self, chance: Chance) -> bool {
        match *self {
            Self::Win(_) => true,
            Self::Hold => chance.percent() < BELIEVED_LOST.percent(),
            Self::Outlast(_) => false,
            Self::Keep(best) => best.fall_to(chance) > TOLERANCE,
        }
    }
}

impl Finding {
    /// The side to move wins by `win`.
    pub(super) fn of_win(game: &Game, win: &Win) -> Self {
        let plan = Plan::of(game, win);
        Self {
            text: plan.warning(),
            certainty: Certainty::Proven,
            marks: plan.marks(),
            line: win.line.clone(),
        }
    }

    /// The same, told to the winner.
    pub(super) fn of_promise(game: &Game, win: &Win) -> Option<Self> {
        let Hint { point, reason, certainty, marks } = Hint::of_win(game, win)?;
        let text = format!("Playing {} {reason}.", Words::of(game).name(point));
        Some(Self { text, certainty, marks, line: win.line.clone() })
    }

    pub(super) const fn plain(text: String, certainty: Certainty) -> Self {
        Self { text, certainty, marks: Vec::new(), line: Vec::new() }
    }
}

impl Attempt {
    pub(crate) fn judge(&self, effort: &Effort) -> Ruling {
        let (game, player) = (&self.game, self.player());
        let holds = |text: &str| Ruling::Holds(Finding::plain(text.to_owned(), Certainty::Proven));
        let limits = effort.limits(DEFENCE_NODES, game.variant());
        match (self.proof(effort), &self.goal) {
            (Proof::Won(winner, _), &Goal::Outlast(plies))
                if winner != player && solver::within(game, plies, &limits).is_none() =>
            {
                let text =
                    format!("It holds out longer, though {winner} still wins with best play.");
                Ruling::Holds(Finding::plain(text, Certainty::Estimated))
            }
            (Proof::Won(winner, win), _) if winner != player => {
                Ruling::Fails(Finding::of_win(game, &quickest(game, &win, DEFENCE_NODES, effort)))
            }
            (Proof::Won(_, win), Goal::Win(_)) => {
                Ruling::Wins(quickest(game, &win, DEFENCE_NODES, effort))
            }
            (Proof::Drawn, goal) if goal.is_above(EVEN) => {
                self.defence("and holds the draw", Certainty::Proven, effort)
            }
            (_, Goal::Win(_)) => {
                self.defence("and no forced win can be found", Certainty::Estimated, effort)
            }
            (Proof::Won(..), _) => holds("It even wins by force."),
            (Proof::Drawn, _) => holds("It holds the draw."),
            (_, goal) => self.estimated(goal, effort),
        }
    }

    fn player(&self) -> Player {
        self.game.next_mover().opponent()
    }

    fn proof(&self, effort: &Effort) -> Proof {
        let (game, player) = (&self.game, self.player());
        let Goal::Win(known) = &self.goal else { return Proof::of(game, HARDEST_TRY, effort) };
        if known.line.first() == game.played().last() {
            return Proof::Won(player, advanced(known));
        }
        let limits = effort.limits(DEFENCE_NODES, game.variant());
        if let Some(win) =
            advanced(known).plies.and_then(|plies| solver::within(game, plies.max(2), &limits))
        {
            return Proof::Won(player, win);
        }
        let is_believed_won = || {
            estimate(game, 4 * GRAPH_NODES, effort)
                .is_some_and(|it| it.chance.for_other_side() >= BELIEVED_WON)
        };
        match Proof::of(game, HARDEST_TRY, effort) {
            Proof::Open if is_believed_won() => Proof::of(game, PATIENT_NODES, effort),
            proof => proof,
        }
    }

    /// How the other side escapes.
    fn defence(&self, effect: &str, certainty: Certainty, effort: &Effort) -> Ruling {
        let game = &self.game;
        let Some(mut line) = estimate(game, DEFENCE_NODES, effort).map(|it| it.line) else {
            return Ruling::Fails(Finding::plain("The board is full.".to_owned(), certainty));
        };
        if certainty == Certainty::Proven
            && let Some(point) = drawing_move(game, effort).filter(|&point| point != line[0])
        {
            line = vec![point];
        }
        line.truncate(EXPECTED_PLIES);
        let reply = Hint::by_shape(game, line[0], certainty);
        let (enemy, name) = (self.player().opponent(), Words::of(game).name(reply.point));
        let text = format!("{enemy} answers at {name}, which {}, {effect}.", reply.reason);
        Ruling::Fails(Finding { text, certainty, marks: reply.marks, line })
    }

    fn estimated(&self, goal: &Goal, effort: &Effort) -> Ruling {
        let found = estimate(&self.game, GRAPH_NODES, effort);
        let chance = found.map_or(EVEN, |it| it.chance.for_other_side());
        let (player, certainty) = (self.player(), Certainty::Estimated);
        if goal.is_above(chance) && !self.is_recommended {
            return self.defence(
                &format!("and leaves {player} a chance of about {chance}"),
                certainty,
                effort,
            );
        }
        let yet = if chance.percent() < EVEN.percent() / 2 { "but" } else { "and" };
        let text =
            format!("No forced loss was found, {yet} {player}’s chances are about {chance}.");
        Ruling::Holds(Finding::plain(text, certainty))
    }
}
