//! Runs a [`Store`] on its own thread, so that no frame waits for the disk.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};

use std::time::Duration;

use super::{Change, GameId, Listing, Notice, RequestError, Store, UnsavedGames};
use crate::record::{Record, printable, sgf};
use crate::text::{Localizer, tr};

/// The wait before a failed save is tried again. It doubles each time, up to the second.
const RETRY_TIMES: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(30)];

#[derive(Debug)]
pub(crate) enum StoreRequest {
    Save(Box<Change>),
    /// Tries once more whatever is unsaved.
    Flush,
    List,
    Load(GameId),
    Delete(GameId),
}

#[derive(Debug)]
pub(crate) enum StoreEvent {
    Notice(Notice),
    Flushed(Option<UnsavedGames>),
    Listed(Listing),
    Loaded(GameId, Box<Record>),
    Deleted(GameId),
    Failed(RequestError),
}

/// Dropping it waits until every request has been handled.
pub(crate) struct Saver(Option<(Sender<StoreRequest>, JoinHandle<()>)>);

impl Saver {
    pub(crate) fn start(mut store: Store, report: impl Fn(StoreEvent) + Send + 'static) -> Self {
        let (sender, requests) = mpsc::channel();
        // Refresh the index and warm the file cache in the background, so the first listing is
        // quick.
        let home = store.home().clone();
        thread::spawn(move || Listing::read(&home));
        let thread = thread::spawn(move || {
            let flush = |store: &mut Store| {
                store.flush();
                store.take_notices().into_iter().map(StoreEvent::Notice).for_each(&report);
            };
            flush(&mut store);
            let mut wait = RETRY_TIMES[0];
            loop {
                let first = match requests.recv_timeout(if store.is_failing() {
                    wait
                } else {
                    Duration::MAX
                }) {
                    Err(RecvTimeoutError::Disconnected) => break,
                    received => received.ok(),
                };
                wait = if first.is_some() { RETRY_TIMES[0] } else { RETRY_TIMES[1].min(2 * wait) };
                // Changes that piled up during a slow write are written as one.
                for request in first.into_iter().chain(requests.try_iter()) {
                    if !matches!(request, StoreRequest::Save(_)) {
                        flush(&mut store);
                    }
                    run(&mut store, request).into_iter().for_each(&report);
                }
                flush(&mut store);
            }
            flush(&mut store);
            store.unsaved_games().into_iter().for_each(|unsaved| unsaved.print());
        });
        Self(Some((sender, thread)))
    }

    pub(crate) fn send(&self, request: StoreRequest) {
        // The thread outlives its sender.
        let _ = self.0.as_ref().map(|(sender, _)| sender.send(request));
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

impl UnsavedGames {
    /// The last resort, for a window that a signal has closed.
    fn print(&self) {
        let notice = tr!(Localizer::english(), "store-left-unsaved", cause = self.cause);
        let games = printable(&sgf::write(self.games.iter().map(AsRef::as_ref)));
        let _ = write!(io::stderr(), "{notice}\n{games}");
    }
}

fn run(store: &mut Store, request: StoreRequest) -> Option<StoreEvent> {
    let result = match request {
        StoreRequest::Save(change) => {
            store.queue(*change);
            return None;
        }
        StoreRequest::Flush => Ok(StoreEvent::Flushed(store.unsaved_games())),
        StoreRequest::List => {
            store.list().map(StoreEvent::Listed).map_err(|error| RequestError::List(error.into()))
        }
        StoreRequest::Load(id) => store
            .load(id)
            .map(|record| StoreEvent::Loaded(id, record.into()))
            .map_err(RequestError::Load),
        StoreRequest::Delete(id) => store
            .delete(id)
            .map(|()| StoreEvent::Deleted(id))
            .map_err(|error| RequestError::Delete(error.into())),
    };
    Some(result.unwrap_or_else(StoreEvent::Failed))
}
