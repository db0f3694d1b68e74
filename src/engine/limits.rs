//! Search limits: time, nodes, depth, memory and a stop flag.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::score::Ply;

/// Lets another thread end a search.
#[derive(Debug, Clone, Default)]
pub(crate) struct StopFlag {
    flag: Arc<AtomicBool>,
    poll: Option<fn() -> bool>,
}

impl StopFlag {
    /// For a search that shares no memory with whoever would stop it. `poll` must be quick.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "it is for a Web Worker"))]
    pub(crate) fn polling(poll: fn() -> bool) -> Self {
        Self { poll: Some(poll), ..Self::default() }
    }

    pub(crate) fn raise(&self) {
        self.flag.store(true, Relaxed);
    }

    pub(crate) fn is_raised(&self) -> bool {
        self.flag.load(Relaxed) || self.poll.is_some_and(|poll| poll())
    }
}

impl From<Arc<AtomicBool>> for StopFlag {
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self { flag, poll: None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Bytes(pub u64);

impl Bytes {
    pub(crate) const fn mebi(mebibytes: u64) -> Self {
        Self(mebibytes.saturating_mul(1 << 20))
    }
}

/// The caller's limits. A time, a node count or a depth takes the place of the level's own limit.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub time: Option<Duration>,
    /// Lets a move at five in a row take more or less than `time`.
    pub leeway: Option<Leeway>,
    pub nodes: Option<u64>,
    pub depth: Option<Ply>,
    /// For a search's transposition table, or a proof's tree.
    pub memory: Option<Bytes>,
    /// Apply the limits even on a small board, where expert otherwise ignores them to stay exact.
    pub are_binding: bool,
    #[serde(skip)]
    pub stop: StopFlag,
}

impl Limits {
    pub(crate) fn set_pace(&mut self, pace: Pace) {
        let time = pace.fixed_time();
        let [usual, most] = [pace.usual, pace.most].map(|it| it.div_duration_f64(time));
        (self.time, self.leeway) =
            (Some(time), (!time.is_zero()).then_some(Leeway { usual, most }));
    }

    pub(super) fn pace(&self) -> Option<Pace> {
        let (time, Leeway { usual, most }) = self.time.zip(self.leeway)?;
        let [usual, most] =
            [usual, most].map(|it| Duration::try_from_secs_f64(time.as_secs_f64() * it).ok());
        Some(Pace { usual: usual?, most: most? })
    }
}

/// A [`Pace`] in multiples of the time, so that whoever shares the time out shares the pace too.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Leeway {
    usual: f64,
    most: f64,
}

/// How long a move may take when a clock keeps the time that is saved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pace {
    /// For a move of ordinary difficulty.
    pub usual: Duration,
    pub most: Duration,
}

impl Pace {
    /// With `left` on the clock. No move takes more than half of that.
    pub(crate) fn of_clock(left: Duration, increment: Duration) -> Self {
        const SHARES: u32 = 14;
        const MOST_SHARES: u32 = 4;
        let usual = (left / SHARES).saturating_add(increment).min(left / 2);
        Self { usual, most: usual.saturating_mul(MOST_SHARES).min(left / 2) }
    }

    pub(crate) fn at_most(self, most: Duration) -> Self {
        Self { most: self.most.min(most), ..self }
    }

    /// For a search that does not choose when to stop.
    pub(crate) fn fixed_time(self) -> Duration {
        self.usual.min(self.most)
    }
}

/// The limit that a search has when the caller gives none.
#[derive(Debug, Clone, Copy)]
pub(super) enum DefaultLimit {
    /// A node limit, which gives the same play on any computer.
    Nodes(u64),
    Time(Duration),
    /// An exact search, which only the stop flag can end early.
    Unlimited,
}

impl DefaultLimit {
    pub(super) const EXPERT: Self = Self::Time(Duration::from_secs(3));
}

/// The search ran out of its budget, or was told to stop.
#[derive(Debug)]
pub(super) struct Interrupted;

