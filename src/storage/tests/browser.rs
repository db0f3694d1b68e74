//! A store like a browser's: it never blocks, has no locks, and can fill up.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};

use super::{names, played, played_on, save};
use crate::storage::{
    Backend, BrowserError, Change, DiskError, Home, Lock, Notice, Opened, Saver, Stamp, Store,
    StoreEvent, StoreRequest,
};
use crate::text::{Localize, Localizer};

#[derive(Debug, Clone, Default)]
struct Memory {
    files: Arc<Mutex<BTreeMap<PathBuf, String>>>,
    is_full: Arc<AtomicBool>,
}

impl Backend for Memory {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.lock().unwrap().get(path).cloned().map(String::into_bytes))
    }

    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        if self.is_full.load(Relaxed) {
            return Err(io::Error::other(DiskError::Browser(BrowserError::Full)));
        }
        self.files.lock().unwrap().insert(path.into(), text.into());
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files.lock().unwrap().remove(path);
        Ok(())
    }

    fn rename(&self, _: &Path, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let name = |path: &PathBuf| Some(path.strip_prefix(folder).ok()?.to_str()?.to_owned());
        Ok(self.files.lock().unwrap().keys().filter_map(name).collect())
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.files.lock().unwrap().get(path).map(|text| Stamp(text.len().to_string()))
    }

    fn lock_for_writing(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn register_window(&self, _: &Path) -> io::Result<(Lock, bool)> {
        Ok((Box::new(()), false))
    }

    fn room_for_opened_file(&self) -> usize {
        1_000
    }

    fn may_block(&self) -> bool {
        false
    }
}

impl Memory {
    fn home(&self) -> Home {
        Home::within(self.clone(), "inarow".as_ref())
    }

    fn saved_moves(&self) -> Option<String> {
        Store::open(self.home()).1.played.map(|it| names(it.series.game()))
    }
}

#[test]
fn a_save_is_written_before_send_returns_and_a_held_change_only_on_request() {
    let (memory, first) = (Memory::default(), played("h8"));
    let saver = Saver::start(Store::open(memory.home()).0, |event| panic!("{event:?}"));
    saver.send(StoreRequest::Save(Change::Played(first.clone()).into()));
    saver.send(StoreRequest::Hold(Change::Played(played_on(first.id, "h8 i9")).into()));
    assert_eq!(memory.saved_moves().as_deref(), Some("h8"));
    saver.write_now();
    assert_eq!(memory.saved_moves().as_deref(), Some("h8i9"));
}

#[test]
fn a_full_store_says_so_once_and_catches_up_when_there_is_room() {
    let (memory, (sender, events)) = (Memory::default(), mpsc::channel());
    let saver = Saver::start(Store::open(memory.home()).0, move |event| match event {
        StoreEvent::Notice(notice) => sender.send(notice.localize(Localizer::english())).unwrap(),
        other => panic!("{other:?}"),
    });
    for (is_full, moves) in [(true, "a1"), (true, "b2"), (false, "c3")] {
        memory.is_full.store(is_full, Relaxed);
        saver.send(StoreRequest::Save(Change::Played(played(moves)).into()));
    }
    let notices = Vec::from_iter(events.try_iter());
    assert!(notices.len() == 2 && notices[0].contains("storage is full"), "{notices:?}");
    assert_eq!(Store::open(memory.home()).0.list().unwrap().games.len(), 3);
}

#[test]
fn an_export_has_the_games_that_could_not_be_saved_and_counts_those_that_cannot_be_read() {
    let (memory, first, damaged) = (Memory::default(), played("h8"), played("a1"));
    let mut store = Store::open(memory.home()).0;
    save(&mut store, Change::Played(first.clone()));
    memory.replace(&memory.home().game(damaged.id.unwrap()), "?").unwrap();
    memory.is_full.store(true, Relaxed);
    save(&mut store, Change::Played(played_on(first.id, "h8 i9")));
    let exported = store.export().unwrap();
    let moves = Vec::from_iter(exported.records.iter().map(|it| names(&it.game().unwrap())));
    assert_eq!((moves, exported.unreadable), (vec!["h8i9".to_owned()], 1));
}

#[test]
fn an_opened_file_that_is_too_large_is_not_kept_and_that_is_said_once() {
    let memory = Memory::default();
    let mut store = Store::open(memory.home()).0;
    let [small, large] = [1, 100].map(|count| Opened::new(vec![played("h8").record(); count]));
    for opened in [small, large.clone(), large] {
        store.queue(Change::Opened(Some(opened)));
        store.flush();
    }
    assert_eq!(store.take_notices(), [Notice::TooLargeToKeep]);
    assert!(Store::open(memory.home()).1.opened.is_none());
}
