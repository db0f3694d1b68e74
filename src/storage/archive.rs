//! Every game played, one SGF each. A game is written from its first move on, not when it ends.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::autosave::{ID_TAG, take_id};
use super::{DiskError, GameId, Home, LoadError, Notice};
use crate::record::{self, Record, sgf};

const EXTENSION: &str = ".sgf";

pub(super) struct Archive {
    home: Home,
    /// The bytes that this window last read or wrote. Other contents are never overwritten.
    seen: HashMap<GameId, Vec<u8>>,
    /// The new file of each game whose own file was changed by another program.
    moved: HashMap<GameId, GameId>,
}

/// Every game that can be read, oldest first.
pub(crate) fn read_archive(home: &Home) -> Vec<Record> {
    let mut ids = home.game_ids().unwrap_or_default();
    ids.sort_unstable();
    ids.into_iter().filter_map(|id| Some(home.read_game(id).ok()?.0)).collect()
}

impl Home {
    pub(super) fn game_ids(&self) -> io::Result<Vec<GameId>> {
        let names = self.backend.list(&self.games())?;
        Ok(names.iter().filter_map(|name| GameId::parse(name.strip_suffix(EXTENSION)?)).collect())
    }

    pub(super) fn game(&self, id: GameId) -> PathBuf {
        self.games().join(format!("{id}{EXTENSION}"))
    }

    /// With the bytes that it was read from.
    pub(super) fn read_game(&self, id: GameId) -> Result<(Record, Vec<u8>), LoadError> {
        let bytes = self.backend.read(&self.game(id)).map_err(DiskError::from)?;
        let bytes = bytes.ok_or(DiskError::Gone)?;
        Ok((record::read_own(&bytes)?.swap_remove(0), bytes))
    }
}

/// All the player's games, for another device.
#[derive(Debug, Default)]
pub(crate) struct Exported {
    /// Oldest first. Each has its id as a property, so that an import keeps its date.
    pub records: Vec<Record>,
    /// How many files had to be left out.
    pub unreadable: usize,
}

/// How an import went.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub added: usize,
    /// They were in the archive already.
    pub known: usize,
    /// Why it stopped early.
    pub failure: Option<DiskError>,
}

impl Archive {
    pub fn new(home: Home) -> Self {
        Self { home, seen: HashMap::new(), moved: HashMap::new() }
    }

    /// The file that this window's game `id` is saved in.
    pub fn file_of(&self, id: GameId) -> GameId {
        self.moved.get(&id).copied().unwrap_or(id)
    }

    pub fn load(&mut self, id: GameId) -> Result<Record, LoadError> {
        let (record, bytes) = self.home.read_game(id)?;
        self.seen.insert(id, bytes);
        self.moved.remove(&id);
        Ok(record)
    }

    /// Treats `record` as already saved, so that it is written only once it changes.
    pub fn mark_saved(&mut self, id: GameId, record: &Record) {
        self.seen.insert(id, sgf::write([record]).into_bytes());
    }

    pub fn save(
        &mut self,
        id: GameId,
        record: &Record,
        notices: &mut Vec<Notice>,
    ) -> io::Result<()> {
        let (mut file, new) = (self.file_of(id), sgf::write([record]));
        let seen = self.seen.get(&file);
        if seen.is_some_and(|seen| seen == new.as_bytes()) {
            return Ok(());
        }
        let is_ours = |old: Option<Vec<u8>>| {
            old.is_none_or(|old| old == new.as_bytes() || seen == Some(&old))
        };
        if !self.home.backend.read(&self.home.game(file)).is_ok_and(is_ours) {
            file = id.with_new_salt();
        }
        self.home.backend.replace(&self.home.game(file), &new)?;
        if file != self.file_of(id) {
            self.moved.insert(id, file);
            notices.push(Notice::Forked { from: id, to: file });
        }
        self.seen.insert(file, new.into_bytes());
        Ok(())
    }

    pub fn delete(&mut self, id: GameId) -> io::Result<()> {
        self.home.backend.remove(&self.home.game(id))
    }

    /// Those in `unsaved` take the place of their files.
    pub fn export(&self, unsaved: &BTreeMap<GameId, Arc<Record>>) -> io::Result<Exported> {
        let stored = self.home.game_ids()?.into_iter();
        let mut games: BTreeMap<_, _> =
            stored.map(|id| (id, self.home.read_game(id).ok().map(|it| it.0))).collect();
        games.extend(unsaved.iter().map(|(&id, it)| (self.file_of(id), Some(Record::clone(it)))));
        let mut exported = Exported::default();
        for (id, record) in games {
            match record {
                Some(mut record) => {
                    record.tags.set(ID_TAG, [id]);
                    exported.records.push(record);
                }
                None => exported.unreadable += 1,
            }
        }
        Ok(exported)
    }

    /// Adds the games that are new, and replaces none. A game with an id is known only if the
    /// archive has the same game from the same moment, since two short games can be alike.
    pub fn import(&self, records: Vec<Record>) -> Imported {
        let (mut ids, mut known) = (HashSet::new(), HashSet::new());
        for id in self.home.game_ids().unwrap_or_default() {
            ids.insert(id);
            if let Ok((record, _)) = self.home.read_game(id) {
                let text = sgf::write([&record]);
                known.extend([(Some(id.began()), text.clone()), (None, text)]);
            }
        }
        let mut imported = Imported::default();
        for mut record in records {
            let own_id = take_id(&mut record).ok().flatten();
            let text = sgf::write([&record]);
            if !known.insert((own_id.map(GameId::began), text.clone())) {
                imported.known += 1;
                continue;
            }
            let id = own_id.unwrap_or_else(GameId::now);
            let id = if ids.insert(id) { id } else { id.with_new_salt() };
            if let Err(error) = self.home.backend.replace(&self.home.game(id), &text) {
                return Imported { failure: Some(error.into()), ..imported };
            }
            imported.added += 1;
        }
        imported
    }
}
