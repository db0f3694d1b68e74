//! All of one window's saving. What could not be written stays here until it can be.

use std::collections::BTreeMap;
use std::fs::File;
use std::sync::Arc;
use std::{io, mem};

use toml::Table;

use super::archive::{Archive, LoadError};
use super::autosave::{self, OpenedParts};
use super::slot::Slot;
use super::{
    BotCommands, GameId, Home, Listing, News, Opened, Played, Settings, disk, puzzles, settings,
};
use crate::coach::{Achievement, Progress};
use crate::record::{Record, Study};
use crate::rules::Series;

/// What was there at the start.
#[derive(Debug, Default)]
pub(crate) struct Restored {
    pub settings: Settings,
    pub played: Option<Played>,
    pub opened: Option<Opened>,
    pub progress: Progress,
}

/// What is asked for at the start, to go on top of what was there.
#[derive(Debug)]
pub(crate) enum Start {
    Menu,
    /// With the commands of the bots that it seats.
    Game(Box<Series>, BotCommands),
    File(Vec<Record>),
}

#[derive(Debug)]
pub(crate) enum Change {
    Settings(Settings),
    Played(Played),
    Opened(Option<Opened>),
    Puzzles(Achievement),
}

pub(crate) struct Store {
    home: Home,
    archive: Archive,
    settings: Slot<(Settings, Table)>,
    played: Slot<Played>,
    opened: Slot<OpenedParts>,
    puzzles: Slot<Progress>,
    /// This window's settings as they were when last read or written.
    settled: Settings,
    /// Likewise its series.
    counted: Option<Series>,
    unsaved: Unsaved,
    is_failing: bool,
    news: Vec<News>,
    told: Vec<News>,
    _presence: Option<File>,
}

#[derive(Default)]
struct Unsaved {
    games: BTreeMap<GameId, Arc<Record>>,
    played: Option<Played>,
    opened: Option<Option<Opened>>,
    settings: Option<Settings>,
    achievements: Vec<Achievement>,
}

impl Store {
    /// It always opens. What goes wrong is in the [news](Self::take_news).
    pub(crate) fn open(home: Home) -> (Self, Restored) {
        // If these fail then so will the first save, which is the time to say so.
        let (presence, has_company) = home.announce().ok().unzip();
        let _lock = home.lock_for_writing();
        let mut store = Self {
            archive: Archive::new(home.games()),
            settings: Slot::new(home.settings(), "settings", settings::decode),
            played: Slot::new(home.autosave(), "the last game", autosave::decode_played),
            opened: Slot::new(home.opened(), "the game that was open", autosave::decode_opened),
            puzzles: Slot::new(home.puzzles(), "puzzles", puzzles::decode),
            home,
            settled: Settings::default(),
            counted: None,
            unsaved: Unsaved::default(),
            is_failing: false,
            news: Vec::from_iter((has_company == Some(true)).then_some(News::AnotherWindow)),
            told: Vec::new(),
            _presence: presence,
        };
        if let Ok(Some((settings, _))) = store.settings.load(&mut store.news) {
            store.settled = settings;
        }
        let (played, opened) = (store.restore_played(), store.restore_opened());
        store.counted = played.as_ref().map(|played| played.series.clone());
        let settings = store.settled.clone();
        let progress = store.puzzles.load(&mut store.news).ok().flatten().unwrap_or_default();
        (store, Restored { settings, played, opened, progress })
    }

    /// The archive is written first, so after a crash it can be a move ahead.
    fn restore_played(&mut self) -> Option<Played> {
        let played = self.played.load(&mut self.news).ok()??;
        let Some(id) = played.id else { return Some(played) };
        let Ok(archived) = self.archive.load(id) else {
            self.note(Change::Played(played.clone()));
            return Some(played);
        };
        Some(played.with_moves_of(&archived).unwrap_or_else(|| {
            self.archive.assume(id, &played.record());
            played
        }))
    }

    fn restore_opened(&mut self) -> Option<Opened> {
        let OpenedParts { mut records, ids, bookmark } =
            self.opened.load(&mut self.news).ok()??;
        for (&index, &id) in &ids {
            match self.archive.load(id) {
                Ok(archived) => records[index] = archived,
                Err(_) => _ = self.unsaved.games.insert(id, records[index].clone().into()),
            }
        }
        let mut study = Study::new(records);
        study.return_to(&bookmark);
        Some(Opened { study, ids })
    }

