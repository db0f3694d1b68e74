//! The mistakes other than a proven losing move.

use super::{Advice, CLOSER_LOOK_NODES, Fault, HOPELESS, Mistake, Reviewer};
use crate::coach::estimate::{EXPECTED_PLIES, GRAPH_NODES, estimate};
use crate::coach::hint::drawing_move;
use crate::coach::proof::{Proof, quickest};
use crate::coach::sift::HARDEST_TRY;
use crate::coach::words::Words;
use crate::coach::{Certainty, Chance, Finding, Goal, Hint, Standing};
use crate::engine::solver::Win;
use crate::rules::{Game, Player, Point};

const SHORTENING_NODES: u64 = 150_000;
/// In percentage points.
const LEAST_FALL: u8 = 15;
/// A win this short is pointed out even if the move kept most of the lead.
const PLAIN_WIN_PLIES: usize = 5;
/// An unfinished game was probably lost at a mistake after which the chance stays below this.
const FIGHTING_CHANCE: Chance = Chance::of_percent(35);

/// A move, and how things stood for its player.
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
        let (player, point) = self.turn(played);
        let (before, after) = (self.game.after(played), self.game.after(played + 1));
        let turn = Turn { played, player, point, before, after, chances };
        let enemys_win = self.proofs[played + 1].win_for(player.opponent());
        let mistake = match (self.proofs[played].win_for(player), enemys_win) {
            _ if chances[1] >= chances[0] => None,
            (Some(win), _) => self.missed_win(&turn, win),
            (None, Some(win)) => self.blunder(&turn, win),
            (None, None) => self.slip(&turn),
        };
        mistake.or_else(|| enemys_win.and_then(|_| self.overlooked(&turn)))
    }

    fn missed_win(&self, turn: &Turn, win: &Win) -> Option<Mistake> {
        let (player, words) = (turn.player, Words::of(&turn.before));
        let win = quickest(&turn.before, win, SHORTENING_NODES, self.effort);
        let keeps_lead =
            turn.chances[1] >= HOPELESS.for_other_side() && win.line.len() > PLAIN_WIN_PLIES;
        if keeps_lead || win.line.first() == Some(&turn.point) {
            return None;
        }
        let closer_look = || Proof::of(&turn.after, CLOSER_LOOK_NODES, self.effort).standing();
        let name = words.name(turn.point);
        let advice = match self.proofs[turn.played + 1].standing().or_else(closer_look) {
            Some(Standing::Won(winner)) if winner == player => return None,
            Some(Standing::Won(winner)) => {
                format!("After {name} it is {winner} who can force a win.")
            }
            Some(_) => format!("After {name} it is only a draw."),
            None => format!("After {name} no forced win was found."),
        };
        let why = Finding::of_promise(&turn.before, &win)?;
        let advice =
            Advice { text: advice, moves: why.line[..1].to_vec(), certainty: Certainty::Proven };
        Some(Mistake {
            missed: Some(win.clone()),
            ..turn.mistake(Fault::MissedWin, why, advice, Goal::Win(win))
        })
    }

    fn blunder(&self, turn: &Turn, win: &Win) -> Option<Mistake> {
        let (advice, _) = (turn.chances[0] >= HOPELESS).then(|| self.better_move(turn))??;
        let why = Finding::of_win(
            &turn.after,
            &quickest(&turn.after, win, SHORTENING_NODES, self.effort),
        );
        Some(turn.mistake(Fault::Blunder, why, advice, Goal::Hold))
    }

    /// The better move is searched as the played one was, or a deeper look could pass for a fall.
    fn slip(&self, turn: &Turn) -> Option<Mistake> {
        let [before, after] = turn.chances;
        let (advice, best) =
            (before.fall_to(after) >= LEAST_FALL).then(|| self.better_move(turn))??;
        if best.fall_to(after) < LEAST_FALL {
            return None;
        }
        let (words, enemy) = (Words::of(&turn.before), turn.player.opponent());
        let mut line = estimate(&turn.after, GRAPH_NODES, self.effort)?.line;
        line.truncate(EXPECTED_PLIES);
        let reply = Hint::by_shape(&turn.after, line[0], Certainty::Estimated);
        let text = format!(
            "{}’s chances fell from {before} to {after}. {enemy} can answer at {}, which {}.",
            turn.player,
            words.name(reply.point),
            reply.reason
        );
        let why = Finding { text, certainty: Certainty::Estimated, marks: reply.marks, line };
        Some(turn.mistake(Fault::Slip, why, advice, Goal::Keep(best.min(before))))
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
        // A move that looks about even is so seldom refuted that the hardest try would be wasted.
        let nodes = if guess >= Some(FIGHTING_CHANCE) { CLOSER_LOOK_NODES } else { HARDEST_TRY };
        let proven = Proof::of(&next, nodes, self.effort).standing();
        let standing = proven.or(guess.map(|chance| Standing::estimated(turn.player, chance)))?;
        let reason = Hint::by_shape(&turn.before, point, standing.certainty()).reason;
        let text = format!("Better was {}, which {reason}.", Words::of(&next).name(point));
        let (advice, chance) = (
            Advice { text, moves: vec![point], certainty: standing.certainty() },
            standing.chance(turn.player),
        );
        (chance > Chance::of_percent(1)).then_some((advice, chance))
    }

    /// For a game that stops with one side far behind, and nothing proven.
    fn blame_by_estimate(&mut self) {
        let end = self.game.all_moves().len();
        let Some(last @ Standing::Estimated(_)) = self.standing(end) else { return };
        let stays_behind = |mistake: &Mistake| {
            let mut later = (mistake.number..=end).filter_map(|played| self.standing(played));
            last.chance(mistake.player) <= HOPELESS
                && later.all(|it| it.chance(mistake.player) < FIGHTING_CHANCE)
        };
        if let Some(place) = self
            .mistakes
            .iter()
            .position(|it| matches!(it.fault, Fault::Blunder | Fault::Slip) && stays_behind(it))
        {
            let mistake = &mut self.mistakes[place];
            (mistake.fault, mistake.why.certainty) = (Fault::Losing, Certainty::Estimated);
        }
    }
}

impl Turn {
    pub(super) fn mistake(
        &self,
        fault: Fault,
        why: Finding,
        advice: Advice,
        goal: Goal,
    ) -> Mistake {
        let Self { played, player, point, .. } = *self;
        let better = advice.moves.clone();
        Mistake {
            number: played + 1,
            player,
            point,
            fault,
            why,
            better,
            advice,
            missed: None,
            goal,
        }
    }
}
