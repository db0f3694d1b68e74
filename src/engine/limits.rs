//! What ends a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Lets another thread end a search.
#[derive(Debug, Clone, Default)]
pub(crate) struct StopFlag(Arc<AtomicBool>);

impl StopFlag {
    pub(crate) fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The caller's limits. A time or a node count takes the place of the level's own node count.
#[derive(Debug, Clone, Default)]
pub(crate) struct Limits {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub stop: StopFlag,
}

/// The search ran out of its budget, or was told to stop.
#[derive(Debug)]
pub(super) struct Interrupted;

/// Counts the nodes of one search against its limits.
pub(super) struct Budget {
    limits: Limits,
    started: Instant,
    nodes: u64,
}

impl Budget {
    /// Reading the clock costs a good part of a node.
    const NODES_BETWEEN_CHECKS: u64 = 128;

    /// `own_nodes` is the level's limit. Without one the search is a proof, and only the stop
    /// flag cuts it short.
    pub(super) fn new(asked: &Limits, own_nodes: Option<u64>) -> Self {
        let (time, nodes) = match (own_nodes, asked.time, asked.nodes) {
            (None, ..) | (_, None, None) => (None, own_nodes),
            (Some(_), time, nodes) => (time, nodes),
        };
        let limits = Limits { time, nodes, stop: asked.stop.clone() };
        Self { limits, started: Instant::now(), nodes: 0 }
    }

    pub(super) fn spend_node(&mut self) -> Result<(), Interrupted> {
        let Limits { time, nodes, stop } = &self.limits;
        let out_of_time = || stop.is_raised() || time.is_some_and(|time| self.elapsed() >= time);
        if nodes.is_some_and(|nodes| self.nodes >= nodes)
            || (self.nodes.is_multiple_of(Self::NODES_BETWEEN_CHECKS) && out_of_time())
        {
            return Err(Interrupted);
        }
        self.nodes += 1;
        Ok(())
    }

    pub(super) const fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}
