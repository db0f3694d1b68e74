//! Loads and saves everything for one window. A change that cannot be written is kept and retried.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::{io, mem};

use toml::Table;

use super::archive::Archive;
use super::opened::{self, Place};
use super::save_file::SaveFile;
use super::{
    BotCommands, DiskError, Exported, GameId, Home, Imported, Listing, LoadError, Lock, Notice,
    Opened, Played, Settings, StoredFile, Visit, Visits, autosave, puzzles, settings, visits,
};
use crate::coach::{Progress, ProgressEvent};
use crate::record::Record;
use crate::rules::Series;

/// The saved state that was found at start-up.
#[derive(Debug, Default)]
pub(crate) struct Restored {
    pub settings: Settings,
    pub played: Option<Played>,
    pub opened: Option<Opened>,
    pub progress: Progress,
    pub visits: Visits,
}

/// What the window is asked to show first.
#[derive(Debug)]
pub(crate) enum Start {
    Menu,
    /// The game that was left, as after a page is reloaded.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page is reloaded"))]
    Board,
    /// With the commands of the bots that it seats.
    Game(Box<Series>, BotCommands),
    File(Vec<Record>),
    /// The link to an online game, and the name to offer there.
    Online(String, Option<String>),
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "a request boxes the whole of it")]
pub(crate) enum Change {
    Settings(Settings),
    Played(Played),
    Opened(Option<Opened>),
    Progress(ProgressEvent),
    Visit(Visit),
    /// A finished online game, for the archive alone.
    Finished(GameId, Record),
    /// The same, when an earlier window has archived it. It is written only if it changes.
    FinishedEarlier(GameId, Record),
}

/// Games that would be lost with the window.
#[derive(Debug, Clone)]
pub(crate) struct UnsavedGames {
    /// Never empty.
    pub games: Vec<Arc<Record>>,
    pub cause: DiskError,
}

pub(crate) struct Store {
    home: Home,
    archive: Archive,
    settings: SaveFile<(Settings, Table)>,
    played: SaveFile<Played>,
    opened: SaveFile<Opened>,
    place: SaveFile<Place>,
    puzzles: SaveFile<Progress>,
    visits: SaveFile<Visits>,
    /// This window's settings as they were when last read or written.
    saved_settings: Settings,
    /// This window's series as it was when last read or written.
    saved_series: Option<Series>,
    /// The stamp of the opened file whose games were last written.
    saved_opened: Option<GameId>,
    /// The stamp of an opened file for which the backend has no room.
    oversized: Option<GameId>,
    /// The opened file's changed games as they were last queued.
    queued: BTreeMap<GameId, Arc<Record>>,
    unsaved: Unsaved,
    /// Why the last flush failed.
    failure: Option<DiskError>,
    notices: Vec<Notice>,
    reported: Vec<Notice>,
    _window_lock: Option<Lock>,
}

#[derive(Default)]
struct Unsaved {
    games: BTreeMap<GameId, Arc<Record>>,
    played: Option<Played>,
    opened: Option<Option<Opened>>,
    settings: Option<Settings>,
    progress_events: Vec<ProgressEvent>,
    visits: Vec<Visit>,
}

impl Store {
    /// Never fails. Problems become [notices](Self::take_notices).
    pub(crate) fn open(home: Home) -> (Self, Restored) {
        // If these fail, the first save fails too and reports it.
        let (window_lock, has_other_windows) =
            home.backend.register_window(home.data()).ok().unzip();
        let _lock = home.lock_for_writing();
        let mut store = Self {
            archive: Archive::new(home.clone()),
            settings: SaveFile::new(&home, Home::settings, StoredFile::Settings, settings::decode),
            played: SaveFile::new(
                &home,
                Home::autosave,
                StoredFile::LastGame,
                autosave::decode_played,
            ),
            opened: SaveFile::new(
                &home,
                Home::opened,
                StoredFile::OpenedGame,
                opened::decode_games,
            ),
            place: SaveFile::new(
                &home,
                Home::opened_place,
                StoredFile::OpenedGame,
                opened::decode_place,
            ),
            puzzles: SaveFile::new(&home, Home::puzzles, StoredFile::Puzzles, puzzles::decode),
            visits: SaveFile::new(&home, Home::visits, StoredFile::OnlineGames, visits::decode),
            home,
            saved_settings: Settings::default(),
            saved_series: None,
            unsaved: Unsaved::default(),
            failure: None,
            saved_opened: None,
            oversized: None,
            queued: BTreeMap::new(),
            notices: Vec::from_iter(
                (has_other_windows == Some(true)).then_some(Notice::AnotherWindow),
            ),
            reported: Vec::new(),
            _window_lock: window_lock,
        };
        if let Ok(Some((settings, _))) = store.settings.load(&mut store.notices) {
            store.saved_settings = settings;
        }
        let (played, opened) = (store.restore_played(), store.restore_opened());
        store.saved_series = played.as_ref().map(|played| played.series.clone());
        let settings = store.saved_settings.clone();
        let progress = store.puzzles.load(&mut store.notices).ok().flatten().unwrap_or_default();
        let visits = store.visits.load(&mut store.notices).ok().flatten().unwrap_or_default();
        (store, Restored { settings, played, opened, progress, visits })
    }

