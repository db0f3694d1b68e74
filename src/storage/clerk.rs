//! Does a [`Store`]'s work on a thread of its own, so that no frame waits for the disk.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::{Change, GameId, Listing, News, Store, disk};
use crate::record::Record;

#[derive(Debug)]
pub(crate) enum Errand {
    Save(Box<Change>),
    List,
    Load(GameId),
    Delete(GameId),
}

#[derive(Debug)]
pub(crate) enum Report {
    News(News),
    Listed(Listing),
    Loaded(GameId, Box<Record>),
    Deleted(GameId),
    Failed(String),
}

/// Dropping it waits until all that it was given is saved.
pub(crate) struct Clerk(Option<(Sender<Errand>, JoinHandle<()>)>);

impl Clerk {
    pub(crate) fn start(mut store: Store, report: impl Fn(Report) + Send + 'static) -> Self {
        let (sender, errands) = mpsc::channel();
        // Brings the index and the system's caches up to date before anyone asks. Nothing waits for it.
        let home = store.home().clone();
        thread::spawn(move || Listing::read(&home));
        let thread = thread::spawn(move || {
            let flush = |store: &mut Store| {
                store.flush();
                store.take_news().into_iter().map(Report::News).for_each(&report);
            };
            flush(&mut store);
            while let Ok(first) = errands.recv() {
                // Changes that piled up during a slow write are written as one.
                for errand in [first].into_iter().chain(errands.try_iter()) {
                    if !matches!(errand, Errand::Save(_)) {
                        flush(&mut store);
                    }
                    run(&mut store, errand).into_iter().for_each(&report);
                }
                flush(&mut store);
            }
            flush(&mut store);
        });
        Self(Some((sender, thread)))
    }

    pub(crate) fn send(&self, errand: Errand) {
        // The thread outlives its sender.
        let _ = self.0.as_ref().map(|(sender, _)| sender.send(errand));
    }
}

impl Drop for Clerk {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn run(store: &mut Store, errand: Errand) -> Option<Report> {
    let result = match errand {
        Errand::Save(change) => {
            store.note(*change);
            return None;
        }
        Errand::List => store
            .list()
            .map(Report::Listed)
            .map_err(|error| format!("Cannot list the games: {}.", disk::plain(&error))),
        Errand::Load(id) => store
            .load(id)
            .map(|record| Report::Loaded(id, record.into()))
            .map_err(|error| format!("Cannot open that game: {error}.")),
        Errand::Delete(id) => store
            .delete(id)
            .map(|()| Report::Deleted(id))
            .map_err(|error| format!("Cannot delete that game: {}.", disk::plain(&error))),
    };
    Some(result.unwrap_or_else(Report::Failed))
}
