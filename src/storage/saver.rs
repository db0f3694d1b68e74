//! Runs a [`Store`] on its own thread, so that no frame waits for the disk.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::{Change, GameId, Listing, Notice, RequestError, Store};
use crate::record::Record;

#[derive(Debug)]
pub(crate) enum StoreRequest {
    Save(Box<Change>),
    List,
    Load(GameId),
    Delete(GameId),
}

#[derive(Debug)]
pub(crate) enum StoreEvent {
    Notice(Notice),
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
            while let Ok(first) = requests.recv() {
                // Changes that piled up during a slow write are written as one.
                for request in [first].into_iter().chain(requests.try_iter()) {
                    if !matches!(request, StoreRequest::Save(_)) {
                        flush(&mut store);
                    }
                    run(&mut store, request).into_iter().for_each(&report);
                }
                flush(&mut store);
            }
            flush(&mut store);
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

fn run(store: &mut Store, request: StoreRequest) -> Option<StoreEvent> {
    let result = match request {
        StoreRequest::Save(change) => {
            store.queue(*change);
            return None;
        }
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
