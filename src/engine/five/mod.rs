//! The engine for five in a row, on any board and under any rule.

mod candidates;
mod cells;
pub(crate) mod code;
mod foul;
pub(crate) mod glance;
mod judgement;
mod lines;
pub(crate) mod nearness;
pub(crate) mod network;
pub(crate) mod pattern;
mod picker;
mod position;
mod search;
mod set;
mod square;
mod strength;
mod table;
mod tables;
mod threats;
pub(crate) mod weights;

#[cfg(test)]
mod tests;

use std::time::Instant;

use network::Network;
pub(crate) use position::Position;
use search::Job;
pub(crate) use set::SquareSet;
#[cfg(feature = "lab")]
pub(crate) use square::SQUARES;
pub(crate) use square::Square;
use strength::Method;
use table::{Entry, Table};
use weights::Weights;

use super::limits::{Allowance, Budget};
use super::score::Bound;
use super::{Analysis, Bytes, Choice, Limits, Ply, Request, Seed};
use crate::rules::{Game, Level, Variant};

const USUAL_MOST_MEMORY: Bytes = Bytes::mebi(256);

pub(crate) struct Engine {
    weights: &'static Weights,
    /// Without one, the search goes by the weights.
    network: Option<&'static Network>,
    table: Table,
    /// What the table's entries are about.
    variant: Option<Variant>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Weights::built_in(), Some(Network::built_in()))
    }
}

impl Engine {
    /// No search goes on beyond this depth.
    pub(crate) const DEEPEST: Ply = 60;

    pub(crate) fn new(weights: &'static Weights, network: Option<&'static Network>) -> Self {
        Self { weights, network, table: Table::default(), variant: None }
    }

    /// `game` must be five in a row, and not over.
    pub(crate) fn choose_move(
        &mut self,
        game: &Game,
        request: &Request,
        report: impl FnMut(&Analysis),
    ) -> Option<Choice> {
        // Building a rule's tables for its first position counts against the time.
        let started = Instant::now();
        let (position, mut rng) = (Position::new(game, self.weights), request.seed.rng());
        if let Some(square) = position.obvious_move() {
            return Some(Choice::unsearched(square.point()));
        }
        let (allowance, misjudgement, network) = match Method::of(request.level) {
            Method::Glance(glance) => {
                return Some(Choice::unsearched(glance.choose(&position, &mut rng)?.point()));
            }
            Method::Search { allowance, misjudgement, uses_network } => {
                (allowance, misjudgement, self.network.filter(|_| uses_network))
            }
        };
        let budget = Budget::new(&request.limits, allowance).since(started);
        let job = Job { position, network, request, misjudgement, is_for_score: false };
        self.prepare(game, job.table_size(&budget), &request.limits, &budget);
        Choice::searched(job.run(&self.table, budget, &mut rng, report))
    }

    /// `game` must not be over, and the side to move must have no five to make.
    pub(crate) fn analyse(
        &mut self,
        game: &Game,
        request: &Request,
        report: impl FnMut(&Analysis),
    ) -> Analysis {
        let budget = Budget::new(&request.limits, Allowance::EXPERT);
        let position = Position::new(game, self.weights);
        let job =
            Job { position, network: self.network, request, misjudgement: 0, is_for_score: true };
        self.prepare(game, job.table_size(&budget), &request.limits, &budget);
        job.run(&self.table, budget, &mut request.seed.rng(), report)
    }

    /// Searches `game`, which must not be over, for its score, and remembers what it sees.
    pub(crate) fn study(&mut self, game: &Game, budget: Budget, memory: Bytes) -> Analysis {
        let (request, position) =
            (Request::new(Level::Expert, Seed(0)), Position::new(game, self.weights));
        let job = Job {
            position,
            network: self.network,
            request: &request,
            misjudgement: 0,
            is_for_score: true,
        };
        self.prepare(game, memory, &Limits { memory: Some(memory), ..Limits::default() }, &budget);
        let analysis = job.run(&self.table, budget, &mut request.seed.rng(), |_| {});
        let (score, best) = (analysis.lines[0].score, Some(analysis.line()[0].into()));
        self.table.store(job.position.key(), Entry { score, bound: Bound::Exact, depth: 0, best });
        analysis
    }

    /// The move by which the last search believed the side to move to win.
    pub(crate) fn believed_win(&self, position: &Position) -> Option<Square> {
        let entry = self.table.get(position.key())?;
        entry.best.filter(|&best| entry.score.is_win() && position.open().contains(best))
    }

    pub(crate) fn believes_lost(&self, position: &Position) -> bool {
        self.table.get(position.key()).is_some_and(|entry| entry.score.is_loss())
    }

    fn prepare(&mut self, game: &Game, wanted: Bytes, limits: &Limits, budget: &Budget) {
        if self.variant.replace(game.variant()) != Some(game.variant()) {
            self.table = Table::default();
        }
        let most = limits.memory.unwrap_or(USUAL_MOST_MEMORY);
        self.table.prepare(wanted, most, || budget.has_time_to_prepare());
    }
}
