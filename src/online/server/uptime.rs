//! The server's own time, which stands still while the server is down. Game clocks run on it.

use std::ops::Add;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

/// A restart sets the time back by this much, which is long enough for clients to connect again.
const GRACE: Duration = Duration::from_secs(3);

/// The milliseconds for which this database has been served.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Uptime(pub i64);

impl Uptime {
    /// Zero if `earlier` is not earlier, as it may be just after a restart.
    pub(super) fn since(self, earlier: Self) -> Duration {
        Duration::from_millis((self.0 - earlier.0).try_into().unwrap_or(0))
    }
}

impl Add<Duration> for Uptime {
    type Output = Self;

    fn add(self, time: Duration) -> Self {
        Self(self.0 + time.as_millis() as i64)
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct ServerClock {
    pub started: Uptime,
    started_at: Instant,
}

impl ServerClock {
    pub(super) fn resume(stored: Uptime) -> Self {
        Self { started: Uptime(stored.0 - GRACE.as_millis() as i64), started_at: Instant::now() }
    }

    pub(super) fn now(self) -> Uptime {
        self.started + self.started_at.elapsed()
    }
}
