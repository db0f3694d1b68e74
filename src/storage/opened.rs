//! The opened file. Its games are written once, as SGF, and the place in them after every step.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::GameId;
use super::autosave::{ID_TAG, lacks, numbers, read, take_id};
use super::error::{Damage, DecodeError};
use super::save_file::versioned_table;
use crate::record::{Bookmark, GameTree, Record, sgf};

/// On the game that is showing: the moves played, then the branch taken at each fork.
const PLACE_TAG: &str = "PLACE";
/// On that game too.
const STAMP_TAG: &str = "OPENED";
const PLACE_VERSION: i64 = 1;

/// A file or an old game that is open in place of the player's own.
#[derive(Debug, Clone)]
pub(crate) struct Opened {
    /// Never empty. Shared, so that handing a copy to another thread is cheap.
    pub records: Arc<Vec<Arc<Record>>>,
    /// By index: the games that came from the archive, or have been changed.
    pub ids: BTreeMap<usize, GameId>,
    /// The index of the game on the board, and the cursor in it.
    pub chosen: usize,
    pub bookmark: Bookmark,
    /// Tells this opening of a file from any other.
    pub stamp: GameId,
}

/// All of [`Opened`] but its records.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Place {
    version: i64,
    stamp: String,
    chosen: usize,
    played: usize,
    branches: Vec<usize>,
    ids: Vec<(usize, String)>,
}

impl Opened {
    /// At the end of the first game. `records` must not be empty.
    pub(crate) fn new(records: Vec<Record>) -> Self {
        let bookmark = Bookmark { branches: Vec::new(), played: records[0].length() };
        let records = Arc::new(records.into_iter().map(Arc::new).collect());
        Self { records, ids: BTreeMap::new(), chosen: 0, bookmark, stamp: GameId::now() }
    }

    /// The chosen game, with its cursor at the bookmark.
    pub(crate) fn tree(&self) -> GameTree {
        let mut tree = GameTree::new(self.records[self.chosen].clone());
        tree.return_to(&self.bookmark);
        tree
    }

    /// Takes in what has happened to the chosen game since [`Self::tree`].
    pub(crate) fn update(&mut self, tree: &GameTree) {
        self.bookmark = tree.bookmark();
        if !Arc::ptr_eq(&self.records[self.chosen], tree.record()) {
            Arc::make_mut(&mut self.records)[self.chosen] = tree.record().clone();
        }
    }

    /// A game that has been changed is kept in the archive.
    pub(crate) fn note_change(&mut self) {
        self.ids.entry(self.chosen).or_insert_with(GameId::now);
    }

    pub(crate) fn holds(&self, id: GameId) -> bool {
        self.ids.values().any(|&known| known == id)
    }

    /// Ignores a place that was noted for other games.
    pub(super) fn go_to(&mut self, Place { stamp, chosen, played, branches, ids, .. }: Place) {
        let count = self.records.len();
        if GameId::parse(&stamp) == Some(self.stamp) && chosen < count {
            let id = |(index, id): (usize, String)| {
                Some((index, GameId::parse(&id)?)).filter(|_| index < count)
            };
            self.ids = ids.into_iter().filter_map(id).collect();
            (self.chosen, self.bookmark) = (chosen, Bookmark { branches, played });
        }
    }
}

pub(super) fn encode_games(opened: &Opened) -> String {
    let Bookmark { branches, played } = &opened.bookmark;
    let marked = opened.records.iter().enumerate().map(|(index, record)| {
        let (mut record, is_chosen) = (Record::clone(record), index == opened.chosen);
        record.tags.set(ID_TAG, opened.ids.get(&index));
        record.tags.set(PLACE_TAG, [played].into_iter().chain(branches).filter(|_| is_chosen));
        record.tags.set(STAMP_TAG, is_chosen.then_some(opened.stamp));
        sgf::write([&record])
    });
    marked.collect()
}

pub(super) fn decode_games(bytes: &[u8]) -> Result<Opened, DecodeError> {
    let (mut records, mut ids, mut place) = (read(bytes)?, BTreeMap::new(), None);
    for (index, record) in records.iter_mut().enumerate() {
        ids.extend(take_id(record)?.map(|id| (index, id)));
        if let Some(&[played, ref branches @ ..]) = numbers(record, PLACE_TAG).as_deref() {
            let stamp = record.tags.take(STAMP_TAG).and_then(|text| GameId::parse(&text.concat()));
            place = Some((index, Bookmark { branches: branches.to_vec(), played }, stamp));
        }
    }
    let (chosen, bookmark, stamp) = place.ok_or_else(|| lacks(PLACE_TAG))?;
    // Format version 1 may have no stamp. This stands in for it, and is the same at every start.
    let stamp = stamp.unwrap_or(GameId::EARLIEST);
    Ok(Opened { ids, chosen, bookmark, stamp, ..Opened::new(records) })
}

pub(super) fn encode_place(opened: &Opened) -> String {
    let Bookmark { branches, played } = opened.bookmark.clone();
    let (stamp, chosen) = (opened.stamp.to_string(), opened.chosen);
    let ids = opened.ids.iter().map(|(&index, id)| (index, id.to_string())).collect();
    let place = Place { version: PLACE_VERSION, stamp, chosen, played, branches, ids };
    toml::to_string(&place).unwrap_or_default()
}

pub(super) fn decode_place(bytes: &[u8]) -> Result<Place, DecodeError> {
    let place = versioned_table(bytes, PLACE_VERSION)?.try_into();
    place.map_err(|error: toml::de::Error| Damage::Schema(error.message().to_owned()).into())
}