    /// The archive is written first, so after a crash it can be a move ahead.
    fn restore_played(&mut self) -> Option<Played> {
        let played = self.played.load(&mut self.notices).ok()??;
        let Some(id) = played.id else { return Some(played) };
        let Ok(archived) = self.archive.load(id) else {
            self.queue(Change::Played(played.clone()));
            return Some(played);
        };
        Some(played.with_moves_of(&archived).unwrap_or_else(|| {
            self.archive.mark_saved(id, &played.record());
            played
        }))
    }

    fn restore_opened(&mut self) -> Option<Opened> {
        let mut opened = self.opened.load(&mut self.notices).ok()??;
        self.place.load(&mut self.notices).into_iter().flatten().for_each(|it| opened.go_to(it));
        self.saved_opened = Some(opened.stamp);
        for (&index, &id) in &opened.ids {
            match self.archive.load(id) {
                Ok(archived) => Arc::make_mut(&mut opened.records)[index] = archived.into(),
                Err(_) => _ = self.unsaved.games.insert(id, opened.records[index].clone()),
            }
        }
        Some(opened)
    }

    /// Queues a change for [`Self::flush`] to write.
    pub(crate) fn queue(&mut self, change: Change) {
        let unsaved = &mut self.unsaved;
        match change {
            Change::Settings(settings) => unsaved.settings = Some(settings),
            Change::Progress(event) => unsaved.progress_events.push(event),
            Change::Visit(visit) => unsaved.visits.push(visit),
            Change::Finished(id, record) => _ = unsaved.games.insert(id, record.into()),
            Change::FinishedEarlier(id, record) => self.archive.mark_saved(id, &record),
            Change::Played(played) => {
                unsaved.games.extend(played.id.map(|id| (id, Arc::new(played.record()))));
                unsaved.played = Some(played);
            }
            Change::Opened(opened) => {
                if let Some(Opened { records, ids, .. }) = &opened {
                    let changed = ids.iter().map(|(&index, &id)| (id, records[index].clone()));
                    let before = mem::replace(&mut self.queued, changed.collect());
                    let is_new = |(id, record): &(GameId, _)| {
                        before.get(id).is_none_or(|it| !Arc::ptr_eq(it, record))
                    };
                    unsaved.games.extend(self.queued.clone().into_iter().filter(is_new));
                }
                unsaved.opened = Some(opened);
            }
        }
    }

    pub(crate) fn flush(&mut self) {
        let Unsaved { games, played, opened, settings, progress_events, visits } = &self.unsaved;
        if games.is_empty()
            && progress_events.is_empty()
            && visits.is_empty()
            && played.is_none()
            && opened.is_none()
            && settings.is_none()
        {
            self.failure = None;
            return;
        }
        // One file that cannot be written must not hold back the others.
        let result: io::Result<()> = self.home.lock_for_writing().and_then(|_lock| {
            [
                self.write_games(),
                self.write_played(),
                self.write_opened(),
                self.write_settings(),
                self.write_puzzles(),
                self.write_visits(),
            ]
            .into_iter()
            .collect()
        });
        let failure = result.err().map(DiskError::from);
        match (mem::replace(&mut self.failure, failure.clone()), failure) {
            (None, Some(cause)) => {
                self.notices
                    .push(Notice::CannotSave { folder: self.home.data().to_owned(), cause });
            }
            (Some(_), None) => self.notices.push(Notice::SavingAgain),
            _ => {}
        }
    }

    pub(super) const fn is_failing(&self) -> bool {
        self.failure.is_some()
    }

    /// As of the last flush.
    pub(crate) fn unsaved_games(&self) -> Option<UnsavedGames> {
        let games = Vec::from_iter(self.unsaved.games.values().cloned());
        let cause = self.failure.clone().filter(|_| !games.is_empty())?;
        Some(UnsavedGames { games, cause })
    }

    fn write_games(&mut self) -> io::Result<()> {
        let mut result = Ok(());
        self.unsaved.games.retain(|&id, record| {
            self.archive
                .save(id, record, &mut self.notices)
                .map_err(|error| result = Err(error))
                .is_err()
        });
        result
    }

