//! The games in SQLite. One thread does all the work, and commits whatever is waiting as one batch.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};
use rusqlite_migration::{M, Migrations};
use tokio::sync::oneshot;
use tracing::error;

use super::referee::OnlineGame;
use super::uptime::{ServerClock, Uptime};
use crate::online::Reason;
use crate::online::link::GameCode;

pub(super) const FILE_NAME: &str = "games.sqlite";

/// Add to the end, and never change one that has been released.
const MIGRATIONS: &[M] = &[M::up(
    "CREATE TABLE games (code TEXT PRIMARY KEY, used_at INTEGER NOT NULL, game TEXT NOT NULL) STRICT;
     CREATE INDEX games_by_age ON games (used_at);
     CREATE TABLE server (uptime INTEGER NOT NULL) STRICT;
     INSERT INTO server VALUES (0);",
)];

/// How often an idle server stores its uptime. A crash gives a running clock up to this much back.
const HEARTBEAT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("another server is using it")]
    InUse,
    #[error("a newer inarow has written it")]
    Newer,
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    #[error(transparent)]
    Migration(rusqlite_migration::Error),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        let is_busy = error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseBusy);
        if is_busy { Self::InUse } else { Self::Sqlite(error) }
    }
}

/// It runs within the batch, and returns what to do once that has been committed.
type Job = Box<dyn FnOnce(&Connection) -> rusqlite::Result<Box<dyn FnOnce()>> + Send>;

/// Each method returns once its work is on the disk. Dropping it waits for all work.
pub(super) struct Database {
    pub clock: ServerClock,
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
}

impl Database {
    pub(super) fn open(folder: &Path) -> Result<Self, OpenError> {
        let mut connection = Connection::open(folder.join(FILE_NAME))?;
        // Two servers on one file would each believe their own copy of a game.
        connection.busy_timeout(Duration::from_secs(1))?;
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.pragma_update(None, "synchronous", "FULL")?;
        let migrations = Migrations::from_slice(MIGRATIONS);
        if migrations.pending_migrations(&connection).is_ok_and(|count| count < 0) {
            return Err(OpenError::Newer);
        }
        migrations.to_latest(&mut connection).map_err(OpenError::Migration)?;
        let uptime = connection.query_one("SELECT uptime FROM server", [], |row| row.get(0))?;
        let (clock, (sender, jobs)) = (ServerClock::resume(Uptime(uptime)), mpsc::channel());
        let thread = thread::spawn(move || work(connection, &jobs, clock));
        Ok(Self { clock, worker: Some((sender, thread)) })
    }

    pub(super) async fn load(&self, code: &GameCode) -> Result<OnlineGame, Reason> {
        let key = code.as_str().to_owned();
        let text: Option<String> = self
            .run(move |it| {
                let mut select = it.prepare_cached("SELECT game FROM games WHERE code = ?")?;
                select.query_one([key], |row| row.get(0)).optional()
            })
            .await?;
        serde_json::from_str(&text.ok_or(Reason::NoSuchGame)?).map_err(|cause| {
            error!(game = code.for_log(), %cause, "a stored game is damaged");
            Reason::NoSuchGame
        })
    }

    pub(super) async fn save(&self, code: &GameCode, game: &OnlineGame) -> Result<(), Reason> {
        let text = serde_json::to_string(game).expect("a game is plain data");
        let code = code.as_str().to_owned();
        self.run(move |it| {
            let upsert = "INSERT INTO games VALUES (?1, ?2, ?3)
                          ON CONFLICT DO UPDATE SET used_at = ?2, game = ?3";
            let row = params![code, Timestamp::now().as_second(), text];
            it.prepare_cached(upsert)?.execute(row).map(drop)
        })
        .await
    }

    pub(super) async fn count(&self) -> Result<u32, Reason> {
        self.run(|it| it.query_one("SELECT count(*) FROM games", [], |row| row.get(0))).await
    }

    /// Returns how many there were.
    pub(super) async fn remove_unused(&self, age: Duration) -> Result<usize, Reason> {
        let before = Timestamp::now().as_second() - age.as_secs() as i64;
        self.run(move |it| it.execute("DELETE FROM games WHERE used_at < ?", [before])).await
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Reason> {
        let (answer, answered) = oneshot::channel();
        let job: Job = Box::new(|connection| {
            let value = query(connection)?;
            Ok(Box::new(|| _ = answer.send(value)))
        });
        _ = self.worker.as_ref().map(|(jobs, _)| jobs.send(job));
        // A batch that fails drops its jobs unanswered.
        answered.await.map_err(|_| Reason::CannotStore)
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}

fn work(mut connection: Connection, jobs: &Receiver<Job>, clock: ServerClock) {
    loop {
        let first = jobs.recv_timeout(HEARTBEAT);
        let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
        let batch = first.into_iter().chain(jobs.try_iter()).collect();
        match commit(&mut connection, batch, clock.now()) {
            Ok(answers) => answers.into_iter().for_each(|answer| answer()),
            Err(cause) => error!(%cause, "the database cannot be written"),
        }
        if is_last {
            return;
        }
    }
}

fn commit(
    connection: &mut Connection,
    batch: Vec<Job>,
    now: Uptime,
) -> rusqlite::Result<Vec<Box<dyn FnOnce()>>> {
    let transaction = connection.transaction()?;
    let answers = batch.into_iter().map(|job| job(&transaction)).collect::<Result<_, _>>()?;
    transaction.prepare_cached("UPDATE server SET uptime = ?")?.execute([now.0])?;
    transaction.commit().map(|()| answers)
}