    /// Takes note of a change, for [`Self::flush`] to write.
    pub(crate) fn note(&mut self, change: Change) {
        let unsaved = &mut self.unsaved;
        match change {
            Change::Settings(settings) => unsaved.settings = Some(settings),
            Change::Puzzles(achievement) => unsaved.achievements.push(achievement),
            Change::Played(played) => {
                unsaved.games.extend(played.id.map(|id| (id, Arc::new(played.record()))));
                unsaved.played = Some(played);
            }
            Change::Opened(opened) => {
                if let Some(Opened { study, ids }) = &opened {
                    unsaved.games.extend(
                        ids.iter().map(|(&index, &id)| (id, study.records()[index].clone())),
                    );
                }
                unsaved.opened = Some(opened);
            }
        }
    }

    pub(crate) fn flush(&mut self) {
        let Unsaved { games, played, opened, settings, achievements } = &self.unsaved;
        if games.is_empty()
            && achievements.is_empty()
            && played.is_none()
            && opened.is_none()
            && settings.is_none()
        {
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
            ]
            .into_iter()
            .collect()
        });
        match (mem::replace(&mut self.is_failing, result.is_err()), result) {
            (false, Err(error)) => {
                self.news.push(News::CannotSave {
                    folder: self.home.data().to_owned(),
                    cause: disk::plain(&error),
                });
            }
            (true, Ok(())) => self.news.push(News::SavingAgain),
            _ => {}
        }
    }

    fn write_games(&mut self) -> io::Result<()> {
        let mut result = Ok(());
        self.unsaved.games.retain(|&id, record| {
            self.archive
                .save(id, record, &mut self.news)
                .map_err(|error| result = Err(error))
                .is_err()
        });
        result
    }

    fn write_played(&mut self) -> io::Result<()> {
        let Some(played) = &self.unsaved.played else { return Ok(()) };
        let id = played.id.map(|id| self.place_to_name(id));
        let Ok(stored) = self.played.load(&mut self.news) else { return Ok(()) };
        // What another window has scored in the same contest is added to ours, not replaced by it.
        let score_of = |series: Option<&Series>| {
            series
                .filter(|series| series.agreed().shares_score_with(played.series.agreed()))
                .map(Series::score)
                .unwrap_or_default()
        };
        let elsewhere = score_of(stored.as_ref().map(|stored| &stored.series))
            .minus(score_of(self.counted.as_ref()));
        let series = played
            .series
            .clone()
            .after(played.series.games_before(), played.series.score_before().plus(elsewhere));
        self.played.save(Some(autosave::encode_played(&Played { series, id })), &mut self.news)?;
        self.counted = Some(played.series.clone());
        self.unsaved.played.take_if(|_| self.unsaved.games.is_empty());
        Ok(())
    }

    fn write_opened(&mut self) -> io::Result<()> {
        let Some(opened) = &self.unsaved.opened else { return Ok(()) };
        let text = opened.clone().map(|mut opened| {
            opened.ids.values_mut().for_each(|id| *id = self.place_to_name(*id));
            autosave::encode_opened(&opened)
        });
        self.opened.save(text, &mut self.news)?;
        self.unsaved.opened.take_if(|_| self.unsaved.games.is_empty());
        Ok(())
    }

    /// Restoring trusts the archive, so it must not be pointed at a file that has fallen behind.
    fn place_to_name(&self, id: GameId) -> GameId {
        if self.unsaved.games.contains_key(&id) { id.twin() } else { self.archive.place_of(id) }
    }

    fn write_settings(&mut self) -> io::Result<()> {
        let Some(now) = &self.unsaved.settings else { return Ok(()) };
        if let Ok(stored) = self.settings.load(&mut self.news) {
            let stored = stored.map(|(_, table)| table).unwrap_or_default();
            self.settings
                .save(Some(settings::encode(now, &self.settled, stored)), &mut self.news)?;
            self.settled = now.clone();
        }
        self.unsaved.settings = None;
        Ok(())
    }

    /// They are added to what is stored, so that two windows keep each other's progress.
    fn write_puzzles(&mut self) -> io::Result<()> {
        if !self.unsaved.achievements.is_empty()
            && let Ok(stored) = self.puzzles.load(&mut self.news)
        {
            let mut progress = stored.unwrap_or_default();
            self.unsaved.achievements.iter().for_each(|it| _ = progress.add(it.clone()));
            self.puzzles.save(Some(puzzles::encode(&progress)), &mut self.news)?;
        }
        self.unsaved.achievements.clear();
        Ok(())
    }

    /// A file that has to be left alone is met at every save, but told of once.
    pub(crate) fn take_news(&mut self) -> Vec<News> {
        let mut news = mem::take(&mut self.news);
        news.retain(|item| {
            let is_new = !self.told.contains(item);
            if is_new && matches!(item, News::Newer { .. } | News::Unreadable { .. }) {
                self.told.push(item.clone());
            }
            is_new
        });
        news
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

    pub(crate) fn delete(&mut self, id: GameId) -> io::Result<()> {
        self.unsaved.games.remove(&id);
        self.archive.delete(id)
    }
}