    fn write_played(&mut self) -> io::Result<()> {
        let Some(played) = &self.unsaved.played else { return Ok(()) };
        let id = played.id.map(|id| self.id_to_store(id));
        let Ok(stored) = self.played.load(&mut self.notices) else { return Ok(()) };
        // Add what another window has scored against the same opponent, instead of overwriting it.
        let score_of = |series: Option<&Series>| {
            series
                .filter(|series| series.setup().shares_score_with(played.series.setup()))
                .map(Series::score)
                .unwrap_or_default()
        };
        let elsewhere = score_of(stored.as_ref().map(|stored| &stored.series))
            .minus(score_of(self.saved_series.as_ref()));
        let series = played
            .series
            .clone()
            .after(played.series.games_before(), played.series.score_before().plus(elsewhere));
        self.played.save(
            Some(autosave::encode_played(&Played { series, id, notes: played.notes.clone() })),
            &mut self.notices,
        )?;
        self.saved_series = Some(played.series.clone());
        self.unsaved.played.take_if(|_| self.unsaved.games.is_empty());
        Ok(())
    }

    fn write_opened(&mut self) -> io::Result<()> {
        let Some(opened) = &self.unsaved.opened else { return Ok(()) };
        let mut opened = opened.clone().filter(|it| Some(it.stamp) != self.oversized);
        opened
            .iter_mut()
            .flat_map(|it| it.ids.values_mut())
            .for_each(|id| *id = self.id_to_store(*id));
        // A game that has changed since is in the archive, unless that could not be written.
        let stamp = opened.as_ref().map(|it| it.stamp);
        if stamp.is_none()
            || stamp != self.saved_opened
            || !self.unsaved.games.is_empty()
            || !self.opened.is_untouched()
        {
            let mut text = opened.as_ref().map(opened::encode_games);
            if text.take_if(|it| it.len() > self.home.backend.room_for_opened_file()).is_some() {
                (self.oversized, opened) = (stamp, None);
                self.notices.push(Notice::TooLargeToKeep);
            }
            self.opened.save(text, &mut self.notices)?;
            self.saved_opened = stamp;
        }
        self.place.save(opened.as_ref().map(opened::encode_place), &mut self.notices)?;
        self.unsaved.opened.take_if(|_| self.unsaved.games.is_empty());
        Ok(())
    }

    /// The id to put in an autosave. Restoring prefers the archive's copy, so a game that could not
    /// be archived gets a new id.
    fn id_to_store(&self, id: GameId) -> GameId {
        if self.unsaved.games.contains_key(&id) {
            id.with_new_salt()
        } else {
            self.archive.file_of(id)
        }
    }

    fn write_settings(&mut self) -> io::Result<()> {
        let Some(now) = &self.unsaved.settings else { return Ok(()) };
        if let Ok(stored) = self.settings.load(&mut self.notices) {
            let stored = stored.map(|(_, table)| table).unwrap_or_default();
            self.settings.save(
                Some(settings::encode(now, &self.saved_settings, stored)),
                &mut self.notices,
            )?;
            self.saved_settings = now.clone();
        }
        self.unsaved.settings = None;
        Ok(())
    }

    /// Applies the events to the stored progress, so that two windows keep each other's.
    fn write_puzzles(&mut self) -> io::Result<()> {
        if !self.unsaved.progress_events.is_empty()
            && let Ok(stored) = self.puzzles.load(&mut self.notices)
        {
            let mut progress = stored.unwrap_or_default();
            self.unsaved.progress_events.iter().for_each(|it| _ = progress.add(it.clone()));
            self.puzzles.save(Some(puzzles::encode(&progress)), &mut self.notices)?;
        }
        self.unsaved.progress_events.clear();
        Ok(())
    }

    /// Likewise.
    fn write_visits(&mut self) -> io::Result<()> {
        if !self.unsaved.visits.is_empty()
            && let Ok(stored) = self.visits.load(&mut self.notices)
        {
            let mut all = stored.unwrap_or_default();
            self.unsaved.visits.iter().for_each(|visit| all.note(visit.clone()));
            self.visits.save(Some(visits::encode(all)), &mut self.notices)?;
        }
        self.unsaved.visits.clear();
        Ok(())
    }

    /// An unreadable or newer file is found at every save, but reported only once.
    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        let mut notices = mem::take(&mut self.notices);
        notices.retain(|notice| {
            let is_new = !self.reported.contains(notice);
            if is_new && matches!(notice, Notice::Newer { .. } | Notice::Unreadable { .. }) {
                self.reported.push(notice.clone());
            }
            is_new
        });
        notices
    }

    pub(super) const fn home(&self) -> &Home {
        &self.home
    }

    pub(crate) fn list(&self) -> io::Result<Listing> {
        Listing::read(&self.home)
    }

    pub(crate) fn load(&mut self, id: GameId) -> Result<Record, LoadError> {
        self.archive.load(id)
    }

    pub(crate) fn export(&self) -> io::Result<Exported> {
        self.archive.export(&self.unsaved.games)
    }

    pub(crate) fn import(&self, records: Vec<Record>) -> Imported {
        self.archive.import(records)
    }

    pub(crate) fn delete(&mut self, id: GameId) -> io::Result<()> {
        self.unsaved.games.remove(&id);
        self.archive.delete(id)
    }
}
