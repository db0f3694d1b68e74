//! Principal variation search (PVS). Its pruning is heuristic, so the wins it finds are not proofs.
//!
//! It uses Lazy SMP: all threads search the same position and share only the transposition table.

mod history;
mod moves;
mod node;
mod pace;
mod quiescence;
mod root;
mod tuning;

use std::thread;

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch};
use rand::{Rng, RngExt};

use super::move_picker::MovePicker;
use super::nnue::{Evaluation, Evaluator, Network, Sharpness};
use super::position::Position;
use super::square::Square;
use super::square_set::SquareSet;
use super::transposition::TranspositionTable;
use super::weights::ThreatState;
use crate::engine::limits::{Budget, Bytes, Interrupted, StopFlag};
use crate::engine::score::Ply;
use crate::engine::{Analysis, Pace, Request, Seed};
use history::{Context, History};
#[cfg(feature = "lab")]
pub(crate) use tuning::Parameter;
pub(crate) use tuning::Tuning;

/// Depth still to search, in sixteenths of a ply.
pub(super) type Depth = i32;
const ONE_PLY: Depth = 16;

/// No line is followed further, which bounds the stack.
const MAX_PLIES: Ply = 120;

/// A slight overestimate, for sizing the transposition table.
const NODES_PER_SECOND: u64 = 2_000_000;
/// Most nodes are leaves, which are not stored. A larger table only misses the cache more often.
const TABLE_BYTES_PER_NODE: u64 = 4;

type PrincipalVariation = ArrayVec<Square, { MAX_PLIES as usize + 1 }>;

pub(super) struct Job<'a> {
    /// The side to move must have a legal move.
    pub position: Position,
    /// The NNUE. Without one, the search uses the position's linear weights.
    pub network: Option<&'static Network>,
    pub tuning: Tuning,
    pub request: &'a Request,
    pub noise: i32,
    /// Search to full depth even if there is only one move.
    pub needs_score: bool,
    /// Lets the search choose how long to think.
    pub pace: Option<Pace>,
}

impl Job<'_> {
    /// A size of transposition table that suits the search.
    pub(super) fn table_size(&self, budget: &Budget) -> Bytes {
        let cores = match self.request.threads.get() {
            1 => 1,
            threads => thread::available_parallelism().map_or(1, |cores| threads.min(cores.get())),
        };
        // The tree about doubles with every second depth.
        let to_depth =
            self.request.limits.depth.map_or(u64::MAX, |depth| 1 << (11 + depth / 2).min(40));
        let nodes = budget.expected_nodes(NODES_PER_SECOND * cores as u64).min(to_depth);
        Bytes(nodes.saturating_mul(TABLE_BYTES_PER_NODE).max(1 << 14))
    }

    pub(super) fn run(
        &self,
        table: &TranspositionTable,
        budget: Budget,
        rng: &mut impl Rng,
        report: impl FnMut(&Analysis),
    ) -> Analysis {
        let (salt, is_done) = (rng.random(), StopFlag::default());
        thread::scope(|scope| {
            for _ in 1..self.request.threads.get() {
                let (budget, seed) = (budget.for_helper(is_done.clone()), Seed(rng.random()));
                let help = move || {
                    let worker = Worker::new(self, table, budget, salt);
                    root::Root::new(worker, self, &mut seed.rng()).deepen(|_| {})
                };
                // If the system cannot start another thread, the others do the work.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            // The scope waits for the helpers, so they have to stop after a panic too.
            let _stop_helpers = RaiseOnDrop(is_done.clone());
            let worker = Worker::new(self, table, budget, salt);
            root::Root::new(worker, self, rng).minding_the_time(self).deepen(report)
        })
    }
}

struct RaiseOnDrop(StopFlag);

impl Drop for RaiseOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

/// One thread's search. It allocates only when it is made.
struct Worker<'a> {
    position: Position,
    evaluator: Option<Evaluator>,
    instructions: Level,
    table: &'a TranspositionTable,
    budget: Budget,
    tuning: Tuning,
    noise: i32,
    /// Makes the noise differ from search to search.
    salt: u64,
    /// The principal variation (PV) from each ply on.
    pv_table: Vec<PrincipalVariation>,
    history: History,
    /// By ply, the beta cutoffs among the children of the node above.
    cutoffs: [u32; MAX_PLIES as usize + 2],
}

impl<'a> Worker<'a> {
    fn new(job: &Job, table: &'a TranspositionTable, budget: Budget, salt: u64) -> Self {
        let mut position = job.position.clone();
        position.reserve(MAX_PLIES + 2);
        Self {
            evaluator: job.network.map(|network| Evaluator::new(network, &position, MAX_PLIES + 2)),
            position,
            instructions: Level::new(),
            table,
            budget,
            tuning: job.tuning,
            noise: job.noise,
            salt,
            pv_table: vec![PrincipalVariation::new(); usize::from(MAX_PLIES) + 2],
            history: History::new(),
            cutoffs: [0; _],
        }
    }

    /// An interruption does not restore the position, so the worker must then be dropped.
    fn play(&mut self, square: Square) -> Result<(), Interrupted> {
        self.budget.spend_node()?;
        // This uses no SIMD, but gains from the bit instructions of the newer instruction sets.
        dispatch!(self.instructions, _ => self.position.play_inline(square));
        Ok(())
    }

    /// The static evaluation plus noise. The noise is a hash of the position, so that it agrees
    /// with the scores in the transposition table.
    fn evaluate(&mut self) -> Evaluation {
        let hash = (self.position.key().0 ^ self.salt).wrapping_mul(self.salt | 1) >> 48;
        let error = (hash as i32 * (2 * self.noise + 1)) >> 16;
        let Evaluation { score, sharpness } = match &mut self.evaluator {
            Some(evaluator) => evaluator.evaluate(&self.position),
            None => Evaluation { score: self.position.evaluate(), sharpness: Sharpness::USUAL },
        };
        Evaluation { score: score + (error - self.noise), sharpness }
    }

    /// Adds `squares` to `picker`, scored by policy plus history.
    #[inline(always)]
    fn score_moves(&mut self, state: ThreatState, squares: &SquareSet, picker: &mut MovePicker) {
        let (history, context, tuning) = (&self.history, Context::of(&self.position), &self.tuning);
        let mut add =
            |square, logit| picker.add(square, logit + history.bonus(context, square, tuning));
        match &mut self.evaluator {
            Some(evaluator) => evaluator.score_moves(&self.position, state, squares, add),
            None => {
                let policy = self.position.policy(state);
                squares.iter().for_each(|square| add(square, policy.logit(square)));
            }
        }
    }

    /// Sets the PV from `ply` to `square` followed by the PV from the next ply.
    fn update_pv(&mut self, ply: Ply, square: Square) {
        if let [line, rest, ..] = &mut self.pv_table[usize::from(ply)..] {
            line.clear();
            line.push(square);
            line.extend(rest.iter().copied());
        }
    }
}
