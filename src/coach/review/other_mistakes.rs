//! The mistakes other than a proven losing move.

use super::{Advice, DEEP_PROOF_NODES, HOPELESS, Mistake, MistakeKind, Recommendation, Reviewer};
use crate::coach::estimate::{EXPECTED_PLIES, GRAPH_NODES, estimate};
use crate::coach::hint::drawing_move;
use crate::coach::proof::{Proof, quickest};
use crate::coach::refutation::MAX_REFUTATION_NODES;
use crate::coach::{Certainty, Chance, Explanation, Finding, Goal, Purpose, Standing};
use crate::engine::solver::Win;
use crate::rules::{Game, Player, Point};

const SHORTENING_NODES: u64 = 150_000;
/// The smallest drop in chance that counts as an inaccuracy, in percentage points.
const MIN_FALL: u8 = 15;
/// A win this short is pointed out even if the move kept most of the lead.
const SHORT_WIN_PLIES: usize = 5;
/// An unfinished game was probably lost at a mistake after which the chance stays below this.
const FIGHTING_CHANCE: Chance = Chance::of_percent(35);

/// A move, with its player's chances before and after it.
pub(super) struct Turn {
    played: usize,
    player: Player,
    point: Point,
    pub before: Game,
    pub after: Game,
    chances: [Chance; 2],
}

impl Reviewer<'_> {
    pub(super) fn find_other_mistakes(&mut self) {
        let losing = self.mistakes.first().map(|losing| losing.number - 1);
        let others: Vec<usize> =
            (0..self.game.all_moves().len()).filter(|&it| Some(it) != losing).collect();
        let found = self.effort.map(&others, |&played| self.examine(played));
        self.mistakes.extend(found.into_iter().flatten());
        self.mistakes.sort_by_key(|mistake| mistake.number);
        self.blame_by_estimate();
    }

    fn chances(&self, played: usize) -> Option<[Chance; 2]> {
        let chance = |at| Some(self.standing(at)?.chance(self.game.mover(played)));
        Some([chance(played)?, chance(played + 1)?])
    }

    fn examine(&self, played: usize) -> Option<Mistake> {
        let chances = self.chances(played).filter(|_| !self.effort.is_over())?;
        let (player, point) = self.turn(played)?;
        let (before, after) = (self.game.after(played), self.game.after(played + 1));
        let turn = Turn { played, player, point, before, after, chances };
        let opponents_win = self.proofs[played + 1].win_for(player.opponent());
        let mistake = match (self.proofs[played].win_for(player), opponents_win) {
            _ if chances[1] >= chances[0] => None,
            (Some(win), _) => self.missed_win(&turn, win),
            (None, Some(win)) => self.blunder(&turn, win),
            (None, None) => self.inaccuracy(&turn),
        };
        mistake.or_else(|| opponents_win.and_then(|_| self.overlooked(&turn)))
    }

    fn missed_win(&self, turn: &Turn, win: &Win) -> Option<Mistake> {
        let win = quickest(&turn.before, win, SHORTENING_NODES, self.effort);
        let keeps_lead =
            turn.chances[1] >= HOPELESS.for_other_side() && win.line.len() > SHORT_WIN_PLIES;
        if keeps_lead || win.line.first() == Some(&turn.point) {
            return None;
        }
        let deep_proof = || Proof::of(&turn.after, DEEP_PROOF_NODES, self.effort).standing();
        let result = self.proofs[turn.played + 1].standing().or_else(deep_proof);
        if result == Some(Standing::Won(turn.player)) {
            return None;
        }
        let why = Finding::of_win(&turn.before, &win)?;
        let recommendation = Recommendation::WinWasMissed { played: turn.point, result };
        let advice =
            Advice { recommendation, moves: why.line[..1].to_vec(), certainty: Certainty::Proven };
        Some(Mistake {
            missed: Some(win.clone()),
            ..turn.mistake(MistakeKind::MissedWin, why, advice, Goal::Win(win))
        })
    }

    fn blunder(&self, turn: &Turn, win: &Win) -> Option<Mistake> {
        let (advice, _) = (turn.chances[0] >= HOPELESS).then(|| self.better_move(turn))??;
        let why = Finding::of_loss(
            &turn.after,
            &quickest(&turn.after, win, SHORTENING_NODES, self.effort),
        );
        Some(turn.mistake(MistakeKind::Blunder, why, advice, Goal::Hold))
    }

    /// The better move gets the same search as the played one, so that a difference in depth is not
    /// mistaken for a drop.
    fn inaccuracy(&self, turn: &Turn) -> Option<Mistake> {
        let [before, after] = turn.chances;
        let (advice, best) =
            (before.fall_to(after) >= MIN_FALL).then(|| self.better_move(turn))??;
        if best.fall_to(after) < MIN_FALL {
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

    /// Another move that is not proven to lose, and its player's chance after it.
    fn better_move(&self, turn: &Turn) -> Option<(Advice, Chance)> {
        let point = match &self.estimates[turn.played] {
            _ if self.proofs[turn.played] == Proof::Drawn => {
                drawing_move(&turn.before, self.effort)?
            }
            estimate => estimate.as_ref()?.line[0],
        };
        let next = turn.before.with_move(point).ok().filter(|_| point != turn.point)?;
        let guess = estimate(&next, GRAPH_NODES, self.effort).map(|it| it.chance.for_other_side());
        // A move that looks about even is rarely refuted, so it gets the smaller budget.
        let nodes =
            if guess >= Some(FIGHTING_CHANCE) { DEEP_PROOF_NODES } else { MAX_REFUTATION_NODES };
        let proven = Proof::of(&next, nodes, self.effort).standing();
        let standing = proven.or(guess.map(|chance| Standing::estimated(turn.player, chance)))?;
        let recommendation = Recommendation::Better(Purpose::of(&turn.before, point).0);
        let (advice, chance) = (
            Advice { recommendation, moves: vec![point], certainty: standing.certainty() },
            standing.chance(turn.player),
        );
        (chance > Chance::of_percent(1)).then_some((advice, chance))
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
    pub(super) fn mistake(
        &self,
        kind: MistakeKind,
        why: Finding,
        advice: Advice,
        goal: Goal,
    ) -> Mistake {
        let Self { played, player, point, .. } = *self;
        let better = advice.moves.clone();
        Mistake { number: played + 1, player, point, kind, why, better, advice, missed: None, goal }
    }
}
