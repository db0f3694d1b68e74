//! Where a game was lost, how the chances went, and the other mistakes on the way.

mod comments;
mod losing;
mod mistake;
mod overlooked;
mod slips;

use mistake::Advice;
pub(crate) use mistake::{Fault, Mistake};

use super::estimate::{Estimate, GRAPH_NODES, estimate};
use super::proof::{Proof, preceded_by};
use super::{Chance, Effort, Puzzle, Standing};
use crate::engine::solver::{self, Win};
use crate::rules::{Game, Player, Point, Seat, Series};

const GLANCE_NODES: u64 = 30_000;
/// For a position that the search thinks all but decided.
const CLOSER_LOOK_NODES: u64 = 250_000;
const ALL_BUT_WON: Chance = Chance::of_percent(91);

/// With less there is next to nothing left to throw away.
const HOPELESS: Chance = Chance::of_percent(10);
const MOST_PUZZLES: usize = 3;

/// In per cent of the whole, by about how long each part takes.
const DONE_WITH_LOSING_MOVE: usize = 50;
const DONE_WITH_GRAPH: usize = 90;

/// As far as it has got.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Review {
    /// After each number of moves, from none to all.
    pub standings: Vec<Option<Standing>>,
    /// In the order of the moves.
    pub mistakes: Vec<Mistake>,
    pub percent_done: usize,
}

impl Review {
    /// Moves that an opening rule dictated, or that were placed for the other side, are no mistakes
    /// unless they lost the game outright.
    pub(crate) fn sparing(mut self, opening_moves: usize) -> Self {
        let losing = self.losing_move().map(|mistake| mistake.number);
        self.mistakes.retain(|it| it.number > opening_moves || Some(it.number) == losing);
        self
    }

    pub(crate) fn losing_move(&self) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.fault == Fault::Losing)
    }

    /// `number` counts from 1.
    pub(crate) fn mistake_at(&self, number: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.number == number)
    }

    /// The first few wins that the people of `series` missed. One that stayed on offer counts once.
    pub(crate) fn missed_wins(&self, series: &Series) -> Vec<Puzzle> {
        let own = self.mistakes.iter().filter(|it| series.setup().seats[it.player] == Seat::Human);
        let mut missed: Vec<_> =
            own.filter_map(|it| Some((it.number, it.missed.as_ref()?))).collect();
        missed.dedup_by_key(|(_, win)| win.line.first().copied());
        let puzzle = |(number, win): (usize, &Win)| {
            Puzzle::new(&series.game().after(number - 1), win.clone())
        };
        missed.into_iter().filter_map(puzzle).take(MOST_PUZZLES).collect()
    }

    pub(crate) const fn is_finished(&self) -> bool {
        self.percent_done == 100
    }
}

/// Reviews all the moves of `game`, the losing move first. `report` hears of every step. One that
/// is stopped tells nothing more, since a search that was cut short could mislead.
pub(crate) fn review(game: &Game, effort: &Effort, mut report: impl FnMut(&Review)) -> Review {
    let positions = game.all_moves().len() + 1;
    let mut reviewer = Reviewer {
        game,
        effort,
        proofs: vec![Proof::Open; positions],
        estimates: vec![None; positions],
        mistakes: Vec::new(),
    };
    let mut latest = Review::default();
    let mut tell = |reviewer: &Reviewer, percent_done| {
        if !effort.is_stopped() {
            latest = reviewer.so_far(percent_done);
            report(&latest);
        }
    };
    tell(&reviewer, 0);
    reviewer.find_losing_move(|reviewer, steps| {
        // There is no knowing how far back it lies.
        tell(reviewer, DONE_WITH_LOSING_MOVE * steps / (steps + 6));
    });
    tell(&reviewer, DONE_WITH_LOSING_MOVE);
    reviewer.draw_graph(|reviewer, done, all| {
        tell(
            reviewer,
            DONE_WITH_LOSING_MOVE + (DONE_WITH_GRAPH - DONE_WITH_LOSING_MOVE) * done / all,
        );
    });
    reviewer.find_other_mistakes();
    tell(&reviewer, 100);
    latest
}

struct Reviewer<'a> {
    game: &'a Game,
    effort: &'a Effort,
    /// Like the estimates, after each number of moves.
    proofs: Vec<Proof>,
    estimates: Vec<Option<Estimate>>,
    mistakes: Vec<Mistake>,
}

impl Reviewer<'_> {
    /// Who makes the move that follows `played` others, and where.
    fn turn(&self, played: usize) -> (Player, Point) {
        (self.game.mover(played), self.game.all_moves()[played])
    }

    fn standing(&self, played: usize) -> Option<Standing> {
        let estimated = |it: &Estimate| Standing::estimated(self.game.mover(played), it.chance);
        self.proofs[played].standing().or_else(|| self.estimates[played].as_ref().map(estimated))
    }

    fn so_far(&self, percent_done: usize) -> Review {
        let standings = (0..self.proofs.len()).map(|played| self.standing(played)).collect();
        Review { standings, mistakes: self.mistakes.clone(), percent_done }
    }

    /// A side that moves into a won position had won already. A foul that went unclaimed does not count.
    fn proof_by_next_move(&self, played: usize) -> Option<Proof> {
        let (player, point) = self.turn(played);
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
    let proof = Proof::of(game, GLANCE_NODES, effort);
    if proof.standing().is_some() {
        return (proof, None);
    }
    let estimate = estimate(game, GRAPH_NODES, effort);
    let is_lopsided = estimate
        .as_ref()
        .is_some_and(|it| it.chance.max(it.chance.for_other_side()) >= ALL_BUT_WON);
    let sees_the_end = estimate.as_ref().is_some_and(|it| it.score.points().is_none());
    let nodes = if sees_the_end { 2 * CLOSER_LOOK_NODES } else { CLOSER_LOOK_NODES };
    let is_promising = proof == Proof::Open && (is_lopsided || solver::is_small(game));
    (if is_promising { Proof::of(game, nodes, effort) } else { proof }, estimate)
}
