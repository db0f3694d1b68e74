//! `inarow serve`: runs the server until a signal stops it.

use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use tracing::level_filters::LevelFilter;
use tracing::{info, warn};
use tracing_subscriber::EnvFilter;

use crate::cli::failure::Failure;
use crate::cli::output::print;
use crate::cli::signals::stop_on_termination;
use crate::online::server::{Config, Limits, Server, find_web_build};
use crate::storage::Home;

const SIGNAL_CHECK: Duration = Duration::from_millis(50);

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct ServeArgs {
    /// An address and a port, or a port on loopback. 0.0.0.0:8080 lets other computers in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = parse_address)]
    listen: SocketAddr,
    /// Where the games are kept [default: "server" in inarow's data folder]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// The web build [default: the installed one, or web/dist]
    #[arg(long, value_name = "FOLDER")]
    web: Option<PathBuf>,
    /// Believe X-Forwarded-For from this address; it can be given several times
    #[arg(long, value_name = "IP")]
    proxy: Vec<IpAddr>,
    #[command(flatten)]
    limits: Limits,
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let port = text.parse().ok().map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    let named = || text.to_socket_addrs().ok()?.min();
    port.or_else(named).ok_or("it must be an address and a port, such as 127.0.0.1:8080")
}

pub(super) fn run(args: &ServeArgs) -> Result<(), Failure> {
    let stop = stop_on_termination();
    let data = args.data.clone().or_else(|| Some(Home::find()?.served_games()));
    let data = data.ok_or(Failure::Usage("there is no home folder, so give --data".to_owned()))?;
    if let Some(folder) = args.web.as_ref().filter(|it| !it.join("index.html").is_file()) {
        return Err(Failure::Usage(format!("{folder:?} has no index.html; web/build makes one")));
    }
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into());
    // It would trace each message, and so each secret.
    let filter = filter.from_env_lossy().add_directive("tungstenite=off".parse().expect("valid"));
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .log_internal_errors(false)
        .init();
    #[cfg(unix)]
    allow_open_files(args.limits.connections);
    let web = args.web.clone().or_else(find_web_build);
    let proxies = args.proxy.iter().map(IpAddr::to_canonical).collect();
    let config = Config { listen: vec![args.listen], data, web, proxies, limits: args.limits };
    let server = Server::start(config.clone())?;
    info!(address = %server.address(), data = ?config.data, "listening");
    match config.web {
        Some(folder) => info!(?folder, "serving the web build"),
        None => warn!("browsers cannot play: run web/build, and give its web/dist to --web"),
    }
    print(&format!("Serving at {}", server.network_url()))?;
    while !stop.is_raised() {
        thread::sleep(SIGNAL_CHECK);
    }
    drop(server);
    info!("stopped");
    Ok(())
}

/// Each connection is an open file, and a process usually starts with leave for only 1,024.
#[cfg(unix)]
fn allow_open_files(connections: u32) {
    use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};

    let maximum = getrlimit(Nofile).maximum;
    let wanted = maximum.unwrap_or(2 * u64::from(connections) + 8_192);
    _ = setrlimit(Nofile, Rlimit { current: Some(wanted), maximum });
    if let Some(files) = getrlimit(Nofile).current.filter(|&it| it < connections.into()) {
        warn!(files, connections, "the limit on open files is below that on connections");
    }
}
