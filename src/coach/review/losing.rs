//! The losing move: the earliest from which the loss is proven at every later turn.
//!
//! It is found backwards from the end. The winner's turns follow from the moves that were played.
//! At each of the loser's, every move has to be refuted, and the first turn where one is not is it.

use super::{Fault, Mistake, Reviewer};
use crate::coach::plan::Plan;
use crate::coach::proof::{Proof, preceded_by, quickest};
use crate::coach::sift::{HARDEST_TRY, Survivor, sift};
use crate::coach::threats::{self, Threats};
use crate::coach::words::Words;
use crate::coach::{Finding, Goal, Standing};
use crate::engine::solver::Win;
use crate::prose::counted;
use crate::rules::{Game, Player, Point};

/// Tried first at each of the loser's turns, since it shares its work among the moves.
const WHOLE_TURN_NODES: u64 = 600_000;
const SHORTENING_NODES: u64 = 600_000;
const MOST_NAMED: usize = 5;
/// Of more than those, this many are named.
const BEST_TRIES: usize = 3;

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
                let survivors = if is_lost { Vec::new() } else { sift(&before, point, effort) };
                if let Some(win) = self.proofs[played + 1]
                    .win_for(winner)
                    .filter(|_| survivors.is_empty() && !is_lost)
                {
                    proof = Proof::Won(winner, Win { plies: None, ..preceded_by(point, win) });
                }
                earliest = Some((played, survivors));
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

    fn losing_move(&self, played: usize, survivors: &[Survivor]) -> Option<Mistake> {
        let ((player, point), after) = (self.turn(played), self.game.after(played + 1));
        // The winner may have taken the long way round.
        let direct = Proof::of(&after, WHOLE_TURN_NODES, self.effort);
        let wins = [&direct, &self.proofs[played + 1]]
            .into_iter()
            .filter_map(|it| it.win_for(player.opponent()));
        let win =
            quickest(&after, wins.min_by_key(|win| win.line.len())?, SHORTENING_NODES, self.effort);
        let better: Vec<Point> = survivors.iter().map(|survivor| survivor.point).collect();
        let (advice, named) = advice(&self.game.after(played), survivors, &Plan::of(&after, &win));
        let why = Finding::of_win(&after, &win);
        Some(Mistake {
            number: played + 1,
            player,
            point,
            fault: Fault::Losing,
            why,
            better,
            named,
            advice,
            goal: Goal::Hold,
        })
    }
}

/// With the number of `survivors` that it names.
fn advice(game: &Game, survivors: &[Survivor], plan: &Plan) -> (String, usize) {
    let (words, player) = (Words::of(game), game.mover(game.played().len()));
    let points: Vec<Point> = survivors.iter().map(|survivor| survivor.point).collect();
    let Some(best) = survivors.first() else {
        return ("No other move would have helped: all are proven to lose.".to_owned(), 0);
    };
    let equals = survivors.iter().take_while(|survivor| survivor.standing == best.standing).count();
    let count = if equals > MOST_NAMED { BEST_TRIES } else { equals };
    let (named, [either, both]) =
        (&points[..count], ["or", "and"].map(|word| words.names(&points[..count], word)));
    let text = match best.standing {
        Some(Standing::Won(_)) => format!("{player} could even have won, with {either}."),
        _ if count == points.len() && named.iter().all(|&at| is_block(game, at, player, plan)) => {
            format!("Blocking at {either} was needed.")
        }
        Some(_) => format!("Playing {either} would have held the draw."),
        None if count == points.len() => format!("Every move but {both} is proven to lose."),
        None => format!(
            "The best tries were {both}, of {} that could not be refuted.",
            counted(points.len(), "move")
        ),
    };
    (text, count)
}

/// Whether a move on `point` spoils the shape or the fork that the plan starts from.
fn is_block(game: &Game, point: Point, player: Player, plan: &Plan) -> bool {
    let (marks, enemy) = (plan.marks(), player.opponent());
    let Ok(next) = game.with_move(point) else { return false };
    let has_shape = |game| {
        threats::shapes(game, enemy).iter().any(|it| it.marks.iter().all(|at| marks.contains(at)))
    };
    let has_fork =
        |game| Threats::of(game, enemy).forks.iter().any(|it| Some(it.square) == plan.fork());
    has_shape(game) && !has_shape(&next) || has_fork(game) && !has_fork(&next)
}
