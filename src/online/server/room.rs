//! The games that someone is connected to. A change is stored first, and only then shown to anyone.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tokio::sync::{OnceCell, watch};

use super::database::Database;
use super::referee::{OnlineGame, PlayerId};
use super::uptime::Uptime;
use crate::online::link::GameCode;
use crate::online::{Reason, Refusal, Request};

pub(super) struct Rooms {
    pub database: Database,
    open: Mutex<HashMap<GameCode, Weak<OnceCell<Room>>>>,
}

/// The game leaves memory with the last of these.
pub(super) struct RoomHandle(Arc<OnceCell<Room>>);

pub(super) struct Room {
    code: GameCode,
    /// One entry for each connection. The lock also puts the changes in order.
    connected: tokio::sync::Mutex<Vec<PlayerId>>,
    /// Only the latest is kept, so a slow reader skips ahead and holds up nobody.
    pub game: watch::Sender<Arc<OnlineGame>>,
}

impl Rooms {
    pub(super) fn new(database: Database) -> Self {
        Self { database, open: Mutex::default() }
    }

    pub(super) async fn open(&self, code: &GameCode) -> Result<RoomHandle, Reason> {
        let cell = {
            let mut open = self.lock();
            // Closed rooms are cleared out before the table would grow.
            if open.len() == open.capacity() {
                open.retain(|_, room| room.strong_count() > 0);
            }
            let cell = open.get(code).and_then(Weak::upgrade).unwrap_or_default();
            open.insert(code.clone(), Arc::downgrade(&cell));
            cell
        };
        let load = || async {
            let mut game = self.database.load(code).await?;
            // Whoever was connected at a crash has been gone only since the restart.
            game.note_presence(&[], self.database.clock.started);
            let game = watch::Sender::new(game.into());
            Ok::<_, Reason>(Room { code: code.clone(), connected: Default::default(), game })
        };
        cell.get_or_try_init(load).await?;
        Ok(RoomHandle(cell))
    }

    pub(super) fn open_count(&self) -> usize {
        self.lock().values().filter(|room| room.strong_count() > 0).count()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<GameCode, Weak<OnceCell<Room>>>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl std::ops::Deref for RoomHandle {
    type Target = Room;

    fn deref(&self) -> &Room {
        self.0.get().expect("a handle is made only once its game is loaded")
    }
}

/// None of these may be cancelled, or a stored change might never be shown.
impl Room {
    pub(super) async fn enter(&self, database: &Database, player: PlayerId) -> Result<(), Refusal> {
        self.connected.lock().await.push(player);
        self.refresh(database).await
    }

    pub(super) async fn leave(&self, database: &Database, player: PlayerId) {
        let mut connected = self.connected.lock().await;
        if let Some(index) = connected.iter().position(|&it| it == player) {
            connected.swap_remove(index);
        }
        drop(connected);
        // After a failure, the next change notes it.
        _ = self.refresh(database).await;
    }

    /// Notes who is connected, and ends the game if a clock has run out.
    pub(super) async fn refresh(&self, database: &Database) -> Result<(), Refusal> {
        self.change(database, |_, _| Ok(())).await
    }

    pub(super) async fn handle(
        &self,
        database: &Database,
        player: PlayerId,
        request: &Request,
    ) -> Result<(), Refusal> {
        self.change(database, |game, now| game.handle(player, request, now)).await
    }

    async fn change(
        &self,
        database: &Database,
        change: impl FnOnce(&mut OnlineGame, Uptime) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let connected = self.connected.lock().await;
        let (before, now) = (self.game.borrow().clone(), database.clock.now());
        let mut game = OnlineGame::clone(&before);
        game.run_clock(now);
        game.note_presence(&connected, now);
        let result = change(&mut game, now);
        if !game.is_same_as(&before) {
            database.save(&self.code, &game).await?;
            self.game.send_replace(game.into());
        }
        result
    }
}