/// Counts one thread's nodes against the limits of a search.
pub(crate) struct Budget {
    time: Option<Duration>,
    max_nodes: u64,
    stop: StopFlag,
    started: Instant,
    /// The nodes that all threads have reported.
    total: Arc<AtomicU64>,
    /// How many nodes this thread may spend before it checks the limits again.
    granted: u64,
    spent: u64,
}

impl Budget {
    /// Reading the clock at every node would be a large part of a node's cost.
    const NODES_BETWEEN_CHECKS: u64 = 256;

    pub(super) fn new(asked: &Limits, own: DefaultLimit) -> Self {
        let (time, nodes) = match (own, asked.time, asked.nodes) {
            (DefaultLimit::Unlimited, ..) => (None, None),
            (_, time, nodes) if asked.depth.is_some() => (time, nodes),
            (DefaultLimit::Nodes(nodes), None, None) => (None, Some(nodes)),
            (DefaultLimit::Time(time), None, None) => (Some(time), None),
            (_, time, nodes) => (time, nodes),
        };
        Self {
            time,
            max_nodes: nodes.unwrap_or(u64::MAX),
            stop: asked.stop.clone(),
            started: Instant::now(),
            total: Arc::default(),
            granted: 0,
            spent: 0,
        }
    }

    pub(super) fn since(self, started: Instant) -> Self {
        Self { started, ..self }
    }

    pub(super) fn at_pace(self, pace: Option<Pace>) -> Self {
        Self { time: pace.map(|pace| pace.most).or(self.time), ..self }
    }

    /// A budget for another thread of the same search. It ends when `stop` is raised.
    pub(super) fn for_helper(&self, stop: StopFlag) -> Self {
        Self { stop, total: self.total.clone(), granted: 0, spent: 0, ..*self }
    }

    /// A budget for a part of the search, with at most `nodes` more nodes.
    pub(super) fn sub_budget(&self, nodes: u64) -> Self {
        let max_nodes = self.max_nodes.min(self.total.load(Relaxed) + nodes);
        Self { max_nodes, ..self.for_helper(self.stop.clone()) }
    }

    #[inline]
    pub(super) fn spend_node(&mut self) -> Result<(), Interrupted> {
        if self.spent == self.granted {
            self.check()?;
        }
        self.spent += 1;
        Ok(())
    }

    /// Adds the nodes spent to the total, and checks the limits.
    #[cold]
    pub(super) fn check(&mut self) -> Result<(), Interrupted> {
        let total = self.total.fetch_add(self.spent, Relaxed) + self.spent;
        let is_over = self.stop.is_raised() || self.time.is_some_and(|time| self.elapsed() >= time);
        let left = if is_over { 0 } else { self.max_nodes.saturating_sub(total) };
        (self.granted, self.spent) = (left.min(Self::NODES_BETWEEN_CHECKS), 0);
        if left == 0 { Err(Interrupted) } else { Ok(()) }
    }

    /// Whether there is still time for set-up work, such as growing the transposition table.
    pub(super) fn has_time_to_prepare(&self) -> bool {
        const LONGEST: Duration = Duration::from_millis(400);
        let allowed = self.time.map_or(LONGEST, |time| LONGEST.min(time / 8));
        !self.stop.is_raised() && self.elapsed() < allowed
    }

    /// The nodes searched by all threads.
    pub(super) fn nodes(&self) -> u64 {
        self.total.load(Relaxed) + self.spent
    }

    /// About how many nodes the search will visit at `per_second`.
    pub(super) fn expected_nodes(&self, per_second: u64) -> u64 {
        let in_time = self.time.map(|time| (time.as_secs_f64() * per_second as f64) as u64);
        in_time.unwrap_or(u64::MAX).min(self.max_nodes)
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_of_the_time_has_half_of_the_pace() {
        let (mut limits, seconds) = (Limits::default(), Duration::from_secs);
        limits.set_pace(Pace::of_clock(seconds(56), Duration::ZERO).at_most(seconds(12)));
        limits.time = limits.time.map(|time| time / 2);
        assert_eq!(limits.pace(), Some(Pace { usual: seconds(2), most: seconds(6) }));
        limits.set_pace(Pace::of_clock(Duration::ZERO, seconds(1)));
        assert_eq!((limits.time, limits.pace()), (Some(Duration::ZERO), None));
    }
}
