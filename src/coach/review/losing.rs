//! The losing move: the earliest from which the loss is proven at every later turn.
//!
//! The search runs backwards from the end. At the winner's turns, the move played proves the win.
//! At the loser's turns every move must be refuted, and the first turn where that fails has the
//! losing move.

use super::{Advice, Alternatives, Mistake, MistakeKind, Recommendation, Reviewer};
use crate::coach::plan::Plan;
use crate::coach::proof::{Proof, preceded_by, quickest};
use crate::coach::refutation::{Refutations, UnrefutedMove, refute_moves};
use crate::coach::threats::{self, Threats};
use crate::coach::{Certainty, Finding, Goal, Standing, vetting};
use crate::engine::solver::Win;
use crate::rules::{Game, Point};

/// The budget for proving a whole position lost. It is tried before refuting move by move, since
/// one proof shares its work among the moves.
const WHOLE_TURN_NODES: u64 = 400_000;
const SHORTENING_NODES: u64 = 250_000;
const MAX_NAMED: usize = 5;
/// How many are named if there are more than [`MAX_NAMED`].
const BEST_FEW: usize = 3;

impl Reviewer<'_> {
    /// `report` gets the number of plies examined so far.
    pub(super) fn find_losing_move(&mut self, mut report: impl FnMut(&Self, usize)) {
        let (game, effort, end) = (self.game, self.effort, self.game.all_moves().len());
        self.proofs[end] = Proof::of(&game.after(end), vetting::PROOF_NODES, effort);
        let Proof::Won(winner, _) = self.proofs[end] else { return };
        let mut earliest = None;
        for played in (self.opening_moves..end).rev().take_while(|_| !effort.is_stopped()) {
            let (before, Some((player, point))) = (game.after(played), self.turn(played)) else {
                break;
            };
            let proof = self.proof_by_next_move(played);
            let mut proof = proof.unwrap_or_else(|| Proof::of(&before, WHOLE_TURN_NODES, effort));
            if player != winner {
                let is_lost = proof.win_for(winner).is_some();
                let refutations = if is_lost {
                    Refutations::default()
                } else {
                    refute_moves(&before, Some(point), effort)
                };
                if proof.standing().is_none() {
                    proof = self.proof_by_refutations(played, &refutations).unwrap_or(proof);
                }
                earliest = Some((played, refutations.unrefuted));
            }
            self.proofs[played] = proof;
            if self.proofs[played].win_for(winner).is_none() {
                break;
            }
            report(self, end - played);
        }
        let mistake = earliest.and_then(|(played, unrefuted)| self.losing_move(played, &unrefuted));
        self.mistakes.extend(mistake);
    }

    /// The position is lost if every move is refuted, and won if one move wins.
    fn proof_by_refutations(&self, played: usize, refutations: &Refutations) -> Option<Proof> {
        let (player, point) = self.turn(played)?;
        Some(match refutations.unrefuted.first() {
            Some(best) => Proof::Won(player, preceded_by(best.point, best.proof.win_for(player)?)),
            None => {
                let as_played =
                    preceded_by(point, self.proofs[played + 1].win_for(player.opponent())?);
                let longest = refutations
                    .longest_loss
                    .iter()
                    .chain([&as_played])
                    .max_by_key(|win| win.line.len())?;
                Proof::Won(player.opponent(), Win { line: longest.line.clone(), plies: None })
            }
        })
    }

    fn losing_move(&self, played: usize, unrefuted: &[UnrefutedMove]) -> Option<Mistake> {
        let turn = self.turn_at(played)?;
        let (player, before, after) = (turn.player, &turn.before, &turn.after);
        // The game's own line may be longer than a direct proof.
        let direct = Proof::of(after, WHOLE_TURN_NODES, self.effort);
        let win = [&direct, &self.proofs[played + 1]]
            .into_iter()
            .filter_map(|it| it.win_for(player.opponent()))
            .min_by_key(|win| win.line.len())?;
        let win = quickest(after, win, SHORTENING_NODES, self.effort);
        let missed = self.proofs[played].win_for(player);
        let missed = missed.map(|win| quickest(before, win, SHORTENING_NODES, self.effort));
        let winning_move = missed.as_ref().and_then(|win| Plan::of(before, win).winning_move());
        let sound = unrefuted.iter().take_while(|it| it.standing().is_some()).count();
        let advice = match winning_move {
            Some(win) => Advice {
                moves: vec![win.point],
                recommendation: Recommendation::CouldHaveWon(win),
                certainty: Certainty::Proven,
            },
            None => advice(before, unrefuted, &Plan::of(after, &win)),
        };
        let named = advice.moves.iter().copied().filter(|_| sound > 0 || missed.is_some());
        let others =
            unrefuted[..sound].iter().map(|it| it.point).filter(|it| !advice.moves.contains(it));
        let better = named.chain(others).collect();
        Some(Mistake {
            better,
            missed,
            ..turn.mistake(MistakeKind::Losing, Finding::of_loss(after, &win), advice, Goal::Hold)
        })
    }
}

fn advice(game: &Game, unrefuted: &[UnrefutedMove], plan: &Plan) -> Advice {
    let Some(best) = unrefuted.first() else {
        let recommendation = Recommendation::AllMovesLose;
        return Advice { recommendation, moves: Vec::new(), certainty: Certainty::Proven };
    };
    let Some(standing) = best.standing() else {
        let recommendation = Recommendation::HoldsOutLongest(game.next_mover());
        return Advice { recommendation, moves: vec![best.point], certainty: Certainty::Estimated };
    };
    let proven = |standing: Standing| standing.certainty().is_proven().then_some(standing);
    let equals = unrefuted
        .iter()
        .take_while(|it| it.standing().map(proven) == Some(proven(standing)))
        .count();
    let named = &unrefuted[..if equals > MAX_NAMED { BEST_FEW } else { equals }];
    let (moves, are_all) =
        (Vec::from_iter(named.iter().map(|it| it.point)), named.len() == unrefuted.len());
    let kind = match proven(standing) {
        _ if moves.iter().all(|&at| is_block(game, at, plan)) => Alternatives::Blocks,
        Some(_) => Alternatives::Draws,
        None if are_all => Alternatives::OnlyMoves,
        None => Alternatives::Unrefuted,
    };
    Advice {
        recommendation: Recommendation::Alternatives(kind),
        moves,
        certainty: standing.certainty(),
    }
}

/// Whether a move on `point` stops the shape or the fork that the plan starts from.
pub(super) fn is_block(game: &Game, point: Point, plan: &Plan) -> bool {
    let (marks, opponent) = (plan.marks(), game.next_mover().opponent());
    let Ok(next) = game.with_move(point) else { return false };
    let has_shape = |game| {
        threats::shapes(game, opponent)
            .iter()
            .any(|it| it.marks.iter().all(|at| marks.contains(at)))
    };
    let has_fork =
        |game| Threats::of(game, opponent).forks.iter().any(|it| Some(it.square) == plan.fork());
    has_shape(game) && !has_shape(&next) || has_fork(game) && !has_fork(&next)
}
