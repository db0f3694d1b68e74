//! A game review: the losing move, the graph of chances, and the other mistakes.

mod brief;
mod losing;
mod mistake;
mod other_mistakes;
mod overlooked;
mod praise;

pub(crate) use brief::{Audience, brief_review};
pub(crate) use mistake::{Advice, Alternatives, Mistake, MistakeKind, Recommendation};
pub(crate) use praise::Praise;

use serde::{Deserialize, Serialize};

use super::estimate::{Estimate, GRAPH_NODES, estimate};
use super::proof::{Proof, preceded_by};
use super::{Chance, Effort, Puzzle, Standing};
use crate::engine::solver::{self, Win};
use crate::rules::{Game, Player, Point, Seat, Series};

const QUICK_PROOF_NODES: u64 = 20_000;
/// For a position that the search thinks is nearly decided.
const DEEP_PROOF_NODES: u64 = 120_000;
const NEARLY_WON: Chance = Chance::of_percent(86);

/// Below this chance a game is as good as lost, so allowing a forced win is no blunder.
const HOPELESS: Chance = Chance::of_percent(10);
const MAX_PUZZLES: usize = 3;

/// Progress in per cent after each phase, roughly in proportion to the time taken.
const DONE_WITH_LOSING_MOVE: usize = 50;
const DONE_WITH_GRAPH: usize = 90;

/// A finished review, or the results so far.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Review {
    /// Indexed by the number of moves played, from 0 to all.
    pub standings: Vec<Option<Standing>>,
    /// In the order of the moves.
    pub mistakes: Vec<Mistake>,
    /// The loser's last chance to save the game. It may be one of the mistakes.
    pub rescue: Option<Mistake>,
    pub praise: Option<Praise>,
    pub percent_done: usize,
}

impl Review {
    pub(crate) fn losing_move(&self) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.kind == MistakeKind::Losing)
    }

    /// `number` counts from 1.
    pub(crate) fn mistake_at(&self, number: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.number == number)
    }

    /// Puzzles from the first few wins that a person missed. A win missed on consecutive turns
    /// counts once.
    pub(crate) fn missed_wins(&self, series: &Series) -> Vec<Puzzle> {
        let own = self.mistakes.iter().filter(|it| series.final_seats()[it.player] == Seat::Human);
        let mut missed: Vec<_> =
            own.filter_map(|it| Some((it.number, it.missed.as_ref()?))).collect();
        missed.dedup_by_key(|(_, win)| win.line.first().copied());
        let puzzle = |(number, win): (usize, &Win)| {
            Puzzle::new(&series.game().after(number - 1), win.clone())
        };
        missed.into_iter().filter_map(puzzle).take(MAX_PUZZLES).collect()
    }

    pub(crate) const fn is_finished(&self) -> bool {
        self.percent_done == 100
    }
}

/// Reviews all the moves of `game`, finding the losing move first, and calls `report` after each
/// step. Once stopped it reports nothing more, since an interrupted search could mislead.
///
/// The first `opening_moves` moves are never blamed.
pub(crate) fn review(
    game: &Game,
    opening_moves: usize,
    effort: &Effort,
    mut report: impl FnMut(&Review),
) -> Review {
    let mut reviewer = Reviewer::new(game, opening_moves, effort);
    let mut latest = Review::default();
    let mut publish = |reviewer: &Reviewer, percent_done| {
        if !effort.is_stopped() {
            latest = reviewer.so_far(percent_done);
            report(&latest);
        }
    };
    publish(&reviewer, 0);
    reviewer.find_losing_move(|reviewer, steps| {
        // The distance to the losing move is unknown, so progress only approaches its mark.
        publish(reviewer, DONE_WITH_LOSING_MOVE * steps / (steps + 6));
    });
    publish(&reviewer, DONE_WITH_LOSING_MOVE);
    reviewer.draw_graph(|reviewer, done, all| {
        publish(
            reviewer,
            DONE_WITH_LOSING_MOVE + (DONE_WITH_GRAPH - DONE_WITH_LOSING_MOVE) * done / all,
        );
    });
    reviewer.find_other_mistakes();
    reviewer.add_rescue();
    publish(&reviewer, 100);
    latest
}

