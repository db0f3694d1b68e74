//! The coach's search budget. It counts nodes, so results are the same on any computer.

use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use web_time::Instant;

use crate::engine::{Bytes, Limits, StopFlag, scaled_node_limit};
use crate::parallel::in_parallel;
use crate::rules::Variant;

/// Limited because each thread has its own proof table in memory.
const MAX_THREADS: NonZeroUsize = NonZeroUsize::new(4).unwrap();
/// Enough to see simple threats, however small the budget.
const MIN_NODES: u64 = 1_500;
const MIN_TIME: Duration = Duration::from_millis(5);
const BYTES_PER_NODE: u64 = 128;
/// How many nodes of five in a row take as long as one of another length.
const GENERAL_NODE_COST: u64 = 5;
/// How many of the solver's nodes take as long as one of a search with the network.
const NNUE_NODE_COST: u64 = 2;

#[derive(Debug, Clone)]
pub(crate) struct Effort {
    /// Multiplies every node count.
    share: f64,
    deadline: Option<Instant>,
    threads: NonZeroUsize,
    stop: StopFlag,
}

impl Effort {
    pub(crate) fn full(stop: StopFlag) -> Self {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self { share: 1.0, deadline: None, threads: cores.min(MAX_THREADS), stop }
    }

    pub(crate) fn times(self, share: f64) -> Self {
        Self { share: self.share * share, ..self }
    }

    pub(crate) fn on_one_thread(self) -> Self {
        Self { threads: NonZeroUsize::MIN, ..self }
    }

    /// Once `time` has passed, every search is cut short.
    pub(crate) fn ending_in(self, time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..self }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stop.is_raised()
    }

    /// Whether it was stopped, or its time has passed.
    pub(super) fn is_over(&self) -> bool {
        self.is_stopped() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    /// Scales a node count that was chosen for five in a row to this effort and `variant`.
    pub(super) fn nodes(&self, nodes: u64, variant: Variant) -> u64 {
        let nodes = (nodes as f64 * self.share).min(1e12) as u64;
        let general = || scaled_node_limit(nodes / GENERAL_NODE_COST, variant);
        (if variant.is_five_in_a_row() { nodes } else { general() }).max(MIN_NODES)
    }

    pub(crate) fn limits(&self, nodes: u64, variant: Variant) -> Limits {
        let nodes = self.nodes(nodes, variant);
        let left = |end: Instant| end.saturating_duration_since(Instant::now()).max(MIN_TIME);
        let memory = Bytes(nodes * BYTES_PER_NODE).clamp(Bytes::mebi(16), Bytes::mebi(256));
        Limits {
            nodes: Some(nodes),
            time: self.deadline.map(left),
            memory: Some(memory),
            stop: self.stop.clone(),
            ..Limits::default()
        }
    }

    /// For the engine's search, where `nodes` are counted as the solver's.
    pub(super) fn search_limits(&self, nodes: u64, variant: Variant) -> Limits {
        self.limits(
            if variant.is_five_in_a_row() { nodes / NNUE_NODE_COST } else { nodes },
            variant,
        )
    }

    /// Runs `work` on `items` in parallel, and passes each index and result to `collect` when
    /// ready.
    pub(super) fn for_each<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> R + Sync,
        mut collect: impl FnMut(usize, R),
    ) {
        let work = |place: usize| (place, work(&items[place]));
        let Ok(()) = in_parallel(items.len(), self.threads, work, |(place, result)| {
            collect(place, result);
            Ok::<_, Infallible>(())
        });
    }

    pub(super) fn map<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> R + Sync,
    ) -> Vec<R> {
        let mut results = Vec::new();
        self.for_each(items, work, |place, result| results.push((place, result)));
        results.sort_by_key(|&(place, _)| place);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
