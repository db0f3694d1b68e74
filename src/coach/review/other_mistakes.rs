//! The mistakes other than a proven losing move.

use super::{Advice, DEEP_PROOF_NODES, HOPELESS, Mistake, MistakeKind, Recommendation, Reviewer};
use crate::coach::estimate::{EXPECTED_PLIES, GRAPH_NODES, estimate};
use crate::coach::hint::drawing_move;
use crate::coach::proof::{Proof, quickest};
use crate::coach::vetting::{LEAST_CHANCE, Vetted, stalled_defence};
use crate::coach::{Certainty, Chance, Explanation, Finding, Goal, Purpose, Standing};
use crate::engine::solver::Win;
use crate::rules::{Game, Player, Point};

const SHORTENING_NODES: u64 = 100_000;
/// How many turns are vetted in the search for the last at which the game could be saved.
const MAX_RESCUES_TRIED: usize = 2;
/// The smallest drop in chance that counts as an inaccuracy, in percentage points.
pub(super) const MIN_FALL: u8 = 15;
/// A win this short is pointed out even if the move kept most of the lead.
const SHORT_WIN_PLIES: usize = 5;
/// An unfinished game was probably lost at a mistake after which the chance stays below this.
const FIGHTING_CHANCE: Chance = Chance::of_percent(35);

/// A move, with the positions before and after it.
pub(super) struct Turn {
    pub played: usize,
    pub player: Player,
    pub point: Point,
    pub before: Game,
    pub after: Game,
}

