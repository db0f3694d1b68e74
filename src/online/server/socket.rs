//! One client's WebSocket: to create a game, or to play or watch one.

use std::error::Error;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use tokio::time::{Instant, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite;
use tracing::{debug, info};

use super::Shared;
use super::limits::{Client, MESSAGE_PERIOD, MESSAGES, Quota};
use super::referee::{OnlineGame, PlayerId};
use super::room::Room;
use crate::online::link::GameCode;
use crate::online::message::{PING_INTERVAL, SILENCE};
use crate::online::{Reason, Refusal, Reply, Request};

/// How long a last message is given to arrive.
const LINGER: Duration = Duration::from_secs(1);

pub(super) struct Socket {
    socket: WebSocket,
    quota: Quota,
}

/// Why a conversation is over.
pub(super) enum End {
    Closed,
    Refused(Refusal),
}

impl<T: Into<Refusal>> From<T> for End {
    fn from(refusal: T) -> Self {
        Self::Refused(refusal.into())
    }
}

impl Socket {
    pub(super) fn new(socket: WebSocket) -> Self {
        Self { socket, quota: Quota::new() }
    }

    pub(super) async fn create(&mut self, shared: &Shared, client: Client) -> Result<(), End> {
        let Request::Create { game } = self.greeting().await? else {
            return Err(Reason::Malformed.into());
        };
        let database = &shared.rooms.database;
        if !shared.may_create(client) {
            return Err(Reason::TooManyGames.into());
        }
        if database.count().await? >= shared.config.limits.games {
            return Err(Reason::ServerFull.into());
        }
        let code = GameCode::random();
        database.save(&code, &OnlineGame::new(game.series.setup(), database.clock.now())).await?;
        info!(game = code.for_log(), "created");
        self.send(&Reply::Created { code }).await
    }

    pub(super) async fn attend(&mut self, shared: &Shared, code: String) -> Result<(), End> {
        let Request::Hello { secret } = self.greeting().await? else {
            return Err(Reason::Malformed.into());
        };
        let code = GameCode::try_from(code).map_err(|_| Reason::NoSuchGame)?;
        let (room, player) = (shared.rooms.open(&code).await?, PlayerId::of(&secret));
        debug!(game = code.for_log(), "connected");
        let end = match room.enter(&shared.rooms.database, player).await {
            Ok(()) => self.converse(shared, &room, player).await,
            Err(refusal) => Err(refusal.into()),
        };
        room.leave(&shared.rooms.database, player).await;
        debug!(game = code.for_log(), "disconnected");
        end
    }

    async fn converse(
        &mut self,
        shared: &Shared,
        room: &Room,
        player: PlayerId,
    ) -> Result<(), End> {
        let (database, mut changes) = (&shared.rooms.database, room.game.subscribe());
        let mut pings = interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
        let (mut stopping, mut heard) = (shared.stopping.subscribe(), Instant::now());
        let mut flag_time = None;
        changes.mark_changed();
        while !*stopping.borrow_and_update() {
            let until_flag = flag_time.map(|time: super::Uptime| time.since(database.clock.now()));
            tokio::select! {
                _ = changes.changed() => {
                    let game = changes.borrow_and_update().clone();
                    flag_time = game.flag_time();
                    let state = game.state_for(player, database.clock.now());
                    self.send(&Reply::State(state.into())).await?;
                }
                request = self.receive() => {
                    heard = Instant::now();
                    match request? {
                        Request::Pong => {}
                        request => match room.handle(database, player, &request).await {
                            // A request that changed nothing is answered too.
                            Ok(()) => changes.mark_changed(),
                            Err(refusal) => self.refuse(refusal).await?,
                        },
                    }
                }
                () = sleep(until_flag.unwrap_or_default()), if until_flag.is_some() => {
                    room.refresh(database).await?;
                    changes.mark_changed();
                }
                _ = pings.tick() => match heard.elapsed() < SILENCE {
                    true => self.send(&Reply::Ping).await?,
                    false => break,
                },
                _ = stopping.changed() => {}
            }
        }
        Ok(())
    }

    pub(super) async fn close(mut self, end: Result<(), End>) {
        if let Err(End::Refused(refusal)) = end {
            info!(reason = ?refusal.reason, "turned a client away");
            _ = self.send(&Reply::Refused(refusal)).await;
        }
        // Dropping a socket with unread input resets it, and the client may lose what we sent.
        let closing = async {
            _ = self.socket.send(Message::Close(None)).await;
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        _ = timeout(LINGER, closing).await;
    }

    async fn greeting(&mut self) -> Result<Request, End> {
        timeout(SILENCE, self.receive()).await.map_err(|_| End::Closed)?
    }

    async fn receive(&mut self) -> Result<Request, End> {
        loop {
            let message =
                self.socket.recv().await.ok_or(End::Closed)?.map_err(|error| {
                    match error.source().and_then(|cause| cause.downcast_ref()) {
                        Some(tungstenite::Error::Capacity(_)) => Reason::TooLarge.into(),
                        _ => End::Closed,
                    }
                })?;
            match message {
                _ if !self.quota.take(MESSAGES, MESSAGE_PERIOD) => {
                    return Err(Reason::TooFast.into());
                }
                Message::Text(text) => return Ok(Request::from_json(&text)?),
                Message::Binary(_) => return Err(Reason::Malformed.into()),
                Message::Close(_) => return Err(End::Closed),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    async fn refuse(&mut self, refusal: Refusal) -> Result<(), End> {
        debug!(reason = ?refusal.reason, "refused a request");
        self.send(&Reply::Refused(refusal)).await
    }

    /// A client that has stopped reading is dropped.
    async fn send(&mut self, reply: &Reply) -> Result<(), End> {
        let sent = timeout(SILENCE, self.socket.send(reply.to_json().into())).await;
        sent.ok().and_then(Result::ok).ok_or(End::Closed)
    }
}
