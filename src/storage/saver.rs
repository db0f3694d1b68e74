//! Runs a [`Store`], on its own thread if it may block, so that no frame waits for the disk.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::{
    Change, Exported, GameId, Imported, Listing, Notice, RequestError, Store, UnsavedGames,
};
use crate::record::{Record, printable, sgf};
use crate::text::{Localizer, tr};

/// The wait before a failed save is tried again. It doubles each time, up to the second.
const RETRY_TIMES: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(30)];

pub(crate) enum StoreRequest {
    Save(Box<Change>),
    /// A running clock. It is written with the next request, or when the saver finishes.
    Hold(Box<Change>),
    /// Tries once more whatever is unsaved.
    Flush,
    List,
    Load(GameId),
    Delete(GameId),
    Import(Vec<Record>),
    /// It is given the games that could not be saved too.
    Export(Box<dyn FnOnce(io::Result<Exported>) + Send>),
}

#[derive(Debug)]
pub(crate) enum StoreEvent {
    Notice(Notice),
    Flushed(Option<UnsavedGames>),
    Listed(Listing),
    Loaded(GameId, Box<Record>),
    Deleted(GameId),
    Imported(Imported),
    Failed(RequestError),
}

/// Dropping it [finishes](Self::finish) it.
pub(crate) struct Saver(Mutex<Option<Runner>>);

enum Runner {
    Thread(Sender<StoreRequest>, JoinHandle<()>),
    /// A failed save is tried again with the next request.
    Inline(Box<Handler>),
}

struct Handler {
    store: Store,
    report: Box<dyn Fn(StoreEvent) + Send>,
}

impl Saver {
    pub(crate) fn start(store: Store, report: impl Fn(StoreEvent) + Send + 'static) -> Self {
        let (home, mut handler) =
            (store.home().clone(), Handler { store, report: Box::new(report) });
        let runner = if home.backend.may_block() {
            // Refreshes the index and warms the file cache, so that the first listing is quick.
            thread::spawn(move || Listing::read(&home));
            let (sender, requests) = mpsc::channel();
            Runner::Thread(sender, thread::spawn(move || handler.serve(&requests)))
        } else {
            handler.flush();
            Runner::Inline(handler.into())
        };
        Self(Mutex::new(Some(runner)))
    }

    pub(crate) fn send(&self, request: StoreRequest) {
        match &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            // The thread outlives its sender.
            Some(Runner::Thread(sender, _)) => _ = sender.send(request),
            Some(Runner::Inline(handler)) => handler.handle([request]),
            None => {}
        }
    }

    /// Writes whatever is held.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "a desktop calls `finish`"))]
    pub(crate) fn write_now(&self) {
        if let Some(Runner::Inline(handler)) =
            &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner)
        {
            handler.flush();
        }
    }

    /// Waits until every request has been handled. Later ones are ignored.
    pub(crate) fn finish(&self) {
        match self.0.lock().unwrap_or_else(PoisonError::into_inner).take() {
            Some(Runner::Thread(sender, thread)) => {
                drop(sender);
                let _ = thread.join();
            }
            Some(Runner::Inline(mut handler)) => handler.flush(),
            None => {}
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.finish();
    }
}

impl Handler {
    fn serve(mut self, requests: &Receiver<StoreRequest>) {
        self.flush();
        let mut wait = RETRY_TIMES[0];
        loop {
            match requests.recv_timeout(if self.store.is_failing() { wait } else { Duration::MAX })
            {
                Ok(first) => {
                    wait = RETRY_TIMES[0];
                    // Changes that piled up during a slow write are written as one.
                    self.handle([first].into_iter().chain(requests.try_iter()));
                }
                Err(RecvTimeoutError::Timeout) => {
                    wait = RETRY_TIMES[1].min(2 * wait);
                    self.flush();
                }
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.flush();
        self.store.unsaved_games().into_iter().for_each(|unsaved| unsaved.print());
    }

    fn handle(&mut self, requests: impl IntoIterator<Item = StoreRequest>) {
        let mut has_saves = false;
        for request in requests {
            match request {
                StoreRequest::Save(_) => has_saves = true,
                StoreRequest::Hold(_) => {}
                _ => self.flush(),
            }
            run(&mut self.store, request).into_iter().for_each(&self.report);
        }
        if has_saves {
            self.flush();
        }
    }

    fn flush(&mut self) {
        self.store.flush();
        self.store.take_notices().into_iter().map(StoreEvent::Notice).for_each(&self.report);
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
        StoreRequest::Save(change) | StoreRequest::Hold(change) => {
            store.queue(*change);
            return None;
        }
        StoreRequest::Export(write) => {
            write(store.export());
            return None;
        }
        StoreRequest::Flush => Ok(StoreEvent::Flushed(store.unsaved_games())),
        StoreRequest::Import(records) => Ok(StoreEvent::Imported(store.import(records))),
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
