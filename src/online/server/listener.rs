//! Accepts connections. axum's own loop would limit neither their number nor their time.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

use super::limits::Admissions;
use super::{Shared, routes};

/// Requests for pages at once. A connection stops counting here once it is a WebSocket.
const MOST_REQUESTS: u32 = 2_000;
const TIME_FOR_HEADERS: Duration = Duration::from_secs(10);
const TIME_FOR_DOWNLOADS: Duration = Duration::from_mins(10);
/// It bounds the headers of a request.
const BUFFER_BYTES: usize = 16 * 1_024;

const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\r\n\
                      There are too many connections. Try again in a minute.\n";

pub(super) async fn accept(mut listener: TcpListener, shared: Arc<Shared>) {
    let router = routes::router(shared.clone());
    // A browser opens several connections for one page.
    let most_each = shared.config.limits.connections_per_address.saturating_add(16);
    let requests = Admissions::new(MOST_REQUESTS, most_each);
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        let permit = requests.admit((!shared.is_proxy(peer.ip())).then(|| peer.ip().into()));
        let router = router.clone();
        tokio::spawn(async move {
            match permit {
                Some(_permit) => serve(stream, peer, router).await,
                None => _ = stream.writable().await.and_then(|()| stream.try_write(BUSY)),
            }
        });
    }
}

async fn serve(stream: TcpStream, peer: SocketAddr, router: Router) {
    _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: hyper::Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_FOR_HEADERS)
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    _ = timeout(TIME_FOR_DOWNLOADS, connection.with_upgrades()).await;
}
