//! The engine for five in a row, on any board and under any rule.

mod candidates;
mod cells;
pub(crate) mod distance;
mod foul;
mod linear;
mod lines;
mod move_picker;
pub(crate) mod nnue;
pub(crate) mod pattern;
pub(crate) mod pattern_code;
mod position;
mod rule_tables;
#[cfg(feature = "lab")]
pub(crate) mod sampler;
mod search;
mod square;
mod square_set;
mod threats;
mod transposition;
pub(crate) mod weights;

#[cfg(test)]
mod tests;

use nnue::Network;
pub(crate) use position::Position;
use search::Job;
#[cfg(feature = "lab")]
pub(crate) use search::Parameter;
pub(crate) use search::Tuning;
#[cfg(feature = "lab")]
pub(crate) use square::SQUARES;
pub(crate) use square::Square;
pub(crate) use square_set::SquareSet;
use transposition::{Entry, TranspositionTable};
use web_time::Instant;
use weights::Weights;

use super::levels::{SearchStrength, Strength};
use super::limits::{Budget, DefaultLimit};
use super::score::Bound;
use super::{Analysis, Bytes, Choice, Limits, Ply, Request, Seed};
use crate::rules::{Game, Level, Variant};

const DEFAULT_MAX_MEMORY: Bytes = Bytes::mebi(256);

pub(crate) struct Engine {
    weights: &'static Weights,
    /// The NNUE. Without one, the search uses the linear weights.
    network: Option<&'static Network>,
    tuning: Tuning,
    table: TranspositionTable,
    /// The variant that the table's entries belong to.
    variant: Option<Variant>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Weights::built_in(), Some(Network::built_in()))
    }
}

impl Engine {
    /// The depth at which iterative deepening stops.
    pub(crate) const MAX_DEPTH: Ply = 60;

    pub(crate) fn new(weights: &'static Weights, network: Option<&'static Network>) -> Self {
        let (tuning, table) = (*Tuning::built_in(), TranspositionTable::default());
        Self { weights, network, tuning, table, variant: None }
    }

    #[cfg(feature = "lab")]
    pub(crate) fn tuned(self, tuning: Tuning) -> Self {
        Self { tuning, ..self }
    }

    /// `game` must be five in a row, and not over.
    pub(crate) fn choose_move(
        &mut self,
        game: &Game,
        request: &Request,
        report: impl FnMut(&Analysis),
    ) -> Option<Choice> {
        // Started first, since building a rule's tables counts against the move's time.
        let started = Instant::now();
        let (position, mut rng) = (Position::new(game, self.weights), request.seed.rng());
        if let Some(square) = position.obvious_move() {
            return Some(Choice::unsearched(square.point()));
        }
        let SearchStrength { limit, noise, uses_network, .. } = Strength::of(request.level).search;
        let network = self.network.filter(|_| uses_network);
        let pace = request.limits.pace();
        let budget = Budget::new(&request.limits, limit).since(started).at_pace(pace);
        let job =
            Job { network, noise, needs_score: false, pace, ..self.analysis(position, request) };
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
        let budget = Budget::new(&request.limits, DefaultLimit::EXPERT);
        let job = self.analysis(Position::new(game, self.weights), request);
        self.prepare(game, job.table_size(&budget), &request.limits, &budget);
        job.run(&self.table, budget, &mut request.seed.rng(), report)
    }

    /// Searches `game`, which must not be over, and leaves the results in the transposition table
    /// for the solver to read.
    pub(crate) fn search_and_store(
        &mut self,
        game: &Game,
        budget: Budget,
        memory: Bytes,
    ) -> Analysis {
        let request = Request::new(Level::EXPERT, Seed(0));
        let job = self.analysis(Position::new(game, self.weights), &request);
        self.prepare(game, memory, &Limits { memory: Some(memory), ..Limits::default() }, &budget);
        let analysis = job.run(&self.table, budget, &mut request.seed.rng(), |_| {});
        let (score, best) = (analysis.lines[0].score, Some(analysis.line()[0].into()));
        let entry = Entry { score, bound: Bound::Exact, depth: 0, best, was_pv: true };
        self.table.store(job.position.key(), entry);
        analysis
    }

    /// The winning move that the transposition table has for `position`. It is not proven.
    pub(crate) fn stored_winning_move(&self, position: &Position) -> Option<Square> {
        let entry = self.table.get(position.key())?;
        entry.best.filter(|&best| entry.score.is_win() && position.open().contains(best))
    }

    pub(crate) fn has_stored_loss(&self, position: &Position) -> bool {
        self.table.get(position.key()).is_some_and(|entry| entry.score.is_loss())
    }

    const fn analysis<'a>(&self, position: Position, request: &'a Request) -> Job<'a> {
        let (network, tuning) = (self.network, self.tuning);
        Job { position, network, tuning, request, noise: 0, needs_score: true, pace: None }
    }

    fn prepare(&mut self, game: &Game, wanted: Bytes, limits: &Limits, budget: &Budget) {
        if self.variant.replace(game.variant()) != Some(game.variant()) {
            self.table = TranspositionTable::default();
        }
        let most = limits.memory.unwrap_or(DEFAULT_MAX_MEMORY);
        self.table.prepare(wanted, most, || budget.has_time_to_prepare());
    }
}
