//! Principal-variation search. It prunes by guesswork, so its wins are beliefs and not proofs.
//!
//! Threads search the same position and help each other only through the hash table.

mod fours;
mod node;
mod root;
mod tuning;

use std::thread;

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch};
use rand::{Rng, RngExt};

use super::judgement::Promise;
use super::network::{Evaluator, Network};
use super::picker::Picker;
use super::position::Position;
use super::set::SquareSet;
use super::square::{SQUARES, Square};
use super::table::Table;
use super::weights::Mood;
use crate::engine::limits::{Budget, Bytes, Interrupted, StopFlag};
use crate::engine::score::{Ply, Score};
use crate::engine::{Analysis, Request, Seed};

/// Depth still to search, in sixteenths of a move.
pub(super) type Depth = i32;
const MOVE: Depth = 16;

/// No line is followed further, which bounds the stack.
const MOST_PLIES: Ply = 120;

/// With a little to spare, to size the hash table by.
const NODES_PER_SECOND: u64 = 2_000_000;
/// Most nodes are leaves, which are not stored. A larger table only misses the cache more often.
const TABLE_BYTES_PER_NODE: u64 = 4;

type Line = ArrayVec<Square, { MOST_PLIES as usize + 1 }>;

pub(super) struct Job<'a> {
    /// The side to move must have a legal move.
    pub position: Position,
    /// Without one, the search goes by the position's weights.
    pub network: Option<&'static Network>,
    pub request: &'a Request,
    pub misjudgement: i32,
    /// Search on even if there is only one move.
    pub is_for_score: bool,
}

impl Job<'_> {
    /// A hash table that suits the search.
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
        table: &Table,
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
                // A system that has no more threads to give leaves the work to the others.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            let worker = Worker::new(self, table, budget, salt);
            let analysis = root::Root::new(worker, self, rng).deepen(report);
            is_done.raise();
            analysis
        })
    }
}

/// One thread's search. It allocates only when it is made.
struct Worker<'a> {
    position: Position,
    evaluator: Option<Evaluator>,
    instructions: Level,
    table: &'a Table,
    budget: Budget,
    misjudgement: i32,
    /// Makes the misjudgements differ from search to search.
    salt: u64,
    /// The best line from each ply on.
    lines: Vec<Line>,
    /// By role: promise that a square has earned by refuting moves elsewhere in the tree.
    history: Box<[[Promise; SQUARES]; 2]>,
}

impl<'a> Worker<'a> {
    fn new(job: &Job, table: &'a Table, budget: Budget, salt: u64) -> Self {
        let mut position = job.position.clone();
        position.reserve(MOST_PLIES + 2);
        Self {
            evaluator: job
                .network
                .map(|network| Evaluator::new(network, &position, MOST_PLIES + 2)),
            position,
            instructions: Level::new(),
            table,
            budget,
            misjudgement: job.misjudgement,
            salt,
            lines: vec![Line::new(); usize::from(MOST_PLIES) + 2],
            history: Box::new([[0; SQUARES]; 2]),
        }
    }

    /// After an interruption the position is not restored: the worker is of no further use.
    fn play(&mut self, square: Square) -> Result<(), Interrupted> {
        self.budget.spend_node()?;
        // It has no vectors, but gains from the newer instructions for bits that come with them.
        dispatch!(self.instructions, _ => self.position.play_inline(square));
        Ok(())
    }

    /// The same position is always misjudged by the same amount, or the table would disagree.
    fn estimate(&mut self) -> Score {
        let chance = (self.position.key().0 ^ self.salt).wrapping_mul(self.salt | 1) >> 48;
        let error = (chance as i32 * (2 * self.misjudgement + 1)) >> 16;
        let estimate = match &mut self.evaluator {
            Some(evaluator) => evaluator.estimate(&self.position),
            None => self.position.estimate(),
        };
        estimate + (error - self.misjudgement)
    }

    /// The moves to `squares`, to be taken in the order of their promise.
    #[inline(always)]
    fn rate(&mut self, mood: Mood, squares: &SquareSet, picker: &mut Picker) {
        let history = &self.history[self.position.to_move() as usize];
        let mut add =
            |square: Square, promise| picker.add(square, promise + history[square.index()]);
        match &mut self.evaluator {
            Some(evaluator) => evaluator.rate(&self.position, mood, squares, add),
            None => {
                let policy = self.position.policy(mood);
                squares.iter().for_each(|square| add(square, policy.promise(square)));
            }
        }
    }

    /// Makes `square`, and the best line after it, the best line from `ply`.
    fn adopt_line(&mut self, ply: Ply, square: Square) {
        if let [line, rest, ..] = &mut self.lines[usize::from(ply)..] {
            line.clear();
            line.push(square);
            line.extend(rest.iter().copied());
        }
    }
}
