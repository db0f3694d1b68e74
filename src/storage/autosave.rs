//! The game in progress and the opened file, as SGF with a few more private properties.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Arc;

use super::GameId;
use super::error::{Damage, DecodeError};
use super::settings::STARTERS;
use crate::record::{self, Bookmark, GameTree, ReadError, Record, sgf};
use crate::rules::{PerSeat, Score, SeatId, Series, Setup};

const ID_TAG: &str = "GAMEID";
const STARTER_TAG: &str = "STARTER";
/// Each seat's wins, the draws, and all the games before this one.
const SCORE_TAG: &str = "SCORE";
/// How many steps have been undone.
const UNDONE_TAG: &str = "UNDONE";
/// On the game that is showing: the moves played, then the branch taken at each fork.
const PLACE_TAG: &str = "PLACE";
/// Far more games than anyone plays, and far from overflowing.
const MAX_SCORE: u32 = 1 << 30;

/// The player's own game, with the score.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Played {
    pub series: Series,
    /// From the first move on, it is in the archive too.
    pub id: Option<GameId>,
}

/// A file or an old game that is open in place of the player's own.
#[derive(Debug, Clone)]
pub(crate) struct Opened {
    /// Never empty. Shared, so that handing a copy to another thread is cheap.
    pub records: Vec<Arc<Record>>,
    /// By index: the games that came from the archive, or have been played on.
    pub ids: BTreeMap<usize, GameId>,
    /// The index of the game on the board, and the cursor in it.
    pub chosen: usize,
    pub bookmark: Bookmark,
}

impl Opened {
    /// At the end of the first game. `records` must not be empty.
    pub(crate) fn new(records: Vec<Record>) -> Self {
        let bookmark = Bookmark { branches: Vec::new(), played: records[0].length() };
        let records = records.into_iter().map(Arc::new).collect();
        Self { records, ids: BTreeMap::new(), chosen: 0, bookmark }
    }

    /// The chosen game, with its cursor at the bookmark.
    pub(crate) fn tree(&self) -> GameTree {
        let mut tree = GameTree::new(self.records[self.chosen].clone());
        tree.return_to(&self.bookmark);
        tree
    }

    /// Takes in what has happened to the chosen game since [`Self::tree`].
    pub(crate) fn update(&mut self, tree: &GameTree) {
        (self.records[self.chosen], self.bookmark) = (tree.record().clone(), tree.bookmark());
    }

    pub(crate) fn holds(&self, id: GameId) -> bool {
        self.ids.values().any(|&known| known == id)
    }
}

impl Played {
    pub(crate) fn record(&self) -> Record {
        let mut record = Record::of_series(&self.series);
        record.tags.set("DT", self.id.map(|id| id.date("%F")));
        record
    }

    /// With the moves of `record`, if it is the same game and they are all that it holds.
    pub(super) fn with_moves_of(&self, record: &Record) -> Option<Self> {
        let (old, setup) = (&self.series, self.series.setup());
        let found = record.series().filter(|found| record.has_only_moves_of(found.game()))?;
        if (Setup { starter: setup.starter, ..found.setup() }) != setup {
            return None;
        }
        let mut series = Series::from_round(setup, found.round().clone());
        if series.game().all_moves() == old.game().all_moves()
            && series.round().choices() == old.round().choices()
        {
            series.go_to_step(old.round().step());
        }
        Some(Self { series: series.after(old.games_before(), old.score_before()), id: self.id })
    }
}

pub(super) fn encode_played(played: &Played) -> String {
    let (series, mut record) = (&played.series, played.record());
    let (Score { wins, draws }, round) = (series.score_before(), series.round());
    let starter = STARTERS.into_iter().find(|&(starter, _)| starter == series.setup().starter);
    record.tags.set(ID_TAG, played.id);
    record.tags.set(STARTER_TAG, starter.map(|(_, word)| word));
    record
        .tags
        .set(SCORE_TAG, [wins[SeatId::First], wins[SeatId::Second], draws, series.games_before()]);
    record.tags.set(UNDONE_TAG, [round.last_step() - round.step()]);
    sgf::write([&record])
}

pub(super) fn decode_played(bytes: &[u8]) -> Result<Played, DecodeError> {
    let mut record = read(bytes)?.swap_remove(0);
    // Our own files never cause a remark, so one means damage.
    if let Some(remark) = record.remarks.first() {
        return Err(Damage::Remark(remark.clone()).into());
    }
    record.game().map_err(|cause| Damage::Read(cause.into()))?;
    let starter = record.tags.first(STARTER_TAG).unwrap_or_default();
    let starter = STARTERS
        .into_iter()
        .find(|&(_, word)| word == starter)
        .ok_or_else(|| lacks(STARTER_TAG))?
        .0;
    let found = record.series().ok_or(Damage::Setup)?;
    let score = numbers::<u32>(&mut record, SCORE_TAG)
        .filter(|counts| counts.iter().all(|&count| count <= MAX_SCORE));
    let Some(&[x, o, draws, games]) = score.as_deref() else { return Err(lacks(SCORE_TAG)) };
    let Some(&[undone]) = numbers::<usize>(&mut record, UNDONE_TAG).as_deref() else {
        return Err(lacks(UNDONE_TAG));
    };
    let mut series = Series::from_round(Setup { starter, ..found.setup() }, found.round().clone());
    series.go_to_step(series.round().last_step().saturating_sub(undone));
    let series = series.after(games, Score { wins: PerSeat::new(x, o), draws });
    Ok(Played { series, id: take_id(&mut record)? })
}

pub(super) fn encode_opened(opened: &Opened) -> String {
    let Bookmark { branches, played } = &opened.bookmark;
    let marked = opened.records.iter().enumerate().map(|(index, record)| {
        let mut record = Record::clone(record);
        record.tags.set(ID_TAG, opened.ids.get(&index));
        record.tags.set(
            PLACE_TAG,
            [played].into_iter().chain(branches).filter(|_| index == opened.chosen),
        );
        sgf::write([&record])
    });
    marked.collect()
}

pub(super) fn decode_opened(bytes: &[u8]) -> Result<Opened, DecodeError> {
    let (mut records, mut ids, mut place) = (read(bytes)?, BTreeMap::new(), None);
    for (index, record) in records.iter_mut().enumerate() {
        ids.extend(take_id(record)?.map(|id| (index, id)));
        if let Some(&[played, ref branches @ ..]) = numbers(record, PLACE_TAG).as_deref() {
            place = Some((index, Bookmark { branches: branches.to_vec(), played }));
        }
    }
    let (chosen, bookmark) = place.ok_or_else(|| lacks(PLACE_TAG))?;
    Ok(Opened { records: records.into_iter().map(Arc::new).collect(), ids, chosen, bookmark })
}

fn read(bytes: &[u8]) -> Result<Vec<Record>, DecodeError> {
    record::read_own(bytes).map_err(|error| match error {
        ReadError::Newer(_) => DecodeError::Newer,
        error => Damage::Read(error).into(),
    })
}

fn take_id(record: &mut Record) -> Result<Option<GameId>, DecodeError> {
    let text = record.tags.take(ID_TAG);
    text.map(|text| GameId::parse(&text.concat()).ok_or_else(|| lacks(ID_TAG))).transpose()
}

fn numbers<T: FromStr>(record: &mut Record, tag: &str) -> Option<Vec<T>> {
    record.tags.take(tag)?.iter().map(|text| text.parse().ok()).collect()
}

fn lacks(tag: &'static str) -> DecodeError {
    Damage::Property(tag).into()
}
