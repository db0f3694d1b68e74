//! How much one client, or all of them, may ask of the server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// In bytes. A request for a new game is about 250.
pub(super) const LARGEST_REQUEST: usize = 2_048;
pub(super) const MESSAGES: u32 = 200;
pub(super) const MESSAGE_PERIOD: Duration = Duration::from_secs(10);
pub(super) const NEW_GAME_PERIOD: Duration = Duration::from_hours(1);

/// The limits that an operator can change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// Players and watchers at once
    #[arg(long, value_name = "N", default_value_t = Self::USUAL.connections)]
    pub connections: u32,
    /// The same, from one address
    #[arg(long, value_name = "N", default_value_t = Self::USUAL.connections_per_address)]
    pub connections_per_address: u32,
    /// Games that are stored
    #[arg(long, value_name = "N", default_value_t = Self::USUAL.games)]
    pub games: u32,
    /// New games from one address in an hour
    #[arg(long, value_name = "N", default_value_t = Self::USUAL.games_per_address)]
    pub games_per_address: u32,
    /// Days for which a game is kept after a player last came or went
    #[arg(long, value_name = "N", default_value_t = Self::USUAL.keep_days,
          value_parser = clap::value_parser!(u16).range(1..))]
    pub keep_days: u16,
}

impl Limits {
    /// An address may be a whole school.
    pub(crate) const USUAL: Self = Self {
        connections: 12_000,
        connections_per_address: 200,
        games: 200_000,
        games_per_address: 200,
        keep_days: 30,
    };
}

/// Whom a limit counts: an IPv4 address, or an IPv6 network, since one home has a whole /64.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// Counts events in a period that begins with the first of them.
#[derive(Debug, Clone, Copy)]
pub(super) struct Quota {
    left: u32,
    until: Instant,
}

impl Quota {
    pub(super) fn new() -> Self {
        Self { left: 0, until: Instant::now() }
    }

    pub(super) fn has_lapsed(self) -> bool {
        Instant::now() >= self.until
    }

    /// Whether one more event is within `most` in each `period`.
    pub(super) fn take(&mut self, most: u32, period: Duration) -> bool {
        if self.has_lapsed() {
            *self = Self { left: most, until: Instant::now() + period };
        }
        self.left.checked_sub(1).map(|left| self.left = left).is_some()
    }
}

/// Counts open connections, in all and for each client.
pub(super) struct Admissions {
    most: u32,
    most_each: u32,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    all: u32,
    each: HashMap<Option<Client>, u32>,
}

/// A connection counts until this is dropped.
pub(super) struct Permit(Arc<Admissions>, Option<Client>);

impl Admissions {
    pub(super) fn new(most: u32, most_each: u32) -> Arc<Self> {
        Arc::new(Self { most, most_each, counts: Mutex::default() })
    }

    /// With no `client`, as for a proxy, only the total is limited.
    pub(super) fn admit(self: &Arc<Self>, client: Option<Client>) -> Option<Permit> {
        let mut counts = self.lock();
        let own = counts.each.get(&client).copied().unwrap_or(0);
        (counts.all < self.most && (client.is_none() || own < self.most_each)).then(|| {
            counts.all += 1;
            counts.each.insert(client, own + 1);
            Permit(self.clone(), client)
        })
    }

    pub(super) fn count(&self) -> u32 {
        self.lock().all
    }

    fn lock(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.0.lock();
        counts.all -= 1;
        if let Some(own @ 2..) = counts.each.remove(&self.1) {
            counts.each.insert(self.1, own - 1);
        }
    }
}
