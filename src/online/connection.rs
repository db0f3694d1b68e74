//! A WebSocket that connects again by itself. web/src/socket.ts is the same for a page.

use std::convert::Infallible;
use std::thread;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::message::{Event, Reply, Request, SILENCE};
use crate::record::on_one_line;

/// The wait before connecting again is random, so that a restarted server is not met by all at once.
const RETRY_MILLIS: std::ops::Range<u64> = 300..1_500;
/// Ten times the longest game.
const LARGEST_REPLY: usize = 256 * 1024;

/// Dropping it closes it.
pub(crate) struct Connection {
    outgoing: mpsc::UnboundedSender<Request>,
    _closer: oneshot::Sender<Infallible>,
}

impl Connection {
    /// `greeting` is sent each time that it connects. `report` is called on another thread.
    pub(crate) fn open(
        url: String,
        greeting: &Request,
        report: impl Fn(Event) + Send + 'static,
    ) -> Self {
        let ((outgoing, mut requests), (closer, closed)) =
            (mpsc::unbounded_channel(), oneshot::channel());
        let greeting = greeting.to_json();
        thread::spawn(move || {
            let runtime = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime,
                Err(cause) => return report(Event::Lost(cause.to_string())),
            };
            let stay_connected = async {
                loop {
                    let cause = converse(&url, &greeting, &mut requests, &report).await.err();
                    let cause = cause.map(|it| on_one_line(&it.to_string()));
                    report(Event::Lost(cause.unwrap_or_default()));
                    sleep(Duration::from_millis(rand::random_range(RETRY_MILLIS))).await;
                }
            };
            runtime.block_on(async {
                tokio::select! { () = stay_connected => {}, _ = closed => {} }
            });
        });
        Self { outgoing, _closer: closer }
    }

    /// It is lost if there is no connection now.
    pub(crate) fn send(&self, request: Request) {
        _ = self.outgoing.send(request);
    }
}

async fn converse(
    url: &str,
    greeting: &str,
    requests: &mut mpsc::UnboundedReceiver<Request>,
    report: &impl Fn(Event),
) -> Result<(), Box<dyn std::error::Error>> {
    let config = WebSocketConfig::default()
        .max_message_size(Some(LARGEST_REPLY))
        .max_frame_size(Some(LARGEST_REPLY));
    let (mut socket, _) =
        timeout(SILENCE, connect_async_with_config(url, Some(config), true)).await??;
    while requests.try_recv().is_ok() {}
    socket.send(greeting.into()).await?;
    let mut deadline = Instant::now() + SILENCE;
    loop {
        let request = tokio::select! {
            Some(request) = requests.recv() => request,
            message = timeout_at(deadline, socket.next()) => {
                deadline = Instant::now() + SILENCE;
                let Some(message) = message?.transpose()? else { return Ok(()) };
                let Message::Text(text) = message else { continue };
                match Reply::from_json(&text) {
                    Reply::Ping => Request::Pong,
                    reply => {
                        report(Event::Reply(reply));
                        continue;
                    }
                }
            }
        };
        timeout(SILENCE, socket.send(request.to_json().into())).await??;
    }
}
