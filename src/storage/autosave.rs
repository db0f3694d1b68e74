//! What is on the table, as SGF with a few more private properties.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::GameId;
use super::settings::STARTERS;
use super::slot::Unfit;
use crate::record::{self, Bookmark, ReadError, Record, Study, sgf};
use crate::rules::{PerPlayer, Player, Score, Series, Setup};

const ID_TAG: &str = "GAMEID";
const STARTER_TAG: &str = "STARTER";
/// X's wins, O's wins, the draws, and all the games before this one.
const SCORE_TAG: &str = "SCORE";
/// How many moves and picks have been undone.
const UNDONE_TAG: &str = "UNDONE";
/// On the game that is showing: the moves played, then the branch taken at each fork.
const PLACE_TAG: &str = "PLACE";
/// Far more games than anyone plays, and far from overflowing.
const MOST_IN_A_SCORE: u32 = 1 << 30;

/// The player's own game, with the score.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Played {
    pub series: Series,
    /// From the first move on, it is in the archive too.
    pub id: Option<GameId>,
}

/// A file or an old game, lying on top of the player's own.
#[derive(Debug, Clone)]
pub(crate) struct Opened {
    pub study: Study,
    /// By place in the study: the games that came from the archive, or have been played on.
    pub ids: BTreeMap<usize, GameId>,
}

impl Opened {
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
        let (old, setup) = (&self.series, self.series.agreed());
        let found = record.series().filter(|found| record.is_just(found.game()))?;
        if (Setup { starter: setup.starter, ..found.agreed() }) != setup {
            return None;
        }
        let mut series = Series::from_sitting(setup, found.sitting().clone());
        if series.game().all_moves() == old.game().all_moves()
            && series.sitting().picks() == old.sitting().picks()
        {
            series.go_to_step(old.sitting().step());
        }
        Some(Self { series: series.after(old.games_before(), old.score_before()), id: self.id })
    }
}

pub(super) fn encode_played(played: &Played) -> String {
    let (series, mut record) = (&played.series, played.record());
    let (Score { wins, draws }, sitting) = (series.score_before(), series.sitting());
    let starter = STARTERS.into_iter().find(|&(starter, _)| starter == series.agreed().starter);
    record.tags.set(ID_TAG, played.id);
    record.tags.set(STARTER_TAG, starter.map(|(_, word)| word));
    record.tags.set(SCORE_TAG, [wins[Player::X], wins[Player::O], draws, series.games_before()]);
    record.tags.set(UNDONE_TAG, [sitting.last_step() - sitting.step()]);
    sgf::write([&record])
}

pub(super) fn decode_played(bytes: &[u8]) -> Result<Played, Unfit> {
    let mut record = read(bytes)?.swap_remove(0);
    // We write nothing that calls for a remark.
    if let Some(remark) = record.remarks.first() {
        return Err(Unfit::Damaged(remark.to_string()));
    }
    record.game().map_err(|cause| Unfit::Damaged(cause.to_string()))?;
    let starter = record.tags.first(STARTER_TAG).unwrap_or_default();
    let starter = STARTERS
        .into_iter()
        .find(|&(_, word)| word == starter)
        .ok_or_else(|| lacks(STARTER_TAG))?
        .0;
    let found = record.series().ok_or_else(|| lacks("SEATS, OPENING or CLOCK"))?;
    let score = numbers::<u32>(&mut record, SCORE_TAG)
        .filter(|counts| counts.iter().all(|&count| count <= MOST_IN_A_SCORE));
    let Some(&[x, o, draws, games]) = score.as_deref() else { return Err(lacks(SCORE_TAG)) };
    let Some(&[undone]) = numbers::<usize>(&mut record, UNDONE_TAG).as_deref() else {
        return Err(lacks(UNDONE_TAG));
    };
    let mut series =
        Series::from_sitting(Setup { starter, ..found.agreed() }, found.sitting().clone());
    series.go_to_step(series.sitting().last_step().saturating_sub(undone));
    let series = series.after(games, Score { wins: PerPlayer::new(x, o), draws });
    Ok(Played { series, id: take_id(&mut record)? })
}

pub(super) fn encode_opened(opened: &Opened) -> String {
    let Bookmark { game, branches, played } = opened.study.bookmark();
    let marked = opened.study.records().iter().enumerate().map(|(index, record)| {
        let mut record = Record::clone(record);
        record.tags.set(ID_TAG, opened.ids.get(&index));
        record
            .tags
            .set(PLACE_TAG, [&played].into_iter().chain(&branches).filter(|_| index == game));
        sgf::write([&record])
    });
    marked.collect()
}

/// An [`Opened`] in parts, so that its games can be brought up to date first.
pub(super) struct OpenedParts {
    pub records: Vec<Record>,
    pub ids: BTreeMap<usize, GameId>,
    pub bookmark: Bookmark,
}

pub(super) fn decode_opened(bytes: &[u8]) -> Result<OpenedParts, Unfit> {
    let (mut records, mut ids, mut bookmark) = (read(bytes)?, BTreeMap::new(), None);
    for (game, record) in records.iter_mut().enumerate() {
        ids.extend(take_id(record)?.map(|id| (game, id)));
        if let Some(&[played, ref branches @ ..]) = numbers(record, PLACE_TAG).as_deref() {
            bookmark = Some(Bookmark { game, branches: branches.to_vec(), played });
        }
    }
    Ok(OpenedParts { records, ids, bookmark: bookmark.ok_or_else(|| lacks(PLACE_TAG))? })
}

fn read(bytes: &[u8]) -> Result<Vec<Record>, Unfit> {
    record::read_own(bytes).map_err(|error| match error {
        ReadError::Newer(_) => Unfit::Newer,
        error => Unfit::Damaged(error.to_string()),
    })
}

fn take_id(record: &mut Record) -> Result<Option<GameId>, Unfit> {
    let text = record.tags.take(ID_TAG);
    text.map(|text| GameId::parse(&text.concat()).ok_or_else(|| lacks(ID_TAG))).transpose()
}

fn numbers<T: FromStr>(record: &mut Record, tag: &str) -> Option<Vec<T>> {
    record.tags.take(tag)?.iter().map(|text| text.parse().ok()).collect()
}

fn lacks(tag: &str) -> Unfit {
    Unfit::Damaged(format!("it has no proper {tag}"))
}