impl Reviewer<'_> {
    pub(super) fn find_other_mistakes(&mut self) {
        let losing = self.mistakes.first().map(|losing| losing.number - 1);
        let others: Vec<usize> = (self.opening_moves..self.game.all_moves().len())
            .filter(|&it| Some(it) != losing)
            .collect();
        let found = self.effort.map(&others, |&played| self.examine(played));
        self.mistakes.extend(found.into_iter().flatten());
        self.mistakes.sort_by_key(|mistake| mistake.number);
        self.blame_by_estimate();
    }

    pub(super) fn turn_at(&self, played: usize) -> Option<Turn> {
        let (player, point) = self.turn(played)?;
        let (before, after) = (self.game.after(played), self.game.after(played + 1));
        Some(Turn { played, player, point, before, after })
    }

    /// The last of the loser's moves that had a sound alternative. `decisive` is the last mistake.
    pub(super) fn find_rescue(&self, decisive: &Mistake) -> Option<Mistake> {
        if decisive.could_be_saved() {
            return Some(decisive.clone());
        }
        let turns = (self.opening_moves..decisive.number - 1).rev().filter(|&played| {
            self.game.mover(played) == decisive.player
                && self.chances(played).is_some_and(|[before, _]| before >= LEAST_CHANCE)
        });
        let known = |played: usize| {
            self.mistakes.iter().find(|it| it.number == played + 1 && it.could_be_saved())
        };
        let is_worth_a_look = |&played: &usize| {
            let best = self.estimates[played].as_ref().map(|it| it.line[0]);
            known(played).is_some() || best != self.turn(played).map(|(_, point)| point)
        };
        let turns = Vec::from_iter(turns.filter(is_worth_a_look));
        let new = turns.iter().copied().take_while(|&played| known(played).is_none());
        let found = self.effort.map(&Vec::from_iter(new.take(MAX_RESCUES_TRIED)), |&played| {
            self.inaccuracy(&self.turn_at(played)?, 1)
        });
        found.into_iter().flatten().next().or_else(|| turns.into_iter().find_map(known).cloned())
    }

    fn chances(&self, played: usize) -> Option<[Chance; 2]> {
        let chance = |at| Some(self.standing(at)?.chance(self.game.mover(played)));
        Some([chance(played)?, chance(played + 1)?])
    }

    fn examine(&self, played: usize) -> Option<Mistake> {
        let chances = self.chances(played).filter(|_| !self.effort.is_over())?;
        let turn @ Turn { player, .. } = self.turn_at(played)?;
        let opponents_win = self.proofs[played + 1].win_for(player.opponent());
        let mistake = match (self.proofs[played].win_for(player), opponents_win) {
            _ if chances[1] >= chances[0] => None,
            (Some(win), _) => self.missed_win(&turn, win),
            (None, Some(_)) if chances[0] < HOPELESS => None,
            (None, Some(win)) => self.blunder(&turn, win),
            (None, None) => self.inaccuracy(&turn, MIN_FALL),
        };
        mistake.or_else(|| opponents_win.and_then(|_| self.overlooked(&turn)))
    }

    fn missed_win(&self, turn: &Turn, win: &Win) -> Option<Mistake> {
        let win = quickest(&turn.before, win, SHORTENING_NODES, self.effort);
        let keeps_lead = self.chances(turn.played)?[1] >= HOPELESS.for_other_side()
            && win.line.len() > SHORT_WIN_PLIES;
        if keeps_lead || win.line.first() == Some(&turn.point) {
            return None;
        }
        let deep_proof = || Proof::of(&turn.after, DEEP_PROOF_NODES, self.effort).standing();
        let result = self.proofs[turn.played + 1].standing().or_else(deep_proof);
        if result == Some(Standing::Won(turn.player)) {
            return None;
        }
        turn.missed_win(win, result)
    }

    fn blunder(&self, turn: &Turn, win: &Win) -> Option<Mistake> {
        let (advice, _) = self.better_move(turn)?;
        let why = Finding::of_loss(
            &turn.after,
            &quickest(&turn.after, win, SHORTENING_NODES, self.effort),
        );
        Some(turn.mistake(MistakeKind::Blunder, why, advice, Goal::Hold))
    }

    /// The better move must gain as much as the played one lost, so that a difference in depth is
    /// not mistaken for a drop.
    fn inaccuracy(&self, turn: &Turn, least_fall: u8) -> Option<Mistake> {
        let [before, after] = self.chances(turn.played)?;
        let (advice, best) =
            (before.fall_to(after) >= least_fall).then(|| self.better_move(turn))??;
        if best.fall_to(after) < least_fall {
            return None;
        }
        let mut line = estimate(&turn.after, GRAPH_NODES, self.effort)?.line;
        line.truncate(EXPECTED_PLIES);
        let (reply, player) = (line[0], turn.player);
        let (purpose, marks) = Purpose::of(&turn.after, reply);
        let explanation = Explanation::ChanceFell { player, before, after, reply, purpose };
        let why = Finding { explanation, certainty: Certainty::Estimated, marks, line };
        Some(turn.mistake(MistakeKind::Inaccuracy, why, advice, Goal::Keep(best.min(before))))
    }

    /// Another move that is sound, and its player's chance after it.
    fn better_move(&self, turn: &Turn) -> Option<(Advice, Chance)> {
        let is_no_stall = |&it: &Point| stalled_defence(&turn.before, it, self.effort).is_none();
        let point = match &self.estimates[turn.played] {
            _ if self.proofs[turn.played] == Proof::Drawn => {
                drawing_move(&turn.before, self.effort)?
            }
            estimate => Some(estimate.as_ref()?.line[0]).filter(is_no_stall)?,
        };
        if point == turn.point {
            return None;
        }
        let standing = Vetted::of(&turn.before, point, self.effort).standing()?;
        let recommendation = Recommendation::Better(Purpose::of(&turn.before, point).0);
        let advice = Advice { recommendation, moves: vec![point], certainty: standing.certainty() };
        Some((advice, standing.chance(turn.player)))
    }

    /// Picks a probable losing move, if the game stops with one side far behind and nothing proven.
    fn blame_by_estimate(&mut self) {
        let end = self.game.all_moves().len();
        let Some(last @ Standing::Estimated(_)) = self.standing(end) else { return };
        let stays_behind = |mistake: &Mistake| {
            let mut later = (mistake.number..=end).filter_map(|played| self.standing(played));
            last.chance(mistake.player) <= HOPELESS
                && later.all(|it| it.chance(mistake.player) < FIGHTING_CHANCE)
        };
        if let Some(place) = self.mistakes.iter().position(|it| {
            matches!(it.kind, MistakeKind::Blunder | MistakeKind::Inaccuracy) && stays_behind(it)
        }) {
            let mistake = &mut self.mistakes[place];
            (mistake.kind, mistake.why.certainty) = (MistakeKind::Losing, Certainty::Estimated);
        }
    }
}

impl Turn {
    /// `result` is what is proven after the move.
    pub(super) fn missed_win(&self, win: Win, result: Option<Standing>) -> Option<Mistake> {
        let why = Finding::of_win(&self.before, &win)?;
        let recommendation = match result {
            Some(Standing::Won(winner)) if winner == self.player => {
                Recommendation::WinWasSlower(self.point)
            }
            _ => Recommendation::WinWasMissed { played: self.point, result },
        };
        let advice =
            Advice { recommendation, moves: why.line[..1].to_vec(), certainty: Certainty::Proven };
        let missed = Some(win.clone());
        Some(Mistake {
            missed,
            ..self.mistake(MistakeKind::MissedWin, why, advice, Goal::Win(win))
        })
    }

    pub(super) fn mistake(
        &self,
        kind: MistakeKind,
        why: Finding,
        advice: Advice,
        goal: Goal,
    ) -> Mistake {
        let Self { played, player, point, .. } = *self;
        let better = advice.moves.clone();
        let (number, is_line_cut, missed) = (played + 1, false, None);
        Mistake { number, player, point, kind, why, is_line_cut, better, advice, missed, goal }
    }
}
