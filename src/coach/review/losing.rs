//! The losing move: the earliest from which the loss is proven at every later turn.
//!
//! It is found backwards from the end. The winner's turns follow from the moves that were played.
//! At each of the loser's, every move has to be refuted, and the first turn where one is not is it.

use super::{Advice, Fault, HOPELESS, Mistake, Reviewer};
use crate::coach::estimate::estimate;
use crate::coach::plan::Plan;
use crate::coach::proof::{Proof, preceded_by, quickest};
use crate::coach::sift::{HARDEST_TRY, Sifting, Survivor, sift};
use crate::coach::threats::{self, Threats};
use crate::coach::words::Words;
use crate::coach::{Certainty, Finding, Goal, Standing};
use crate::engine::solver::Win;
use crate::rules::{Game, Point};

/// Tried first at each of the loser's turns, since it shares its work among the moves.
const WHOLE_TURN_NODES: u64 = 600_000;
const SHORTENING_NODES: u64 = 600_000;
const MOST_NAMED: usize = 5;
/// Of more than those, this many are named.
const BEST_FEW: usize = 3;

impl Reviewer<'_> {
    /// `report` is told how many turns back it has got.
    pub(super) fn find_losing_move(&mut self, mut report: impl FnMut(&Self, usize)) {
        let (game, effort, end) = (self.game, self.effort, self.game.all_moves().len());
        self.proofs[end] = Proof::of(&game.after(end), HARDEST_TRY, effort);
        let Proof::Won(winner, _) = self.proofs[end] else { return };
        let mut earliest = None;
        for played in (0..end).rev().take_while(|_| !effort.is_stopped()) {
            let (before, (player, point)) = (game.after(played), self.turn(played));
            let proof = self.proof_by_next_move(played);
            let mut proof = proof.unwrap_or_else(|| Proof::of(&before, WHOLE_TURN_NODES, effort));
            if player != winner {
                let is_lost = proof.win_for(winner).is_some();
                let sifting =
                    if is_lost { Sifting::default() } else { sift(&before, point, effort) };
                if proof.standing().is_none() {
                    proof = self.proof_by_sifting(played, &sifting).unwrap_or(proof);
                }
                earliest = Some((played, sifting.survivors));
            }
            self.proofs[played] = proof;
            if self.proofs[played].win_for(winner).is_none() {
                break;
            }
            report(self, end - played);
        }
        let mistake = earliest.and_then(|(played, survivors)| self.losing_move(played, &survivors));
        self.mistakes.extend(mistake);
    }

    /// A turn is lost if no move survives, and won if one wins.
    fn proof_by_sifting(&self, played: usize, sifting: &Sifting) -> Option<Proof> {
        let (player, point) = self.turn(played);
        Some(match sifting.survivors.first() {
            Some(best) => Proof::Won(player, preceded_by(best.point, best.proof.win_for(player)?)),
            None => {
                let as_played =
                    preceded_by(point, self.proofs[played + 1].win_for(player.opponent())?);
                let longest = sifting
                    .longest_loss
                    .iter()
                    .chain([&as_played])
                    .max_by_key(|win| win.line.len())?;
                Proof::Won(player.opponent(), Win { line: longest.line.clone(), plies: None })
            }
        })
    }

    fn losing_move(&self, played: usize, survivors: &[Survivor]) -> Option<Mistake> {
        let ((player, point), after) = (self.turn(played), self.game.after(played + 1));
        // The winner may have taken the long way round.
        let direct = Proof::of(&after, WHOLE_TURN_NODES, self.effort);
        let win = [&direct, &self.proofs[played + 1]]
            .into_iter()
            .filter_map(|it| it.win_for(player.opponent()))
            .min_by_key(|win| win.line.len())?;
        let win = quickest(&after, win, SHORTENING_NODES, self.effort);
        let before = self.game.after(played);
        let missed = self.proofs[played].win_for(player);
        let missed = missed.map(|win| quickest(&before, win, SHORTENING_NODES, self.effort));
        let promise = missed.as_ref().and_then(|win| Finding::of_promise(&before, win));
        // A move that had only a brief look may well lose, so it counts only if there is no other.
        let tested = survivors.iter().take_while(|survivor| survivor.is_tested()).count();
        let better = &survivors[..tested.max(1).min(survivors.len())];
        let advice = match promise {
            Some(Finding { text, line, certainty, .. }) => Advice {
                text: format!("{player} could even have won. {text}"),
                moves: line[..1].to_vec(),
                certainty,
            },
            None => self.advice(
                &before,
                better,
                better.len() == survivors.len(),
                &Plan::of(&after, &win),
            ),
        };
        let others = better
            .iter()
            .map(|survivor| survivor.point)
            .filter(|point| !advice.moves.contains(point));
        let better = advice.moves.iter().copied().chain(others).collect();
        let (fault, why, goal) = (Fault::Losing, Finding::of_win(&after, &win), Goal::Hold);
        Some(Mistake {
            number: played + 1,
            player,
            point,
            fault,
            why,
            better,
            advice,
            missed,
            goal,
        })
    }

    /// `are_all` says that every move but the `better` ones is refuted.
    fn advice(&self, game: &Game, better: &[Survivor], are_all: bool, plan: &Plan) -> Advice {
        let Some(best) = better.first().map(|best| best.proof.standing()) else {
            let text = "No other move would have helped: all are proven to lose.".to_owned();
            return Advice { text, moves: Vec::new(), certainty: Certainty::Proven };
        };
        let equals = better.iter().take_while(|it| it.proof.standing() == best).count();
        let named = &better[..if equals > MOST_NAMED { BEST_FEW } else { equals }];
        let (moves, are_all): (Vec<Point>, _) =
            (named.iter().map(|it| it.point).collect(), are_all && named.len() == better.len());
        let [either, both] = ["or", "and"].map(|word| Words::of(game).names(&moves, word));
        let mut text = match best {
            _ if are_all && moves.iter().all(|&at| is_block(game, at, plan)) => {
                format!("Blocking at {either} was needed.")
            }
            Some(_) => format!("Playing {either} would have held the draw."),
            None if are_all => format!("Every move but {both} is proven to lose."),
            None => format!("Better was {either}, after which no forced loss was found."),
        };
        if best.is_none()
            && estimate(game, HARDEST_TRY / 4, self.effort).is_some_and(|it| it.chance < HOPELESS)
        {
            text += &format!(" But {} was probably lost already.", game.next_mover());
        }
        Advice { text, moves, certainty: best.map_or(Certainty::Estimated, Standing::certainty) }
    }
}

/// Whether a move on `point` spoils the shape or the fork that the plan starts from.
fn is_block(game: &Game, point: Point, plan: &Plan) -> bool {
    let (marks, enemy) = (plan.marks(), game.next_mover().opponent());
    let Ok(next) = game.with_move(point) else { return false };
    let has_shape = |game| {
        threats::shapes(game, enemy).iter().any(|it| it.marks.iter().all(|at| marks.contains(at)))
    };
    let has_fork =
        |game| Threats::of(game, enemy).forks.iter().any(|it| Some(it.square) == plan.fork());
    has_shape(game) && !has_shape(&next) || has_fork(game) && !has_fork(&next)
}
