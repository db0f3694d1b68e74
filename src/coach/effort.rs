//! How hard the coach works. It counts nodes, so it says the same on any computer.

use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::thread;
use std::time::{Duration, Instant};

use crate::engine::{Bytes, Limits, StopFlag, equal_effort};
use crate::parallel::in_parallel;
use crate::rules::Variant;

/// Each has a proof of its own in memory.
const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(4).unwrap();
/// However little is allowed, plain threats are still seen.
const LEAST_NODES: u64 = 1_500;
const LEAST_TIME: Duration = Duration::from_millis(5);
const BYTES_PER_NODE: u64 = 64;
/// How many nodes of five in a row take as long as one of another length.
const GENERAL_NODE_COST: u64 = 5;
/// How many of the solver's nodes take as long as one of a search with the network.
const NETWORK_NODE_COST: u64 = 2;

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
        Self { share: 1.0, deadline: None, threads: cores.min(MOST_THREADS), stop }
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

    /// `nodes` are as at five in a row.
    pub(super) fn nodes(&self, nodes: u64, variant: Variant) -> u64 {
        let nodes = (nodes as f64 * self.share).min(1e12) as u64;
        let general = || equal_effort(nodes / GENERAL_NODE_COST, variant);
        (if variant.is_five_in_a_row() { nodes } else { general() }).max(LEAST_NODES)
    }

    pub(crate) fn limits(&self, nodes: u64, variant: Variant) -> Limits {
        let nodes = self.nodes(nodes, variant);
        let left = |end: Instant| end.saturating_duration_since(Instant::now()).max(LEAST_TIME);
        let memory = Bytes(nodes * BYTES_PER_NODE).clamp(Bytes::mebi(8), Bytes::mebi(256));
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
            if variant.is_five_in_a_row() { nodes / NETWORK_NODE_COST } else { nodes },
            variant,
        )
    }

    /// Shares `items` among the threads, and hands over each result with its place as it comes.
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
