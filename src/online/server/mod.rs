//! The server, for `inarow serve` and for a window that hosts its own games.
//!
//! A request goes from `listener` through `routes` and `socket` to its game's `room`, which has the
//! `referee` judge it and the `database` store it.

mod database;
mod limits;
mod listener;
mod referee;
mod room;
mod routes;
mod socket;
mod uptime;

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{env, fs, io};

use tokio::runtime::Runtime;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tracing::info;

use self::database::{Database, OpenError};
pub(crate) use self::limits::Limits;
use self::limits::{Admissions, Client, NEW_GAME_PERIOD, Quota};
use self::room::Rooms;
use self::uptime::Uptime;
use super::ServerUrl;

/// The longest that a stop waits for clients to take their leave.
const TIME_TO_STOP: Duration = Duration::from_secs(3);
const CLEANING_INTERVAL: Duration = Duration::from_hours(1);

#[derive(Debug, Clone)]
pub(crate) struct Config {
    /// The first that is free is used.
    pub listen: Vec<SocketAddr>,
    pub data: PathBuf,
    pub web: Option<PathBuf>,
    /// Only these are believed about who a client is.
    pub proxies: Vec<IpAddr>,
    pub limits: Limits,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ServeError {
    #[error("cannot listen on {address}: {cause}")]
    Listen { address: String, cause: io::Error },
    #[error("cannot make the folder {path:?}: {cause}")]
    Folder { path: PathBuf, cause: io::Error },
    #[error("cannot use the database {path:?}: {cause}")]
    Database { path: PathBuf, cause: OpenError },
    #[error("cannot start the server's threads: {0}")]
    Threads(io::Error),
}

/// It serves on threads of its own. Dropping it stops it, and waits until all is stored.
pub(crate) struct Server {
    address: SocketAddr,
    /// Before `shared`, so that its tasks are gone when the database closes.
    runtime: Runtime,
    shared: Arc<Shared>,
}

struct Shared {
    config: Config,
    rooms: Rooms,
    sockets: Arc<Admissions>,
    new_games: Mutex<HashMap<Client, Quota>>,
    stopping: watch::Sender<bool>,
}

impl Server {
    pub(crate) fn start(config: Config) -> Result<Self, ServeError> {
        let cannot_listen = |cause| {
            let address = config.listen.first().map(ToString::to_string).unwrap_or_default();
            ServeError::Listen { address, cause }
        };
        let runtime = Runtime::new().map_err(ServeError::Threads)?;
        let listener = TcpListener::bind(&config.listen[..]).and_then(|listener| {
            let _within = runtime.enter();
            listener.set_nonblocking(true)?;
            Ok((listener.local_addr()?, tokio::net::TcpListener::from_std(listener)?))
        });
        let (address, listener) = listener.map_err(cannot_listen)?;
        let path = config.data.clone();
        fs::create_dir_all(&path).map_err(|cause| ServeError::Folder { path, cause })?;
        let path = config.data.join(database::FILE_NAME);
        let database =
            Database::open(&config.data).map_err(|cause| ServeError::Database { path, cause })?;
        let limits = config.limits;
        let shared = Arc::new(Shared {
            config,
            rooms: Rooms::new(database),
            sockets: Admissions::new(limits.connections, limits.connections_per_address),
            new_games: Mutex::default(),
            stopping: watch::Sender::new(false),
        });
        let (server, mut stopping) = (shared.clone(), shared.stopping.subscribe());
        runtime.spawn(async move {
            tokio::select! {
                () = listener::accept(listener, server.clone()) => {}
                () = server.keep_clean() => {}
                _ = stopping.changed() => {}
            }
        });
        Ok(Self { address, runtime, shared })
    }

    pub(crate) const fn address(&self) -> SocketAddr {
        self.address
    }

    /// How this computer reaches it.
    pub(crate) fn url(&self) -> ServerUrl {
        self.url_through(Ipv4Addr::LOCALHOST.into())
    }

    /// How other computers do, if this one is on a network.
    pub(crate) fn network_url(&self) -> ServerUrl {
        self.url_through(local_ip_address::local_ip().unwrap_or(Ipv4Addr::LOCALHOST.into()))
    }

    fn url_through(&self, own: IpAddr) -> ServerUrl {
        let ip = Some(self.address.ip()).filter(|ip| !ip.is_unspecified()).unwrap_or(own);
        ServerUrl::at(SocketAddr::new(ip, self.address.port()))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.shared.stopping.send_replace(true);
        // Each connection to a game holds a receiver until it has finished its change.
        self.runtime
            .block_on(async { _ = timeout(TIME_TO_STOP, self.shared.stopping.closed()).await });
    }
}

impl Shared {
    fn is_proxy(&self, address: IpAddr) -> bool {
        self.config.proxies.contains(&address.to_canonical())
    }

    fn may_create(&self, client: Client) -> bool {
        let most = self.config.limits.games_per_address;
        self.new_games().entry(client).or_insert_with(Quota::new).take(most, NEW_GAME_PERIOD)
    }

    fn new_games(&self) -> MutexGuard<'_, HashMap<Client, Quota>> {
        self.new_games.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn keep_clean(&self) {
        let age = Duration::from_hours(24) * self.config.limits.keep_days.into();
        loop {
            self.new_games().retain(|_, quota| !quota.has_lapsed());
            if let Ok(count @ 1..) = self.rooms.database.remove_unused(age).await {
                info!(count, "removed unused games");
            }
            sleep(CLEANING_INTERVAL).await;
        }
    }
}

/// The web build: where a package puts it, or where `web/build` does.
pub(crate) fn find_web_build() -> Option<PathBuf> {
    let packaged = env::current_exe().ok().map(|it| it.with_file_name("../share/inarow/web"));
    packaged.into_iter().chain(["web/dist".into()]).find(|folder| is_web_build(folder))
}

/// It asks for more than a first page, so that some other site is not served by mistake.
fn is_web_build(folder: &Path) -> bool {
    ["index.html", "NOTICES.txt"].iter().all(|name| folder.join(name).is_file())
}