struct Reviewer<'a> {
    game: &'a Game,
    opening_moves: usize,
    effort: &'a Effort,
    /// Indexed by the number of moves played, as `estimates` is.
    proofs: Vec<Proof>,
    estimates: Vec<Option<Estimate>>,
    mistakes: Vec<Mistake>,
    rescue: Option<Mistake>,
}

impl<'a> Reviewer<'a> {
    fn new(game: &'a Game, opening_moves: usize, effort: &'a Effort) -> Self {
        let positions = game.all_moves().len() + 1;
        let (proofs, estimates) = (vec![Proof::Open; positions], vec![None; positions]);
        Self { game, opening_moves, effort, proofs, estimates, mistakes: Vec::new(), rescue: None }
    }

    /// Where no move could save the game at the losing move, the mistake was earlier.
    fn add_rescue(&mut self) {
        let losing = self.mistakes.iter().find(|it| it.kind == MistakeKind::Losing);
        self.rescue = losing.filter(|_| !self.effort.is_over()).and_then(|it| self.find_rescue(it));
        if let Some(rescue) = &self.rescue
            && let Err(place) = self.mistakes.binary_search_by_key(&rescue.number, |it| it.number)
        {
            self.mistakes.insert(place, rescue.clone());
        }
    }

    /// The player and the square of the move at index `played`. A pass is not reviewed.
    fn turn(&self, played: usize) -> Option<(Player, Point)> {
        Some((self.game.mover(played), self.game.all_moves()[played].point()?))
    }

    fn standing(&self, played: usize) -> Option<Standing> {
        let estimated = |it: &Estimate| Standing::estimated(self.game.mover(played), it.chance);
        self.proofs[played].standing().or_else(|| self.estimates[played].as_ref().map(estimated))
    }

    fn so_far(&self, percent_done: usize) -> Review {
        let standings = (0..self.proofs.len()).map(|played| self.standing(played)).collect();
        let (mistakes, rescue) = (self.mistakes.clone(), self.rescue.clone());
        Review { standings, mistakes, rescue, praise: None, percent_done }
    }

    /// If the move played leads to a won position, this one was won too, unless the move was an
    /// unclaimed foul.
    fn proof_by_next_move(&self, played: usize) -> Option<Proof> {
        let (player, point) = self.turn(played)?;
        let win = self.proofs[played + 1].win_for(player)?;
        self.game.after(played).check(point).ok()?;
        Some(Proof::Won(player, preceded_by(point, win)))
    }

    fn draw_graph(&mut self, mut report: impl FnMut(&Self, usize, usize)) {
        let (game, effort) = (self.game, self.effort);
        let unproven =
            (0..self.proofs.len()).filter(|&played| self.proofs[played].standing().is_none());
        let (unproven, mut done): (Vec<usize>, _) = (unproven.rev().collect(), 0);
        let look = |&played: &usize| match effort.is_over() {
            true => (Proof::Open, None),
            false => assess(&game.after(played), effort),
        };
        effort.for_each(&unproven, look, |place, (proof, estimate)| {
            (self.proofs[unproven[place]], self.estimates[unproven[place]]) = (proof, estimate);
            done += 1;
            report(self, done, unproven.len());
        });
        for &played in unproven.iter().filter(|&&played| played < game.all_moves().len()) {
            if self.proofs[played].standing().is_none()
                && let Some(proof) = self.proof_by_next_move(played)
            {
                self.proofs[played] = proof;
            }
        }
    }
}

fn assess(game: &Game, effort: &Effort) -> (Proof, Option<Estimate>) {
    let proof = Proof::of(game, QUICK_PROOF_NODES, effort);
    if proof.standing().is_some() {
        return (proof, None);
    }
    let estimate = estimate(game, GRAPH_NODES, effort);
    let is_lopsided =
        estimate.as_ref().is_some_and(|it| it.chance.max(it.chance.for_other_side()) >= NEARLY_WON);
    let sees_the_end = estimate.as_ref().is_some_and(|it| it.score.points().is_none());
    let nodes = if sees_the_end { 2 * DEEP_PROOF_NODES } else { DEEP_PROOF_NODES };
    let is_promising = proof == Proof::Open && (is_lopsided || solver::is_small(game));
    (if is_promising { Proof::of(game, nodes, effort) } else { proof }, estimate)
}
